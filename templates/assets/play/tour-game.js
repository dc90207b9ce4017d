// The tour game.
/* global Chessboard, Engine, Journey, bringToLifeWithEngine, part, say */

bringToLifeWithEngine("game", (root, /** @type {GameSetup} */ setup, engine) => {
  const sizeField = part(root, "[name=size]", HTMLSelectElement);
  const countsField = part(root, "[name=counts]", HTMLInputElement);
  const status = part(root, ".status");
  const instructions = status.textContent;
  const storageKey = `knightgen-game ${location.pathname} ${root.dataset.id}`;
  let { layout, journey, board, plan } = setUpBoard();
  let isPlaying = false;
  /** What the status says, before any warning. */
  let message = "";
  /** The square that Help points to. It is on the path if Help offers to go back. @type {number | undefined} */
  let suggested;
  /** How many squares stay if the reader takes that offer. @type {number | undefined} */
  let offered;
  /** The question that Help is waiting on. Anything else that happens makes it stale. @type {unknown} */
  let asking;

  function setUpBoard() {
    const layout = setup.boards[sizeField.selectedIndex];
    const [journey, board] = [new Journey(layout), new Chessboard(part(root, ".stage"), layout, pick)];
    board.grid.enterAt(sizeField.selectedIndex === setup.chosen ? setup.start : 0);
    /** The last whole tour that Help found. @type {number[]} */
    const plan = [];
    return { layout, journey, board, plan };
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
    if (layout.faults[start]) return `${say("script-game-bad-start")} ${layout.faults[start]}`;
    if (hasNoWayHome()) return say("script-game-no-way-home", { square: board.name(start) });
    const lost = journey.cutOff();
    return lost.length > 0 ? say("script-game-cut-off", { count: lost.length, square: board.name(lost[0]) }) : "";
  }

  /** @param {string} text @param {number} [suggestion] @param {number} [keep] */
  function showStatus(text, suggestion, keep) {
    const { path, onward } = journey;
    const [choices, lost] = isPlaying && path.length > 0 ? [journey.choices(), journey.cutOff()] : [[], []];
    [message, suggested, offered, asking] = [text, suggestion, keep, undefined];
    /** @param {number} square @returns {Partial<SquareLook> | undefined} */
    const lookOf = (square) => {
      const [look, count] = [square === suggested ? "chosen" : "open", onward[square]];
      if (lost.includes(square)) return { look: "lost", label: say("script-game-lost") };
      if (square === path[0] && square !== suggested && hasNoWayHome())
        return { look: "lost", label: say("script-game-lost-home") };
      if (!choices.includes(square)) return square === suggested ? { look, label: say("script-game-suggested") } : undefined;
      if (!countsField.checked || layout.clues) return { look: `${look} dot`, label: say("script-game-legal", { look }) };
      return { look, text: count, label: say("script-game-legal-counted", { count, look }) };
    };
    board.show(path, layout.clues ? (square) => numbered(square, lookOf(square)) : lookOf);
    status.textContent = `${message} ${warning()}`.trim();
    status.classList.toggle("is-warning", warning() !== "");
    root.classList.toggle("is-won", isWon());
    part(root, "[data-tally=moves]").textContent = String(Math.max(0, path.length - 1));
    part(root, "[data-tally=left]").textContent = String(journey.squaresLeft);
    part(root, "[name=start]").textContent = say(isPlaying ? "script-game-restart" : "script-game-start");
    part(root, "[name=start]").classList.toggle("primary", !canGoOn() && offered === undefined);
    part(root, "[name=help]").textContent = say(offered === undefined ? "script-game-help" : "script-game-go-back");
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
    const label = [say("script-game-number", { number: text }), looks?.label].filter(Boolean).join(", ");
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
      ({ layout, journey, board, plan } = setUpBoard());
      [isPlaying, countsField.checked] = [game.isPlaying, game.counts];
      for (const square of game.path) if (isLegal(square)) journey.visit(square);
    } catch {
      // As in save.
    }
  }

  function describePosition() {
    const [{ path, squaresLeft, squareCount }, { piece }] = [journey, layout];
    if (path.length === 0 && !isPlaying) return introduction();
    if (path.length === 0) return say(layout.clues ? "script-game-place-first" : "script-game-place", { piece });
    const [here, choices] = [board.name(journey.here), journey.choices()];
    if (isWon()) return say(journey.isClosed ? "script-game-won-closed" : "script-game-won-open");
    if (!isPlaying) return say("script-game-over", { visited: path.length, count: squareCount });
    if (squaresLeft === 0) return say("script-game-not-closed");
    if (choices.length === 0) return say("script-game-stuck", { piece, here, count: squaresLeft });
    if (path.length === 1 && layout.faults[path[0]]) return "";
    return say("script-game-choices", { here, list: choices.map((square) => board.name(square)).join(", ") });
  }

  function introduction() {
    const [reason] = Object.values(layout.faults);
    return bestStart() === undefined ? `${say("script-game-no-tour")} ${reason}` : instructions;
  }

  /** @param {number} square */
  function pick(square) {
    // Such is the second half of a double click.
    if (isPlaying && square === journey.here) return;
    if (!isPlaying) journey.rewind(0);
    isPlaying = true;
    if (!canGoOn()) return showStatus(describePosition());
    const name = board.name(square);
    if (layout.clues && journey.isFree[square] && !journey.fitsClues(square))
      return showStatus(say("script-game-against-clues", { number: journey.path.length + 1, square: name }));
    if (!isLegal(square)) {
      const fault = journey.isFree[square] ? "script-game-too-far" : "script-game-used";
      const words = say(fault, { square: name, here: board.name(journey.here) });
      return showStatus(words, offered === undefined ? suggested : undefined);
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
  async function help() {
    const { path } = journey;
    const start = bestStart();
    isPlaying = true;
    if (start === undefined)
      return showStatus(`${say("script-game-no-start")} ${warning() ? "" : Object.values(layout.faults)[0]}`);
    const opening = { square: board.name(start) };
    if (path.length === 0) return suggest(start, say(layout.clues ? "script-game-first-clue" : "script-game-begin", opening));
    const startAgain = say("script-game-start-again", opening);
    if (layout.faults[path[0]]) return showStatus(startAgain, undefined, 0);

    showStatus(message);
    const game = { path: [...path], plan: plan[0] === path[0] ? plan : tourFrom(path[0]), clues: layout.clues ?? {} };
    const settings = { ...layout.settings, closed: setup.closed };
    const asked = (asking = engine.ask({ kind: "tour", settings, question: { advice: game } }));
    const answer = await asked;
    if (asking !== asked) return;
    if (answer.faults) return showStatus(Engine.textOf(answer.faults[0]));
    plan = answer.plan;
    const { move_to: next, go_back: { keep = 0, is_hopeless: isHopeless = false } = {} } = answer.advice;
    if (next !== undefined)
      return suggest(next, say("script-game-try", { square: board.name(next), reason: reasonFor(next), count: journey.onward[next] }));
    const verdict = say(isHopeless ? "script-game-hopeless" : "script-game-unsure");
    const wayBack = say("script-game-way-back", { count: path.length - keep, square: board.name(path[keep - 1] ?? start) });
    showStatus(`${warning() ? "" : verdict} ${keep > 0 ? wayBack : startAgain}`, path[keep - 1], keep);
  }

  /** The tour that the build found, if it gave one: the number of the leap at each move. @param {number} start */
  function tourFrom(start) {
    const moves = [...(layout.tours[start] ?? "")].map((digit) => layout.leaps[digit.charCodeAt(0) - 48]);
    let square = start;
    return moves.length > 0 ? [start, ...moves.map(([across, up]) => (square += up * layout.columns + across))] : [];
  }

  /** @param {number} square */
  function reasonFor(square) {
    const count = journey.onward[square];
    const otherCounts = journey.choices().flatMap((other) => (other === square ? [] : journey.onward[other]));
    if (otherCounts.length === 0) return "only";
    if (layout.clues) return "clues";
    if (Math.min(...otherCounts) < count) return "safer";
    return otherCounts.includes(count) ? "tie" : "fewest";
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
    ({ layout, journey, board, plan } = setUpBoard());
    showStatus(describePosition());
  });
  restore();
  showStatus(describePosition());
});
