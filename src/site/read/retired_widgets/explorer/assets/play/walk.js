// The trapped knight's walk, move for move as src/puzzle/trapped/ makes it.
/* global isPrime */
/* exported Walk */

/** @typedef {{ x: number, y: number, number: number }} Spot */

/** The step of each square's first visit. A Map is much slower. */
class Visits {
  /** @param {number[]} numbers The square at each step. @param {number} mostMoves */
  constructor(numbers, mostMoves) {
    this.numbers = numbers;
    /** A hash table of steps plus one, at most half full. */
    this.slots = new Int32Array(2 ** (33 - Math.clz32(mostMoves + 1)));
  }

  /** @param {number} number */
  slotOf(number) {
    const { slots, numbers } = this;
    const mask = slots.length - 1;
    let slot = number & mask;
    while (slots[slot] && numbers[slots[slot] - 1] !== number) slot = (slot + ((number % 999_983) | 1)) & mask;
    return slot;
  }

  /** @param {number} number */
  get(number) {
    return (this.slots[this.slotOf(number)] || Infinity) - 1;
  }

  /** @param {number} step */
  add(step) {
    this.slots[this.slotOf(this.numbers[step])] ||= step + 1;
  }
}

class Walk {
  /** @type {number[]} */ xs = [];
  /** @type {number[]} */ ys = [];
  /** @type {number[]} */ numbers = [];
  /** The squares to retreat along. @type {Spot[]} */
  wayBack = [];
  /** @type {"trapped" | "limit" | undefined} */
  outcome;
  largest = 0;
  timesStuck = 0;

  /** @param {WalkRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.visits = new Visits(this.numbers, rules.maxMoves);
    this.moveTo(rules.start);
  }

  get moves() {
    return this.numbers.length - 1;
  }

  /** @param {number} step @returns {Spot} */
  at(step) {
    return { x: this.xs[step], y: this.ys[step], number: this.numbers[step] };
  }

  /** @param {number} number @param {number} step */
  isVisited(number, step) {
    return this.visits.get(number) <= step;
  }

  /** The squares a move away at `step`, smallest first. @param {number} step */
  around(step) {
    const spots = [];
    for (const [across, up] of this.rules.leaps) {
      const [x, y] = [this.xs[step] + across, this.ys[step] + up];
      const number = this.rules.numbering.number(x, y);
      if (number !== undefined) spots.push({ x, y, number });
    }
    return spots.sort((a, b) => a.number - b.number);
  }

  /** @param {number} step */
  choices(step) {
    return this.around(step).filter(({ number }) => !this.isVisited(number, step) && !this.rules.blocked.has(number));
  }

  /** The rule's choice, made without lists for speed. */
  best() {
    const { leaps, numbering, blocked, rule } = this.rules;
    const step = this.moves;
    let best;
    let least = Infinity;
    for (const leap of leaps) {
      const x = this.xs[step] + leap[0];
      const y = this.ys[step] + leap[1];
      const number = numbering.number(x, y);
      if (number === undefined || this.isVisited(number, step) || blocked.has(number)) continue;
      const cost = rule === "nearest" ? x * x + y * y : Number(rule === "prime" && !isPrime(number));
      if (best && (cost - least || number - best.number) > 0) continue;
      best = { x, y, number };
      least = cost;
    }
    return best;
  }

  /** Makes up to `count` more moves, so that a long walk can leave time for the page. @param {number} count */
  advance(count) {
    const { retreats, maxMoves } = this.rules;
    while (!this.outcome && count-- > 0) {
      const best = this.best();
      if (!best) this.timesStuck++;
      else if (retreats) this.wayBack.push(this.at(this.moves));
      const next = best ?? this.wayBack.pop();
      if (next && this.moves < maxMoves) this.moveTo(next);
      else this.outcome = next ? "limit" : "trapped";
    }
  }

  /** @param {Spot} spot */
  moveTo({ x, y, number }) {
    this.xs.push(x);
    this.ys.push(y);
    this.numbers.push(number);
    this.visits.add(this.moves);
    this.largest = Math.max(this.largest, number);
  }

  smallestUnvisited() {
    const { numbering, blocked } = this.rules;
    let number = numbering.first;
    while (this.isVisited(number, this.moves) || blocked.has(number))
      number = (blocked.rangeAround(number)?.[1] ?? number) + 1;
    return number;
  }
}
