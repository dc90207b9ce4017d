// Warnsdorff's rule, choice for choice as src/puzzle/tour/warnsdorff.rs follows it.
/* global Journey */
/* exported warnsdorffPath */

/** @param {LeaperBoard} board @param {number} start @param {string} tieBreak @param {string} seed */
function warnsdorffPath(board, start, tieBreak, seed) {
  const journey = new Journey(board);
  const randomBelow = seededRandom(BigInt(seed));

  /** @param {number[]} squares @param {(square: number) => number} cost */
  const cheapest = (squares, cost) => squares.filter((square) => cost(square) === Math.min(...squares.map(cost)));

  /** @param {number} square */
  const movesBeyond = (square) => journey.choices(square).reduce((sum, next) => sum + journey.onward[next], 0);

  /** @type {Record<string, (tied: number[]) => number>} */
  const tieBreaks = {
    order: (tied) => tied[0],
    random: (tied) => tied[randomBelow(tied.length)],
    pohl: (tied) => cheapest(tied, movesBeyond)[0],
    roth: (tied) => cheapest(tied, (square) => -journey.remoteness(square))[0],
  };

  journey.visit(start);
  while (journey.onward[journey.here] > 0) {
    const tied = cheapest(journey.choices(), (square) => journey.onward[square]);
    journey.visit(tied.length > 1 ? tieBreaks[tieBreak](tied) : tied[0]);
  }
  return journey.path;
}

/** The engine's generator: xoshiro256++, seeded through SplitMix64. @param {bigint} seed */
function seededRandom(seed) {
  /** @param {bigint} bits */
  const wrapped = (bits) => BigInt.asUintN(64, bits);
  /** @param {bigint} bits @param {bigint} by */
  const rotated = (bits, by) => wrapped(bits << by) | (bits >> (64n - by));
  /** @param {bigint} key @param {bigint} nth */
  const splitMix = (key, nth) => {
    let bits = wrapped(key + nth * 0x9e3779b97f4a7c15n);
    bits = wrapped((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = wrapped((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  };
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((nth) => splitMix(splitMix(seed, 1n), nth));

  /** @param {number} bound @returns {number} */
  const below = (bound) => {
    const scaled = Number(wrapped(rotated(wrapped(a + d), 23n) + a) >> 32n) * bound;
    [a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ wrapped(b << 17n), rotated(d ^ b, 45n)];
    return scaled % 2 ** 32 >= 2 ** 32 % bound ? Math.floor(scaled / 2 ** 32) : below(bound);
  };
  return below;
}
