// The trapped-knight explorer: it ties the form and the address to a walk, and the walk to its views.
/* global BadSetting, Player, Walk, WalkMap, WalkStats, WalkWindow */
/* global bringToLife, counted, part, listItems, loadScript, readRules, walkCommand */

bringToLife("explorer", (root, /** @type {ExplorerSetup} */ setup) => {
  const form = part(root, ".settings", HTMLFormElement);
  const [statsButton, complaint] = [part(root, "[name=stats]"), part(root, ".complaint")];
  const { id = "" } = root.dataset;
  const closeUp = new WalkWindow(part(root, ".close-up"), toggleBlocked);
  const map = new WalkMap(part(root, ".map"));
  const player = new Player(root, show);
  const isFirst = root === document.querySelector("[data-widget=explorer]");
  let settings = setup.settings;
  let walk = new Walk(readRules(settings, setup));
  let shownStep = NaN;
  /** Whether a field holds text that is not in the walk. */
  let hasDraft = false;
  /** @type {WalkStats | undefined} */
  let stats;

  /** @param {string} name @returns {HTMLInputElement} */
  const field = (name) => form[name];

  /** @param {number} step */
  function show(step) {
    if (step === shownStep + 1) closeUp.slideTo(walk, step, player.glide);
    else closeUp.show(walk, step);
    shownStep = step;
    map.show(walk, step || walk.moves);
    part(root, ".map p").textContent = step > 0 && step < walk.moves ? "The path so far" : "The whole walk";
    const hasStopped = step === walk.moves && walk.outcome !== undefined;
    statsButton.ariaDisabled = String(!hasStopped);

    const { piece, rule } = walk.rules;
    const [here, next, free] = [walk.numbers[step], walk.numbers[step + 1], walk.choices(step).length];
    if (!walk.outcome) return "Working out the walk…";
    if (hasStopped && walk.outcome === "trapped")
      return `The ${piece} is trapped on square ${here} after ${counted(step, "move")}.`;
    if (hasStopped) return `The ${piece} is still free, on square ${here}, at the limit of ${counted(step, "move")}.`;
    if (free < 2)
      return `On ${here}. ${free ? "The only free square is" : "No square is free, so it steps back to"} ${next}.`;
    return `On ${here}. Of ${free} free squares, ${rule === "prime" ? "the rule picks" : `the ${rule} is`} ${next}.`;
  }

  /** @param {string} message @param {string[]} names The fields at fault. */
  function showError(message, names = []) {
    complaint.textContent = message;
    for (const input of form.querySelectorAll("input")) input.ariaInvalid = String(names.includes(input.name));
    // Scrolling as a field is left would move what the reader is about to press.
    if (names[0] && !form.contains(document.activeElement)) return;
    if (message) bringIntoView(names[0] ? part(form, ".command") : player.status);
  }

  /** @param {HTMLElement} neighbour */
  function bringIntoView(neighbour) {
    neighbour.before(complaint);
    complaint.scrollIntoView({ block: "nearest" });
  }

  /** Makes the walk, unless a setting is bad. @param {WalkSettings} wanted @param {number} step */
  function applySettings(wanted, step = 0, source = "") {
    try {
      walk = new Walk(readRules(wanted, setup));
    } catch (fault) {
      if (!(fault instanceof BadSetting)) throw fault;
      showError(source + fault.message, source ? [] : fault.setting === "start" ? ["x", "y"] : [fault.setting]);
      return false;
    }
    const { x, y } = walk.rules.start;
    const pieces = part(form, "[name=piece]", HTMLSelectElement);
    settings = { ...wanted, start: `${x},${y}`, blocked: listItems(wanted.blocked).join(", ") };
    if (![...pieces.options].some(({ value }) => value === settings.piece)) pieces.add(new Option(settings.piece));
    for (const [name, value] of Object.entries({ ...settings, x, y }))
      if (field(name)) field(name).value = String(value);
    part(root, ".command code").textContent = walkCommand(settings);
    root.querySelector(".reading")?.replaceChildren(sayWhatWasRead(wanted.blocked));
    hasDraft = false;
    showError("");
    computeWalk(walk, step);
    return true;
  }

  /** @param {string} list */
  function sayWhatWasRead(list) {
    const { numbering, start } = walk.rules;
    const across = `${Math.abs(start.x)} ${start.x < 0 ? "left" : "right"}`;
    const along = `${Math.abs(start.y)} ${(start.y || 1) * numbering.up > 0 ? "up" : "down"}`;
    const [joined] = /\b\d{1,3}(,\d{3})+\b/.exec(list.replace(/[([].*?[)\]]/g, " ")) ?? [];
    const marks = listItems(list).map((item) => item.replace("..", " to "));
    return (
      `Starts on ${start.number}, which is ${across} and ${along} from square ${numbering.first}. ` +
      `Marked: ${marks.join(" and ") || "nothing"}.` +
      (joined ? ` For the one square ${joined.replace(/\D/g, "")}, type no comma.` : "")
    );
  }

  /** Walks in slices, so that the page stays alive. @param {Walk} started @param {number} step */
  async function computeWalk(started, step) {
    shownStep = NaN;
    started.advance(step + 5000);
    player.load(started.moves, step);
    if (started.outcome) return;
    while (!started.outcome) {
      await new Promise((resume) => setTimeout(resume));
      if (started !== walk) return;
      for (const until = performance.now() + 25; !started.outcome && performance.now() < until;) started.advance(100);
    }
    // The reader may have played on meanwhile, or jumped to the end.
    const wasPlaying = player.frame > 0;
    player.load(started.moves, player.step === player.last ? Infinity : player.step);
    if (wasPlaying) player.play();
  }

  /** @param {WalkSettings} wanted @param {number} [step] */
  function change(wanted, step) {
    if (applySettings(wanted, step)) writeAddress();
  }

  /** Marks a square as visited, or takes its mark away. @param {number} number */
  function toggleBlocked(number) {
    if (hasDraft) readForm();
    const { blocked, start } = walk.rules;
    const items = listItems(settings.blocked);
    const gone = items.filter((item) => readRules({ ...settings, blocked: item }, setup).blocked.singles.has(number));
    if (number === start.number) return showError(`Square ${number} is the start, so it cannot be marked.`);
    if (blocked.has(number) && gone.length === 0)
      return showError(`Square ${number} belongs to a range or a set. Edit the list to free it.`);
    /** @param {string[]} list */
    const toggled = (list) =>
      (gone.length ? list.filter((item) => !gone.includes(item)) : [...list, number]).join(", ");
    const draft = hasDraft && ["x", "y", "blocked"].map((name) => [name, field(name).value]);
    const step = Math.min(player.step, (walk.visits.get(number) ?? Infinity) - 1);
    change({ ...settings, blocked: toggled(items) }, step);
    if (!draft) return;
    for (const [name, text] of draft) field(name).value = name === "blocked" ? toggled(listItems(text)) : text;
    readForm();
    if (hasDraft) bringIntoView(player.status);
  }

  function readForm() {
    hasDraft = true;
    const [x, y] = ["x", "y"].map((name) => field(name).value.trim().replace("−", "-"));
    const bad = Object.entries({ x, y }).find(([, text]) => !/^[-+]?\d+$/.test(text))?.[0];
    if (bad) return showError(`Starting ${bad.toUpperCase()} must be a whole number, such as 3 or -2.`, [bad]);
    const typed = Object.entries(settings).map(([name, value]) => [name, field(name)?.value ?? value]);
    change({ ...Object.fromEntries(typed), start: `${Number(x)},${Number(y)}` });
  }

  /** Each changed explorer has a group of settings. @param {string} hash @param {boolean} own */
  function groupsIn(hash, own) {
    const owner = (/** @type {string} */ group) => new URLSearchParams(group).get("explorer") || (isFirst && id);
    return hash.split(/[#;]/).filter((group) => group.includes("=") && (owner(group) === id) === own);
  }

  function ownGroup() {
    const changed = Object.entries(settings).filter(([name, value]) => value !== setup.settings[name]);
    const pairs = isFirst || changed.length === 0 ? changed : [["explorer", id], ...changed];
    return String(new URLSearchParams(pairs)).replace(/%2C\+?/g, ",");
  }

  function writeAddress() {
    const hash = [...groupsIn(location.hash, false), ownGroup()].filter(Boolean).join(";");
    history.replaceState(history.state, "", hash ? `#${hash}` : location.pathname + location.search);
  }

  function readAddress(hash = location.hash) {
    // A new link to a place in the page keeps the walk. Coming back to one does not.
    const isNewPlace = !hash.includes("=") && !history.state?.[`#${id}`];
    history.replaceState({ ...history.state, [`#${id}`]: "seen" }, "");
    if (isNewPlace) return ownGroup() && writeAddress();
    const [group = ""] = groupsIn(hash, true);
    if (group === ownGroup()) return hasDraft || showError("");
    const given = Object.fromEntries([...new URLSearchParams(group)].filter(([name]) => name !== "explorer"));
    const unknownName = Object.keys(given).find((name) => !Object.hasOwn(settings, name));
    applySettings(setup.settings);
    if (group) closeUp.frame.scrollIntoView({ block: "nearest" });
    if (unknownName === undefined) applySettings({ ...setup.settings, ...given }, 0, "The address was ignored: ");
    else showError(`The address was ignored: there is no setting “${unknownName.slice(0, 30)}”.`);
  }

  async function openStats() {
    if (statsButton.ariaDisabled === "true") return;
    try {
      await Promise.all(["axes", "graph", "walk-stats"].map((name) => loadScript(`assets/play/${name}.js`)));
    } catch {
      return showError("The statistics did not load. Press Stats to try again.");
    }
    stats ??= new WalkStats(part(root, "dialog", HTMLDialogElement));
    stats.open(walk, settings);
  }

  statsButton.addEventListener("click", openStats);
  form.addEventListener("input", () => (hasDraft = true));
  form.addEventListener("change", readForm);
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    change(setup.settings);
  });
  addEventListener("hashchange", ({ newURL }) => readAddress(new URL(newURL).hash));
  applySettings(settings);
  readAddress();
});
