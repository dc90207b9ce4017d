// The explorer's close-up: the numbered squares around the piece.
/* global SquareGrid, part, wantsStillness */
/* exported WalkWindow */

class WalkWindow {
  /** The number on each square in view. @type {(number | undefined)[]} */
  numbers = [];
  /** As a press began, since the board may move before it ends. @type {this["numbers"] | undefined} */
  pressed;
  side = 0;
  hasGaps = false;
  /** @type {SquareGrid | undefined} */
  grid;

  /** @param {HTMLElement} frame @param {(number: number) => void} onPick */
  constructor(frame, onPick) {
    this.frame = frame;
    this.pick = (/** @type {number} */ at) => {
      const number = (this.pressed ?? this.numbers)[at];
      if (number !== undefined) onPick(number);
    };
    frame.addEventListener("pointerdown", () => (this.pressed = this.numbers));
    for (const type of ["click", "keydown", "pointercancel"])
      frame.addEventListener(type, () => (this.pressed = undefined));
  }

  /** @param {Walk} walk @param {number} step */
  show(walk, step) {
    const { numbering, blocked, reach, leaps, piece } = walk.rules;
    // To keep the numbers legible, lines that a long leap passes over are left out.
    const lines = new Set([0, ...leaps.flat().map(Math.abs)]);
    for (let line = 1; lines.size < (reach > 3 ? 5 : 4); line++) lines.add(line);
    const offsets = [...new Set([...lines].flatMap((line) => [line, -line]))].sort((a, b) => a - b);
    const [side, half] = [offsets.length, lines.size - 1];
    this.hasGaps = reach > half;
    if (!this.grid || side !== this.side) {
      [this.grid, this.side] = [new SquareGrid(side, side, this.pick), side];
      this.grid.enterAt(half * side + half);
      part(this.frame, ".slide").replaceChildren(this.grid.element);
    }
    const here = walk.at(step);
    const around = walk.around(step).map(({ number }) => number);
    this.numbers = this.grid.squares.map((_, at) =>
      numbering.number(here.x + offsets[at % side], here.y + numbering.up * offsets[Math.floor(at / side)]),
    );
    /** @param {number} number */
    const lookOf = (number) => {
      const isVisited = walk.isVisited(number, step);
      if (number === here.number) return ["here", piece];
      if (number === walk.numbers[step + 1]) return ["chosen", "next"];
      if (blocked.has(number)) return ["marked", "marked as visited"];
      if (around.includes(number)) return isVisited ? ["lost", "a move away, but visited"] : ["open", "a move away"];
      return isVisited ? ["visited", "visited"] : ["", "unvisited"];
    };
    this.grid.paint((at) => {
      const text = this.numbers[at];
      if (text === undefined) return { look: "hole", label: "Off the board" };
      const [look, meaning] = lookOf(text);
      return { text, look, label: `${text}, ${meaning}` };
    });
    // A wall between squares that do not follow each other shows how the spiral winds.
    /** @param {number} at @param {number} other */
    const hasWall = (at, other) =>
      numbering.isSpiral && Math.abs(Number(this.numbers[at]) - Number(this.numbers[other])) > 1;
    /** @param {number} line */
    const hasGapAfter = (line) => offsets[line + 1] - offsets[line] > 1;
    this.grid.squares.forEach(({ classList }, at) => {
      classList.toggle("gap-right", hasGapAfter(at % side));
      classList.toggle("gap-below", hasGapAfter(Math.floor(at / side) - 1));
      classList.toggle("wall-right", (at + 1) % side > 0 && hasWall(at, at + 1));
      classList.toggle("wall-below", hasWall(at, at - side));
    });
    const digits = Math.max(...this.numbers.map((number) => String(number ?? 0).length));
    this.frame.style.setProperty("--side", String(side));
    this.frame.style.setProperty("--digits", String(digits > 7 ? Math.ceil(digits / 2) : Math.max(4, digits)));
  }

  /**
   * Shows the move that ends at `step`: the piece stays in the middle, and the board slides under it.
   * @param {Walk} walk @param {number} step @param {number} duration
   */
  slideTo(walk, step, duration) {
    const slide = part(this.frame, ".slide");
    const before = /** @type {HTMLElement} */ (slide.children[0].cloneNode(true));
    this.show(walk, step);
    if (wantsStillness() || duration < 100 || this.hasGaps) return;
    const [from, to, unit] = [walk.at(step - 1), walk.at(step), 100 / this.side];
    const [across, down] = [(to.x - from.x) * unit, (from.y - to.y) * walk.rules.numbering.up * unit];
    // A copy of the squares as they were fills the edge that is sliding out of view.
    before.inert = true;
    before.style.translate = `${-across}% ${-down}%`;
    for (const animation of slide.getAnimations()) animation.finish();
    slide.append(before);
    slide.animate({ translate: [`${across}% ${down}%`, "0 0"] }, { duration, easing: "ease-in-out" }).onfinish = () =>
      before.remove();
  }
}
