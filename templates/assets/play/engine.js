// knightgen itself, as WebAssembly in a worker. src/engine/request.rs has what it can be asked.
/* global SITE_ROOT, create, loadScript, say */
/* exported Engine, bringToLifeWithEngine */

/**
 * As `bringToLife`, but the still figure stands until `start` has settled.
 * @param {string} name @param {(root: HTMLElement, setup: any, engine: Engine) => unknown} start
 */
function bringToLifeWithEngine(name, start) {
  document.querySelectorAll(`[data-widget="${name}"]`).forEach(async (root) => {
    if (!(root instanceof HTMLElement)) return;
    await start(root, JSON.parse(root.dataset.setup ?? "{}"), new Engine(root));
    root.classList.add("is-live");
  });
}

class Engine {
  /** The module, and the page's language. @type {Promise<[WebAssembly.Module, object]> | undefined} */
  static loaded;
  /** The first is being answered. @type {EngineQuestion[]} */
  queue = [];
  /** @type {Worker | undefined} */
  worker;
  timer = 0;
  words = create("span", { role: "status" });
  bar = create("progress", { ariaHidden: "true" });
  button = create("button", { className: "button" });
  note = create("div", { className: "engine-note", hidden: true });

  /** @param {HTMLElement} root */
  constructor(root) {
    // The note is outside what is busy, so that a screen reader does not hold it back.
    this.layout = root.children[0];
    this.note.appendChild(create("p", {})).append(this.words, this.bar, this.button);
    root.append(this.note);
    // A failure is told of when there is something to ask.
    Engine.load().catch(() => {});
  }

  static load() {
    // A page on disk may not fetch a file, so there a script holds each.
    const [name, isOnDisk] = ["assets/play/engine", location.protocol === "file:"];
    const fetchLanguage = async () =>
      isOnDisk ? loadScript(`${name}.language.js`) : (await fetch(`${SITE_ROOT}${name}.language.json`)).json();
    const fetchModule = async () => {
      const address = isOnDisk ? await loadScript(`${name}.wasm.js`) : `${SITE_ROOT}${name}.wasm.gz`;
      const file = await (await fetch(address)).blob();
      // Some hosts have the browser unpack it.
      const isPacked = (await file.slice(0, 1).text()) === "\x1f";
      const bytes = isPacked ? new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))) : file;
      return WebAssembly.compile(await bytes.arrayBuffer());
    };
    const fetchBoth = async () => {
      if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
      await new Promise((drawn) => setTimeout(drawn, 50));
      return Promise.all([fetchModule(), fetchLanguage()]);
    };
    return (Engine.loaded ??= fetchBoth().catch((cause) => {
      Engine.loaded = undefined;
      throw cause;
    }));
  }

  /** Waits its turn, and for the module to load. @param {EngineRequest} request @returns {Promise<any>} */
  ask(request) {
    this.layout.ariaBusy = "true";
    return new Promise((settle) => this.queue.push({ request, settle }) === 1 && this.send());
  }

  /** Answers all that has been asked with a fault. Work that does not end soon is cut short. */
  abandon() {
    const [running] = this.queue;
    const faults = [{ message: say("script-engine-stopped") }];
    for (const { settle } of this.queue) settle({ faults });
    this.queue.splice(running?.isSent ? 1 : 0);
    if (running?.isSent) setTimeout(() => running === this.queue[0] && this.replaceWorker(), 150);
  }

  async send() {
    const [question] = this.queue;
    this.tell();
    this.timer = setTimeout(() => this.tell(say("script-engine-loading")), 500);
    try {
      const [module, language] = await Engine.load();
      if (question !== this.queue[0]) return;
      if (!this.worker) question.request = { ...question.request, language };
      this.worker ??= this.startWorker(module);
    } catch {
      return this.tell(say("script-engine-failed"), say("script-engine-retry"), () => this.send());
    }
    this.tell();
    this.bar.removeAttribute("value");
    const offerToStop = () => this.tell(say("script-engine-working"), say("script-engine-stop"), () => this.abandon());
    this.timer = setTimeout(offerToStop, 500);
    question.isSent = true;
    this.worker.postMessage(JSON.stringify(question.request));
  }

  /** @param {WebAssembly.Module} module */
  startWorker(module) {
    // A page on disk may not start a worker from a file.
    const worker = new Worker(URL.createObjectURL(new Blob([`(${Engine.work})()`], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker) return;
      if (typeof data === "number") this.bar.setAttribute("value", String(data));
      else this.finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.replaceWorker();
    };
    worker.postMessage(module);
    return worker;
  }

  replaceWorker() {
    this.worker?.terminate();
    this.worker = undefined;
    if (this.queue.length > 0) this.finish({ faults: [{ message: say("script-engine-broke") }] });
  }

  /** @param {object} answer */
  finish(answer) {
    this.queue.shift()?.settle(answer);
    if (this.queue.length > 0) return this.send();
    this.tell();
    this.layout.ariaBusy = "false";
  }

  /** With no words, it takes the note away. @param {string} [label] @param {() => void} [act] */
  tell(words = "", label, act) {
    clearTimeout(this.timer);
    this.note.hidden = !words;
    this.words.textContent = words;
    this.bar.hidden = !!label && !this.worker;
    Object.assign(this.button, { textContent: label, hidden: !label, onclick: act });
  }

  /** All that runs in the worker. It is sent the module, and then requests. */
  static work = () => {
    /** @type {Promise<any>} */
    let started;
    /** @type {WebAssembly.Memory} */
    let memory;
    let shown = 0;
    const page = {
      /** @param {number} fraction */
      progress(fraction) {
        if (Math.abs(fraction - shown) > 0.01) postMessage((shown = fraction));
      },
      /** @param {number[]} spans */
      reply(...spans) {
        const [json, bytes] = [0, 2].map((at) => new Uint8Array(memory.buffer, spans[at], spans[at + 1]).slice());
        const answer = { ...JSON.parse(new TextDecoder().decode(json)), bytes: bytes.buffer };
        postMessage(answer, { transfer: [bytes.buffer] });
      },
    };
    /** @param {WebAssembly.Module} module */
    const start = (module) => {
      // The library of charts brings bindings to the browser, which are never called.
      /** @type {Record<string, Record<string, () => void>>} */
      const unused = {};
      for (const it of WebAssembly.Module.imports(module)) (unused[it.module] ??= {})[it.name] = () => {};
      return WebAssembly.instantiate(module, { ...unused, page });
    };
    onmessage = ({ data }) => {
      if (typeof data !== "string") return (started = start(data));
      const answering = started.then(({ exports }) => {
        const request = new TextEncoder().encode(data);
        const place = exports.reserve(request.length);
        [memory, shown] = [exports.memory, 0];
        new Uint8Array(memory.buffer).set(request, place);
        exports.answer();
      });
      return answering.catch(reportError);
    };
  };

  /** In English, as the engine gives it. @param {EngineFault} fault */
  static textOf({ message, hint }) {
    return hint ? `${message}; ${hint}` : message;
  }
}
