// The tour game.
/* global Adviser, Chessboard, Journey, bringToLife, counted, part */

/**
 * By start, `faults` says why no tour begins there, and `tours` may hold one for Help to fall back on.
 * @typedef {LeaperBoard & { faults: Record<number, string>, tours: Record<number, string> }} GameBoard
 * @typedef {{ boards: GameBoard[], chosen: number, start: number, closed: boolean }} GameSetup
 */

bringToLife("game", (root, /** @type {GameSetup} */ setup) => {
  const sizeField = part(root, "[name=size]", HTMLSelectElement);
  const countsField = part(root, "[name=counts]", HTMLInputElement);
  const status = part(root, ".status");
  const instructions = status.textContent;
  const storageKey = `knightgen-game ${location.pathname} ${root.dataset.id}`;
  let { layout, journey, adviser, board } = setUpBoard();
  let isPlaying = false;
  /** What the status says, before any warning. */
  let message = "";
  /** The square that Help points to. It is on the path if Help offers to go back. @type {number | undefined} */
  let suggested;
  /** How many squares stay if the reader takes that offer. @type {number | undefined} */
  let offered;

  function setUpBoard() {
    const layout = setup.boards[sizeField.selectedIndex];
    const [journey, board] = [new Journey(layout), new Chessboard(part(root, ".stage"), layout, pick)];
    board.grid.enterAt(sizeField.selectedIndex === setup.chosen ? setup.start : 0);
    return { layout, journey, board, adviser: new Adviser(journey, setup.closed, layout.tours) };
  }

  function isWon() {
    return setup.closed ? journey.isClosed : journey.squaresLeft === 0;
  }

  function canGoOn() {
    return isPlaying && (journey.path.length === 0 || journey.choices().length > 0);
  }

  /** @param {number} square */
  function isLegal(square) {
    if (journey.path.length > 0) return journey.choices().includes(square);
    return journey.isFree[square] && (!layout.clues || journey.fitsClues(square));
  }

  function hasNoWayHome() {
    return isPlaying && setup.closed && journey.squaresLeft > 0 && journey.onward[journey.path[0]] === 0;
  }

  /** What has plainly spoilt the tour. It follows every message until it is undone. */
  function warning() {
    const [start] = journey.path;
    if (start === undefined || !canGoOn()) return "";
    if (layout.faults[start]) return `This start cannot work. ${layout.faults[start]}`;
    if (hasNoWayHome()) return `No way back to ${board.name(start)} is left, so the tour cannot close.`;
    const lost = journey.cutOff();
    if (lost.length === 0) return "";
    const subject = lost.length > 1 ? `${lost.length} squares are` : `Square ${board.name(lost[0])} is`;
    return `${subject} cut off, so the tour cannot be finished.`;
  }

  /** @param {string} text @param {number} [suggestion] @param {number} [keep] */
  function showStatus(text, suggestion, keep) {
    const { path, onward } = journey;
    const [choices, lost] = isPlaying && path.length > 0 ? [journey.choices(), journey.cutOff()] : [[], []];
    [message, suggested, offered] = [text, suggestion, keep];
    /** @param {number} square @returns {Partial<SquareLook> | undefined} */
    const lookOf = (square) => {
      const [look, note] = square === suggested ? ["chosen", ", suggested"] : ["open", ""];
      if (lost.includes(square)) return { look: "lost", label: "cut off" };
      if (square === path[0] && square !== suggested && hasNoWayHome()) return { look: "lost", label: "no way back" };
      if (!choices.includes(square)) return square === suggested ? { look, label: "suggested" } : undefined;
      if (!countsField.checked || layout.clues) return { look: `${look} dot`, label: `legal move${note}` };
      return { look, text: onward[square], label: `legal move, ${counted(onward[square], "onward move")}${note}` };
    };
    board.show(path, layout.clues ? (square) => numbered(square, lookOf(square)) : lookOf);
    status.textContent = `${message} ${warning()}`.trim();
    status.classList.toggle("is-warning", warning() !== "");
    root.classList.toggle("is-won", isWon());
    part(root, "[data-tally=moves]").textContent = String(Math.max(0, path.length - 1));
    part(root, "[data-tally=left]").textContent = String(journey.squaresLeft);
    part(root, "[name=start]").textContent = isPlaying ? "Restart" : "Start Game";
    part(root, "[name=start]").classList.toggle("primary", !canGoOn() && offered === undefined);
    part(root, "[name=help]").textContent = offered === undefined ? "Help" : "Go back";
    part(root, "[name=help]").classList.toggle("primary", offered !== undefined);
    const hasBegun = path.length > 0;
    const usable = { help: isPlaying ? !isWon() : !hasBegun, undo: isPlaying && hasBegun, end: isPlaying };
    for (const [name, can] of Object.entries(usable)) part(root, `[name=${name}]`).ariaDisabled = String(!can);
    save();
  }

  /** In a puzzle, a square shows its clue, or the number that it has been given. @param {number} square @param {Partial<SquareLook>} [looks] */
  function numbered(square, looks) {
    const text = layout.clues?.[square] ?? journey.path.indexOf(square) + 1;
    if (text === 0) return looks;
    const label = [`number ${text}`, looks?.label].filter(Boolean).join(", ");
    return { look: looks?.look?.replace(" dot", ""), text: square === journey.here ? "" : text, label };
  }

  /** A saved game counts only for the very board that it was played on. @param {GameBoard} board */
  function rulesOf({ rows, columns, holes, leaps, clues }) {
    return JSON.stringify([rows, columns, holes, leaps, setup.closed, clues]);
  }

  function save() {
    const game = { rules: rulesOf(layout), path: journey.path, isPlaying, counts: countsField.checked };
    try {
      sessionStorage.setItem(storageKey, JSON.stringify(game));
    } catch {
      // A browser may refuse storage, and the game then lasts as long as the page.
    }
  }

  function restore() {
    try {
      const game = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
      const index = setup.boards.findIndex((board) => rulesOf(board) === game.rules);
      if (index < 0) return;
      sizeField.selectedIndex = index;
      ({ layout, journey, adviser, board } = setUpBoard());
      [isPlaying, countsField.checked] = [game.isPlaying, game.counts];
      for (const square of game.path) if (isLegal(square)) journey.visit(square);
    } catch {
      // As in save.
    }
  }

  function describePosition() {
    const { path, squaresLeft } = journey;
    const first = layout.clues ? "the square for number 1" : "any square";
    if (path.length === 0) return isPlaying ? `Place the ${layout.piece} on ${first}.` : introduction();
    const [here, choices] = [board.name(journey.here), journey.choices()];
    if (journey.isClosed) return "You did it! The tour is closed: one more move would return to the start.";
    if (isWon()) return "You did it! The tour is open: it does not end a move away from its start.";
    if (!isPlaying) return `Game over: you visited ${path.length} of ${counted(journey.squareCount, "square")}.`;
    if (squaresLeft === 0) return "Every square is visited, but the tour is open. Undo, and try to close it.";
    if (choices.length === 0)
      return `The ${layout.piece} is stuck on ${here}, with ${counted(squaresLeft, "square")} left. Undo, or try Help.`;
    if (path.length === 1 && layout.faults[path[0]]) return "";
    return `On ${here}. It can move to ${choices.map((square) => board.name(square)).join(", ")}.`;
  }

  function introduction() {
    const [reason] = Object.values(layout.faults);
    return bestStart() === undefined ? `This board has no tour, but see how far you can get. ${reason}` : instructions;
  }

  /** @param {number} square */
  function pick(square) {
    // Such is the second half of a double click.
    if (isPlaying && square === journey.here) return;
    if (!isPlaying) journey.rewind(0);
    isPlaying = true;
    if (!canGoOn()) return showStatus(describePosition());
    if (layout.clues && journey.isFree[square] && !journey.fitsClues(square))
      return showStatus(`The clues do not allow number ${journey.path.length + 1} on ${board.name(square)}.`);
    if (!isLegal(square)) {
      const fault = journey.isFree[square]
        ? `is not a move away from ${board.name(journey.here)}`
        : "is already visited";
      return showStatus(
        `Square ${board.name(square)} ${fault}. Choose a green one.`,
        offered === undefined ? suggested : undefined,
      );
    }
    journey.visit(square);
    showStatus(describePosition());
  }

  /** One from which the engine found a tour comes first, then one with few ways in. */
  function bestStart() {
    const { moves } = journey;
    const starts = [...moves.keys()].filter((square) => !layout.holes.includes(square) && !layout.faults[square]);
    /** @param {number} square */
    const hasTour = (square) => Number(square in layout.tours);
    return starts.sort((a, b) => hasTour(b) - hasTour(a) || moves[a].length - moves[b].length).at(0);
  }

  /** Every move that it suggests, and every square that it goes back to, is on a whole tour. */
  function help() {
    const { path } = journey;
    const start = bestStart();
    isPlaying = true;
    if (start === undefined)
      return showStatus(`No start can work. ${warning() ? "" : Object.values(layout.faults)[0]}`);
    if (path.length === 0 && layout.clues) return suggest(start, `Number 1 is on ${board.name(start)}.`);
    if (path.length === 0)
      return suggest(start, `Start on ${board.name(start)}: squares with few ways in are best used early.`);
    const startAgain = `Go back to the empty board, and start on ${board.name(start)}.`;
    if (layout.faults[path[0]]) return showStatus(startAgain, undefined, 0);
    const { outlook, square, keep = path.length - 1 } = adviser.advise();
    if (outlook === "safe")
      return suggest(square, `Try ${board.name(square)}: ${reasonFor(square)}. The tour can be finished from there.`);
    const verdict =
      outlook === "hopeless" ? "No way on from here finishes the tour." : "Help found no way to finish from here.";
    const wayBack = `Go back ${counted(path.length - keep, "move")}, to ${board.name(path[keep - 1] ?? start)}.`;
    showStatus(`${warning() ? "" : verdict} ${keep > 0 ? wayBack : startAgain}`, path[keep - 1], keep);
  }

  /** @param {number} square */
  function reasonFor(square) {
    const count = journey.onward[square];
    const otherCounts = journey.choices().flatMap((other) => (other === square ? [] : journey.onward[other]));
    if (otherCounts.length === 0) return "it is the only move";
    if (layout.clues) return "it is the one that leads on to the clues";
    if (Math.min(...otherCounts) < count) return "another square has fewer onward moves, but this one is safer";
    return `it ${otherCounts.includes(count) ? "ties for" : "has"} the fewest onward moves, ${count}`;
  }

  /** Focus goes there too, so that Enter makes the move. @param {number} square @param {string} text */
  function suggest(square, text) {
    showStatus(text, square);
    board.grid.squares[square].focus({ preventScroll: true });
  }

  /** @type {Record<string, (event: MouseEvent) => void>} */
  const actions = {
    help({ detail: clicks }) {
      // A double click must not take an offer that the reader has not seen.
      if (clicks > 1 && offered !== undefined) return;
      if (offered !== undefined) journey.rewind(offered);
      help();
    },
    start() {
      isPlaying = true;
      journey.rewind(0);
      showStatus(describePosition());
      part(root, ".squares [tabindex='0']").focus({ preventScroll: true });
    },
    undo() {
      journey.rewind(journey.path.length - 1);
      showStatus(describePosition());
    },
    end() {
      isPlaying = false;
      showStatus(describePosition());
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    const button = part(root, `[name=${name}]`);
    button.addEventListener("click", (event) => button.ariaDisabled === "true" || action(event));
  }
  countsField.addEventListener("change", () => showStatus(message, suggested, offered));
  sizeField.addEventListener("change", () => {
    ({ layout, journey, adviser, board } = setUpBoard());
    showStatus(describePosition());
  });
  restore();
  showStatus(describePosition());
});
