// The files that a reader takes from the playground. They are the command's, whatever the screen shows.
/* exported download */

/** Gives any faults. @param {Engine} engine @param {Omit<EngineRequest, "question">} request @param {string} format */
async function download(engine, request, format) {
  /** A phone's browser makes no larger canvas. */
  const MOST_PIXELS = 16_000_000;
  const isData = format === "json" || format === "csv";
  const settings = format === "png" ? { ...request.settings, animate: false } : request.settings;
  const answer = await engine.ask({ ...request, settings, question: isData ? format : { figure: {} } });
  if (answer.faults) return /** @type {EngineFault[]} */ (answer.faults);
  let href = URL.createObjectURL(new Blob([answer.bytes], { type: isData ? "" : "image/svg+xml" }));
  if (format === "png") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (answer.size[0] * answer.size[1])));
    const [width, height] = answer.size.map((/** @type {number} */ length) => Math.round(length * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    URL.revokeObjectURL(href);
    href = URL.createObjectURL(await new Promise((made) => canvas.toBlob((png) => png && made(png))));
  }
  Object.assign(document.createElement("a"), { href, download: `${request.kind}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return [];
}
