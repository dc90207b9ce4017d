// The demonstration of Warnsdorff's rule.
/* global Chessboard, Journey, Player, bringToLife, counted, part, warnsdorffPath */

/** @typedef {{ board: LeaperBoard, start: number, tieBreak: string, seed: string }} WarnsdorffSetup */

bringToLife("warnsdorff", (root, /** @type {WarnsdorffSetup} */ setup) => {
  const journey = new Journey(setup.board);
  const board = new Chessboard(part(root, ".stage"), setup.board, pick);
  const player = new Player(root, show);
  const tieBreakField = part(root, "[name=tie_break]", HTMLSelectElement);
  let path = [setup.start];

  /** The piece's own square does nothing, so a double click is one step. @param {number} square */
  function pick(square) {
    if (square === path[player.step + 1]) player.pauseAt(player.step + 1);
    else if (square !== path[player.step]) startFrom(square);
  }

  /** @param {number} start */
  function startFrom(start) {
    path = warnsdorffPath(setup.board, start, tieBreakField.value, setup.seed);
    player.load(path.length - 1, 0);
  }

  /** @param {number} step */
  function show(step) {
    journey.rewind(0);
    for (const square of path.slice(0, step + 1)) journey.visit(square);
    const [choices, next] = [journey.choices(), path[step + 1]];
    board.show(journey.path, (square) => {
      if (next === undefined && journey.isFree[square]) return { look: "lost", label: "never visited" };
      if (!choices.includes(square)) return undefined;
      const [text, look] = [journey.onward[square], square === next ? "chosen" : "open"];
      return { look, text, label: counted(text, "onward move") + (square === next ? ", next" : "") };
    });
    return next === undefined ? ending() : `On ${board.name(journey.here)}. ${reasonFor(next)}`;
  }

  /** @param {number} next */
  function reasonFor(next) {
    const [name, fewest, choices] = [board.name(next), journey.onward[next], journey.choices()];
    const tied = choices.filter((square) => journey.onward[square] === fewest).length;
    if (choices.length === 1) return `The only move is to ${name}.`;
    if (tied === 1) return `Next is ${name}, which has the fewest onward moves: ${fewest}.`;
    return `${tied} squares tie on ${counted(fewest, "onward move")}, and the tie-break picks ${name}.`;
  }

  function ending() {
    const end = board.name(journey.here);
    if (journey.squaresLeft > 0) return `Stuck on ${end}, with ${counted(journey.squaresLeft, "square")} unvisited.`;
    const sort = journey.isClosed ? "closed: one more move would return to the start" : "open";
    return `Finished on ${end}, with every square visited. The tour is ${sort}.`;
  }

  tieBreakField.addEventListener("change", () => startFrom(path[0]));
  board.grid.enterAt(setup.start);
  startFrom(setup.start);
});
