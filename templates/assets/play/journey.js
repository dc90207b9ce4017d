// A path across a finite board, which knows the onward moves from every square.
/* exported Journey */

/**
 * A puzzle has `clues`: by square, the number of the visit that it must have, from 1.
 * `settings` are what the engine knows the board by.
 * @typedef {BoardLayout & { leaps: number[][], settings: object, clues?: Record<number, number> }} LeaperBoard
 */

class Journey {
  /** @type {number[]} */
  path = [];

  /** @param {LeaperBoard} board */
  constructor(board) {
    const { rows, columns, holes, leaps } = board;
    this.board = board;
    this.squareCount = rows * columns - holes.length;
    /** The squares one move from each, in the order that breaks ties. */
    this.moves = Array.from({ length: rows * columns }, (_, from) =>
      leaps
        .map(([across, up]) => [(from % columns) + across, Math.floor(from / columns) + up])
        .filter(([x, y]) => x >= 0 && x < columns && y >= 0 && y < rows)
        .map(([x, y]) => y * columns + x)
        .filter((to) => !holes.includes(to) && !holes.includes(from)),
    );
    /** How many of those are unvisited. */
    this.onward = this.moves.map((moves) => moves.length);
    this.isFree = this.moves.map((_, square) => !holes.includes(square));
  }

  get here() {
    return this.path[this.path.length - 1];
  }

  get squaresLeft() {
    return this.squareCount - this.path.length;
  }

  /** Going back along the move just made closes nothing, so it takes three squares. */
  get isClosed() {
    return this.squaresLeft === 0 && this.path.length > 2 && this.moves[this.here].includes(this.path[0]);
  }

  /** The free squares a move from `from`, or without it those that the piece may move to now. @param {number} [from] */
  choices(from) {
    const free = this.moves[from ?? this.here].filter((square) => this.isFree[square]);
    return from === undefined && this.board.clues ? free.filter((square) => this.fitsClues(square)) : free;
  }

  /** Whether a puzzle lets `square` have the next number. @param {number} square */
  fitsClues(square) {
    const [clues, number] = [this.board.clues ?? {}, this.path.length + 1];
    return square in clues ? clues[square] === number : !Object.values(clues).includes(number);
  }

  /** @param {number} square */
  visit(square) {
    this.path.push(square);
    this.isFree[square] = false;
    for (const neighbour of this.moves[square]) this.onward[neighbour]--;
  }

  /** Takes back moves until the path has `length` squares. @param {number} length */
  rewind(length) {
    for (const square of this.path.splice(length)) {
      this.isFree[square] = true;
      for (const neighbour of this.moves[square]) this.onward[neighbour]++;
    }
  }

  /** The squared distance from the centre, in half squares so that it is whole. @param {number} square */
  remoteness(square) {
    const { rows, columns } = this.board;
    return (2 * (square % columns) + 1 - columns) ** 2 + (2 * Math.floor(square / columns) + 1 - rows) ** 2;
  }

  /** The unvisited squares that no run of moves can now reach. */
  cutOff() {
    const reached = new Set([this.here]);
    for (const square of reached) this.choices(square).forEach((next) => reached.add(next));
    return [...this.isFree.keys()].filter((square) => this.isFree[square] && !reached.has(square));
  }
}
