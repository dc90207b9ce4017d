// The playground: it ties the form and the address to the engine, and shows what comes back.
/* global Engine, PlaygroundForm, ShapePad, bringToLifeWithEngine, create, download, part, say */

bringToLifeWithEngine("playground", async (root, _, engine) => {
  /** In less room than this the figure is laid out afresh, so that its text stays legible. */
  const NARROW = 520;

  const form = new PlaygroundForm(part(root, "form", HTMLFormElement), edit);
  const [canvas, views, headline] = [".canvas", ".views", ".headline"].map((name) => part(root, name));
  const examples = [...part(root, ".examples").querySelectorAll("a")];
  const image = new Image();
  /** @type {Map<string | undefined, ShapePad>} */
  const pads = new Map();
  /** What is shown, or is on its way. */
  let given = new URLSearchParams();
  /** Stands for the latest question. Earlier ones are answered in vain. */
  let turn = {};
  let [isPatient, previewed] = [false, ""];
  /** @type {((shown: unknown) => void) | undefined} */
  let onShown;

  function request() {
    const settings = [...new Set(given.keys())].map((name) => {
      const texts = given.getAll(name);
      return [name, texts.length > 1 || form.field(name)?.dataset.form === "list" ? texts : texts[0]];
    });
    const { kind = form.kind, ...others } = Object.fromEntries(settings);
    return { kind: String(kind), settings: others, isPatient };
  }

  function preview() {
    const theme = getComputedStyle(root).colorScheme === "dark" ? "dark" : undefined;
    const width = Math.max(280, Math.min(canvas.clientWidth, Math.round(1.15 * canvas.clientHeight)));
    return width < NARROW ? { theme, width } : { theme };
  }

  /** @param {boolean} [isEdit] Then a view that the new problem lacks gives way to its first. */
  async function show(isEdit) {
    const mine = (turn = {});
    engine.abandon();
    previewed = JSON.stringify(preview());
    const summary = await engine.ask({ ...request(), question: "summary" });
    if (mine !== turn) return;
    if (summary.faults) return showFaults(summary, "");
    if (isEdit && !(String(given.get("view")) in summary.views)) given.delete("view");
    if (isEdit) writeAddress();
    const figure = await engine.ask({ ...request(), question: { figure: preview() } });
    if (mine !== turn) return;
    showViews(summary.views);
    pads.get(form.kind)?.show(summary.settings);
    showFaults(figure, summary.headline);
    if (figure.faults) return;
    part(root, ".answer .complaint").textContent = figure.warning;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([figure.bytes], { type: "image/svg+xml" }));
    image.alt = figure.description;
    canvas.replaceChildren(image);
    for (const name of ["command", "toml"]) part(root, `[data-remake=${name}] code`).textContent = figure[name];
  }

  /** @param {{ faults?: EngineFault[], needsPatience?: boolean }} answer @param {string} words The result, if there is one. */
  function showFaults({ faults = [], needsPatience = false }, words) {
    const others = form.blame(needsPatience ? [] : faults);
    const isBesideFields = others.length < faults.length && !needsPatience;
    part(root, ".answer .complaint").textContent = others.map(Engine.textOf).join("\n");
    part(root, ".patience").hidden = !needsPatience;
    const said = isBesideFields ? say("script-playground-mistake") : words;
    if (headline.textContent !== said) headline.textContent = said;
    root.classList.toggle("is-stale", faults.length > 0);
    for (const button of root.querySelectorAll("[data-format]")) button.ariaDisabled = String(faults.length > 0);
    onShown?.(true);
  }

  /** @param {Record<string, string>} labels By name, the usual view first. */
  function showViews(labels) {
    const names = Object.keys(labels);
    if (String(names) !== String([...views.querySelectorAll("input")].map(({ value }) => value))) {
      const choice = (/** @type {string} */ value) => {
        const label = create("label", { textContent: labels[value] });
        label.prepend(Object.assign(document.createElement("input"), { type: "radio", name: "view", value }));
        return label;
      };
      views.replaceChildren(part(views, "legend"), ...names.map(choice));
    }
    for (const radio of views.querySelectorAll("input")) radio.checked = radio.value === (given.get("view") ?? names[0]);
  }

  function edit() {
    const view = form.kind === given.get("kind") && given.get("view");
    given = new URLSearchParams([...form.read(), ...(view ? [["view", view]] : [])]);
    writeAddress();
    show(true);
  }

  function writeAddress() {
    history.replaceState(null, "", `#${String(given).replaceAll("%2C", ",")}`);
    showAddress();
  }

  function showAddress() {
    part(root, "[data-remake=link] code").textContent = new URL(`#${given}`.replaceAll("%2C", ","), location.href).href;
    for (const link of examples) link.ariaCurrent = String(String(new URLSearchParams(link.hash.slice(1))) === String(given));
  }

  /** An address is only ever text for the engine to read, and gets a small budget until the reader allows more. */
  function obeyAddress() {
    const hasSettings = location.hash.includes("=");
    // A link to a place in the page keeps the figure.
    if (!hasSettings && location.hash && given.size > 0) return writeAddress();
    given = new URLSearchParams((hasSettings ? location.hash : examples[0].hash).slice(1));
    isPatient = false;
    form.write(given);
    showAddress();
    show();
  }

  for (const frame of root.querySelectorAll(".shape")) {
    const group = frame.closest("fieldset") ?? root;
    const pad = new ShapePad(frame, (shape) => form.enter("shape", shape));
    part(group, "[name=clear-shape]").addEventListener("click", () => pad.show({}));
    pads.set(group.dataset.kind, pad);
  }
  views.addEventListener("change", ({ target }) => {
    given.set("view", /** @type {HTMLInputElement} */ (target).value);
    writeAddress();
    show();
  });
  part(root, "[name=patience]").addEventListener("click", () => {
    isPatient = true;
    part(root, ".patience").hidden = true;
    show();
  });
  for (const button of root.querySelectorAll("button")) {
    const { format } = button.dataset;
    if (!format) continue;
    button.addEventListener("click", async () => {
      if (button.ariaDisabled === "true") return;
      const faults = await download(engine, request(), format);
      part(root, ".answer .complaint").textContent = faults.map(Engine.textOf).join("\n");
    });
  }
  const copy = part(root, "[name=link]");
  const copyLabel = copy.textContent;
  copy.addEventListener("click", async () => {
    const link = part(root, "[data-remake=link] code");
    try {
      await navigator.clipboard.writeText(link.textContent);
      copy.textContent = say("snippet-copied");
      setTimeout(() => (copy.textContent = copyLabel), 1500);
    } catch {
      // A browser may refuse the clipboard, and the reader can then copy by hand.
      link.scrollIntoView({ block: "center" });
      getSelection()?.selectAllChildren(link);
    }
  });
  const followScreen = () => image.src && !root.classList.contains("is-stale") && previewed !== JSON.stringify(preview()) && show();
  document.addEventListener("themechange", followScreen);
  new ResizeObserver(followScreen).observe(canvas);
  addEventListener("hashchange", obeyAddress);
  obeyAddress();
  await new Promise((resolve) => (onShown = resolve));
});
