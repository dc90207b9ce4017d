// What the explorer's Stats button shows. Loaded when it is first pressed.
/* global Graph, part, say, thousands */
/* exported WalkStats */

class WalkStats {
  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.graph = new Graph(dialog);
  }

  /** @param {Walk} walk @param {Float64Array} values */
  open(walk, values) {
    const { settings, moves, points, isTrapped } = walk;
    /** @param {string} number @param {number} step */
    const placed = (number, step) =>
      say("script-stats-square", { number, x: String(points[2 * step]), y: String(points[2 * step + 1]) });
    /** @type {Record<string, string | false>} */
    const facts = {
      ...settings,
      outcome: say("script-stats-outcome", { outcome: isTrapped ? "trapped" : "free" }),
      end: placed(walk.end, moves),
      moves: thousands(moves),
      squares: thousands(moves + 1),
      largest: walk.largest,
      smallest: walk.smallestUnvisited,
      blockers: walk.blockers.join(", "),
      stuck: settings.on_trap === "back" && thousands(walk.timesStuck),
      piece: walk.piece,
      start: placed(walk.start, 0),
      blocked: settings.blocked || say("script-stats-none"),
      board: say("script-stats-board", { board: this.chosen("board"), first: settings.number_from }),
      rule: settings.rank || this.chosen("rule"),
      on_trap: say("script-stats-stuck", { choice: settings.on_trap }),
      max_moves: thousands(Number(settings.max_moves)),
    };
    for (const fact of this.dialog.querySelectorAll("dd")) {
      fact.textContent = facts[fact.dataset.fact ?? ""] || "";
      for (const half of [fact, fact.previousElementSibling]) half?.toggleAttribute("hidden", !fact.textContent);
    }
    if (!this.dialog.open) this.dialog.showModal();
    this.graph.show([{ values, isOfValues: settings.value !== "" }]);
  }

  /** The word for the form's choice for a setting. @param {string} name */
  chosen(name) {
    const menu = part(this.dialog.parentElement ?? this.dialog, `[name=${name}]`, HTMLSelectElement);
    return menu.selectedOptions[0].dataset.word ?? "";
  }
}
