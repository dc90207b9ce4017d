// A canvas that stays sharp at any size, and follows the theme.
/* exported Surface */

class Surface {
  width = 0;
  height = 0;

  /** @param {HTMLCanvasElement} canvas @param {(pen: CanvasRenderingContext2D) => void} draw */
  constructor(canvas, draw) {
    this.canvas = canvas;
    this.draw = draw;
    this.style = getComputedStyle(canvas);
    new ResizeObserver(() => this.redraw()).observe(canvas);
    document.addEventListener("themechange", () => this.redraw());
  }

  /** A colour of the theme, by its name in colours.css. @param {string} name */
  ink(name) {
    return this.style.getPropertyValue(`--${name}`);
  }

  /** The colours of a path, from first to last. */
  ramp() {
    return Array.from({ length: 9 }, (_, stop) => this.ink(`ramp-${stop}`));
  }

  redraw() {
    const { canvas } = this;
    const pen = canvas.getContext("2d");
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    if (!pen || this.width === 0) return;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.direction = "ltr";
    pen.font = `12px ${this.style.fontFamily}`;
    pen.lineJoin = pen.lineCap = "round";
    this.draw(pen);
  }
}
