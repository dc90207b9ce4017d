// What the explorer's Stats button shows. Loaded when it is first pressed.
/* global Graph, create, part, thousands */
/* exported WalkStats */

class WalkStats {
  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.graph = new Graph(dialog);
  }

  /** @param {Walk} walk @param {WalkSettings} settings */
  open(walk, settings) {
    const { rules, moves } = walk;
    const isTrapped = walk.outcome === "trapped";
    /** @param {Spot} spot */
    const named = ({ number, x, y }) => `${number} at (${x}, ${y})`;
    this.list(".results", {
      Outcome: isTrapped ? "trapped" : "still free at the limit",
      End: named(walk.at(moves)),
      Moves: thousands(moves),
      Squares: thousands(moves + 1),
      Largest: String(walk.largest),
      "Smallest unvisited": String(walk.smallestUnvisited()),
      ...(isTrapped && {
        Blockers: walk
          .around(moves)
          .map(({ number }) => number)
          .join(", "),
      }),
      ...(rules.retreats && { "Times stuck": thousands(walk.timesStuck) }),
    });
    this.list(".options", {
      Piece: rules.piece,
      Start: named(rules.start),
      "Already visited": settings.blocked || "none",
      Board: `${settings.board}, from ${settings.number_from}`,
      Rule: rules.rule,
      "When stuck": rules.retreats ? "step back" : "stop",
      "Most moves": thousands(rules.maxMoves),
    });
    if (!this.dialog.open) this.dialog.showModal();
    this.graph.show([{ values: walk.numbers }]);
  }

  /** @param {string} selector @param {Record<string, string>} facts */
  list(selector, facts) {
    const rows = Object.entries(facts).map(([name, value]) => [
      create("dt", { textContent: name }),
      create("dd", { textContent: value }),
    ]);
    part(this.dialog, selector).replaceChildren(...rows.flat());
  }
}
