// The game's Help: Warnsdorff's choice, checked by a bounded search for a way to finish.
/* exported Adviser */

/**
 * @typedef {object} Advice
 * @property {"safe" | "unsure" | "hopeless"} outlook Hopeless is proved: every way on was tried.
 * @property {number} square
 * @property {number} [keep] Unless safe: how many squares of the path begin a tour that is known.
 */

class Adviser {
  /** Many short searches, each breaking ties its own way, beat one long one. */
  static SEARCHES = 12;
  static MOVES_A_SEARCH = 2500;

  /** The last whole tour that was found. While the path keeps to it, Help cannot fail. @type {number[]} */
  plan = [];
  movesLeft = 0;

  /**
   * @param {Journey} journey @param {boolean} mustClose
   * @param {Record<number, string>} tours By start, a tour from the engine: the number of the leap at each move.
   */
  constructor(journey, mustClose, tours) {
    this.tours = tours;
    this.journey = journey;
    this.mustClose = mustClose;
  }

  /** For a journey that has begun, and is not won. Leaves it as it was. @returns {Advice} */
  advise() {
    const { path } = this.journey;
    if (this.plan[0] !== path[0]) this.plan = this.tourFrom(path[0]);
    const planned = this.agreement(path) === path.length ? this.plan[path.length] : -1;
    const choices = this.ranked(0);
    let firstUnsure;
    for (const square of choices) {
      const outlook = square === planned ? "safe" : this.outlookFrom(square);
      if (outlook === "safe") return { outlook, square };
      if (outlook === "unsure") firstUnsure ??= square;
    }
    const outlook = firstUnsure === undefined ? "hopeless" : "unsure";
    return { outlook, square: firstUnsure ?? choices[0], keep: this.squaresToKeep() };
  }

  /** How many squares `path` shares with the plan before they part. @param {number[]} path */
  agreement(path) {
    const parting = path.findIndex((square, step) => square !== this.plan[step]);
    return parting < 0 ? path.length : parting;
  }

  /** Bisects for the latest square from which a finish is found, and leaves that tour as the plan. */
  squaresToKeep() {
    const { journey } = this;
    const path = [...journey.path];
    let [good, bad] = [this.plan.length > 1 ? this.agreement(path) : 0, path.length];
    while (good + 1 < bad) {
      const length = (good + bad) >> 1;
      this.retrace(path.slice(0, length - 1));
      if (this.outlookFrom(path[length - 1]) === "safe") good = this.agreement(path);
      else bad = length;
    }
    this.retrace(path);
    return good;
  }

  /** @param {number[]} path */
  retrace(path) {
    this.journey.rewind(0);
    for (const square of path) this.journey.visit(square);
  }

  /** The engine's tour, or the start alone if it gave none. @param {number} start */
  tourFrom(start) {
    const { leaps, columns } = this.journey.board;
    const moves = [...(this.tours[start] ?? "")].map((digit) => leaps[digit.charCodeAt(0) - 48]);
    let square = start;
    return [start, ...moves.map(([across, up]) => (square += up * columns + across))];
  }

  /** @param {number} square */
  outlookFrom(square) {
    for (let search = 0; search < Adviser.SEARCHES; search++) {
      this.movesLeft = Adviser.MOVES_A_SEARCH;
      if (this.finishesFrom(square, search)) return "safe";
      if (this.movesLeft > 0) return "hopeless";
    }
    return "unsure";
  }

  /** Leaves the journey as it was. @param {number} square @param {number} search @returns {boolean} */
  finishesFrom(square, search) {
    if (this.movesLeft-- <= 0) return false;
    const { journey } = this;
    journey.visit(square);
    const isDone = this.mustClose ? journey.isClosed : journey.squaresLeft === 0;
    if (isDone) this.plan = [...journey.path];
    const finishes =
      isDone || (!this.isDoomed() && this.ranked(search).some((next) => this.finishesFrom(next, search)));
    journey.rewind(journey.path.length - 1);
    return finishes;
  }

  /** Every unvisited square needs a way in and a way out, except the last of an open tour. */
  isDoomed() {
    const { moves, onward, isFree, here, path } = this.journey;
    if (this.mustClose && onward[path[0]] === 0) return true;
    let deadEnds = this.mustClose ? 1 : 0;
    for (let square = 0; square < moves.length; square++) {
      if (!isFree[square] || onward[square] > 1) continue;
      const ways = onward[square] + Number(moves[square].includes(here)) + this.waysHome(square);
      if (ways === 0 || (ways === 1 && ++deadEnds > 1)) return true;
    }
    return false;
  }

  /** @param {number} square */
  waysHome(square) {
    return Number(this.mustClose && this.journey.moves[square].includes(this.journey.path[0]));
  }

  /** Fewest onward moves first. Search 0 gives ties to the outermost square, the rest shuffle them. @param {number} search */
  ranked(search) {
    const { journey } = this;
    /** @param {number} square */
    const exits = (square) => journey.onward[square] + this.waysHome(square);
    /** @param {number} square */
    const tieBreak = (square) =>
      search ? Math.imul((square + 1) ** 2 + search, search * 0x9e3779b1) : journey.remoteness(square);
    return journey.choices().sort((a, b) => exits(a) - exits(b) || tieBreak(b) - tieBreak(a));
  }
}
