// The infinite boards and sets of their squares, as src/board/ has them.
/* exported Numbering, SquareSet, isPrime */

class Numbering {
  /** @param {string} board @param {number} first The number on the first square. */
  constructor(board, first) {
    this.isSpiral = board === "spiral";
    this.first = first;
    /** The way of y on the screen, where 1 is up. */
    this.up = this.isSpiral ? 1 : -1;
  }

  /** Undefined off the board. @param {number} x @param {number} y */
  number(x, y) {
    if (!this.isSpiral) return x < 0 || y < 0 ? undefined : ((x + y) * (x + y + 1)) / 2 + y + this.first;
    const ring = Math.max(Math.abs(x), Math.abs(y));
    return 4 * ring * ring + (x + y > 0 ? -1 : 1) * (2 * ring + x - y) + this.first;
  }

  /** @param {number} number */
  point(number) {
    const index = number - this.first;
    if (!this.isSpiral) {
      const sum = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
      const y = index - (sum * (sum + 1)) / 2;
      return [sum - y, y];
    }
    const ring = Math.ceil(Math.floor(Math.sqrt(index)) / 2);
    const past = index - 4 * ring * ring;
    if (past < -2 * ring) return [ring, 3 * ring + past];
    if (past < 0) return [-ring - past, ring];
    return past < 2 * ring ? [-ring, ring - past] : [past - 3 * ring, -ring];
  }
}

class SquareSet {
  /** @type {Set<number>} */
  singles = new Set();
  /** @type {number[][]} */
  ranges = [];
  hasPrimes = false;
  hasPerfectSquares = false;

  /** @param {number} number */
  has(number) {
    if (this.singles.has(number) || this.rangeAround(number)) return true;
    return (
      (this.hasPerfectSquares && Math.round(Math.sqrt(number)) ** 2 === number) || (this.hasPrimes && isPrime(number))
    );
  }

  /** @param {number} number */
  rangeAround(number) {
    return this.ranges.find(([from, to]) => from <= number && number <= to);
  }
}

/** Division settles small numbers. Miller–Rabin with these bases is exact far beyond 2⁵³. @param {number} number */
function isPrime(number) {
  for (let divisor = 2; divisor < 3000; divisor += divisor > 2 ? 2 : 1) {
    if (divisor * divisor > number) return number > 1;
    if (number % divisor === 0) return false;
  }
  const modulus = BigInt(number);
  /** @param {bigint} base @param {bigint} exponent @returns {bigint} */
  const power = (base, exponent) =>
    exponent ? (power(base ** 2n % modulus, exponent / 2n) * (exponent % 2n ? base : 1n)) % modulus : 1n;
  return [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n].every((base) => {
    let exponent = modulus - 1n;
    while (exponent % 2n === 0n) if (power(base, (exponent /= 2n)) === modulus - 1n) return true;
    return power(base, exponent) === 1n;
  });
}
