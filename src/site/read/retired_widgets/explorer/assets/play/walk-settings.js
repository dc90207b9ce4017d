// A walk's settings, spelt as on the command line, and checked.
/* global Numbering, SquareSet, thousands */
/* exported BadSetting, listItems, readRules, walkCommand */

/**
 * @typedef {Record<string, string>} WalkSettings
 * @typedef {{ settings: WalkSettings, pieces: Record<string, number[]>, mostMoves: number, longestLeap: number }} ExplorerSetup
 * @typedef {ReturnType<typeof readRules>} WalkRules
 */

class BadSetting extends Error {
  /** @param {string} setting @param {string} text @param {string} fault */
  constructor(setting, text, fault) {
    super(`“${text.length > 30 ? `${text.slice(0, 30)}…` : text}” ${fault}.`);
    this.setting = setting;
  }
}

/** Splits at commas and spaces, except inside brackets. @param {string} list @returns {string[]} */
const listItems = (list) => list.replace(/\s*(\.\.|(?<=\d\s*)[-–])\s*/g, "$1").match(/[([][^)\]]*[)\]]|[^\s,]+/g) ?? [];

/** @param {WalkSettings} settings @param {ExplorerSetup} setup @throws {BadSetting} */
function readRules(settings, { pieces, mostMoves, longestLeap }) {
  const FARTHEST = 10_000_000;
  /** @param {string} name @param {string[]} choices */
  const choice = (name, ...choices) => {
    if (choices.includes(settings[name])) return settings[name];
    throw new BadSetting(name, settings[name], `is no choice for ${name}: use ${choices.join(" or ")}`);
  };
  /** @param {string} text */
  const pair = (text) => /^[([]?\s*([-+]?\d+)\s*,\s*([-+]?\d+)\s*[)\]]?$/.exec(text)?.slice(1).map(Number);
  const numbering = new Numbering(choice("board", "spiral", "diagonal"), Number(choice("number_from", "1", "0")));

  /** @param {string} name @param {string} text @returns {Spot} */
  const square = (name, text) => {
    if (/(^|,)0\d\d$/.test(text)) throw new BadSetting(name, text, "is ambiguous: write 2084, not 2,084");
    const [x, y] = /^\d+$/.test(text) ? numbering.point(Number(text)) : (pair(text) ?? []);
    const range = /^(\d+)[-–…:](\d+)$/.exec(text);
    const hint = range && name === "blocked" ? `${range[1]}..${range[2]} for a range` : "248, or (3,-2)";
    if (x === undefined) throw new BadSetting(name, text, `is not a square: write ${hint}`);
    if ([x, y].some((coordinate) => Math.abs(coordinate) > FARTHEST)) {
      throw new BadSetting(name, text, `is more than ${thousands(FARTHEST)} squares from the centre`);
    }
    const number = numbering.number(x, y) ?? NaN;
    if (Number.isNaN(number)) throw new BadSetting(name, text, "is not on this board");
    return { x, y, number };
  };

  const blocked = new SquareSet();
  for (const item of listItems(settings.blocked)) {
    const ends = /^(\d+)\.\.(\d+)$/
      .exec(item)
      ?.slice(1)
      .map((end) => square("blocked", end).number);
    if (ends && ends[0] > ends[1]) throw new BadSetting("blocked", item, "is empty: write the smaller end first");
    if (ends) blocked.ranges.push(ends);
    else if (/^primes$/i.test(item)) blocked.hasPrimes = true;
    else if (/^perfect[-_]squares$/i.test(item)) blocked.hasPerfectSquares = true;
    else blocked.singles.add(square("blocked", item).number);
  }
  const start = square("start", settings.start);
  if (blocked.has(start.number))
    throw new BadSetting("blocked", `${start.number}`, "is the start, so it cannot be marked as visited");

  const [a, b] = Object.hasOwn(pieces, settings.piece) ? pieces[settings.piece] : (pair(settings.piece) ?? [0, 0]);
  const reach = Math.max(Math.abs(a), Math.abs(b));
  if (reach < 1 || reach > longestLeap) {
    throw new BadSetting(
      "piece",
      settings.piece,
      `is not a piece: write camel, or a leap such as 2,5, up to ${longestLeap}`,
    );
  }
  const leaps = [
    [a, b],
    [b, a],
  ].flatMap(([x, y]) => [
    [x, y],
    [-y, x],
    [-x, -y],
    [y, -x],
  ]);
  if (!/^\d+$/.test(settings.max_moves) || Number(settings.max_moves) > mostMoves) {
    throw new BadSetting("max_moves", settings.max_moves, `is not a number of moves from 0 to ${thousands(mostMoves)}`);
  }
  return {
    numbering,
    start,
    blocked,
    reach,
    leaps: [...new Map(leaps.map((leap) => [String(leap), leap])).values()],
    piece: /^[a-z]/.test(settings.piece) ? settings.piece : `(${a},${b})-leaper`,
    rule: choice("rule", "smallest", "nearest", "prime"),
    retreats: choice("on_trap", "stop", "back") === "back",
    maxMoves: Number(settings.max_moves),
  };
}

/** The command that draws the same walk. @param {WalkSettings} settings */
function walkCommand(settings) {
  const where = { start: "0,0", blocked: "", board: "spiral", number_from: "1" };
  const how = { piece: "knight", rule: "smallest", on_trap: "stop", max_moves: "1000000" };
  const flags = Object.entries({ ...where, ...how }).flatMap(([name, usual]) => {
    // Without brackets, the command line would refuse 12,345 as perhaps one number.
    const text = name === "start" ? settings.start.replace(/^-?\d+,\d{3}$/, "($&)") : settings[name];
    const value = /^[\w,.-]*$/.test(text) ? text : `"${text}"`;
    return value === usual ? [] : `--${name.replace("_", "-")} ${value}`;
  });
  return ["knightgen trapped", ...flags, "-o walk.svg"].join(" ");
}
