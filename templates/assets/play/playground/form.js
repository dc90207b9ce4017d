// The playground's form: its settings as text by name, and their faults beside their fields.
/* global Engine, part */
/* exported PlaygroundForm */

class PlaygroundForm {
  /** What a change to a setting empties, since the two would disagree. @type {Record<string, string[]>} */
  static RIVALS = {
    size: ["shape"],
    shape: ["size", "rows", "columns", "holes", "given"],
    given: ["size", "rows", "columns", "holes", "shape", "start", "closed", "symmetry"],
    rank: ["rule"],
  };

  /** @param {HTMLFormElement} element @param {() => void} onChange */
  constructor(element, onChange) {
    this.element = element;
    let timer = 0;
    /** @param {Event} event */
    const follow = ({ type, target }) => {
      const { name, type: sort } = /** @type {HTMLInputElement} */ (target);
      const isTyping = type === "input" && sort.startsWith("text");
      if (type === "change" && !timer) return;
      if (name === "kind") this.showKind();
      const rivals = PlaygroundForm.RIVALS[name] ?? [];
      for (const field of this.fields) if (rivals.includes(field.name)) PlaygroundForm.fill(field);
      this.markSuggestions();
      clearTimeout(timer);
      const tell = () => {
        timer = 0;
        onChange();
      };
      if (isTyping) timer = setTimeout(tell, 400);
      else tell();
    };
    element.addEventListener("input", follow);
    element.addEventListener("change", follow);
    for (const suggestion of element.querySelectorAll(".suggestions button")) {
      const field = part(suggestion.closest(".setting") ?? element, "input", HTMLInputElement);
      suggestion.addEventListener("click", () =>
        this.enter(field.name, field.value === suggestion.textContent ? "" : suggestion.textContent),
      );
    }
  }

  get kind() {
    return part(this.element, "[name=kind]:checked", HTMLInputElement).value;
  }

  /** Those of the chosen kind, and those of the figure. @returns {HTMLInputElement[]} */
  get fields() {
    return Array.from(this.element.querySelectorAll("[data-form]:enabled"));
  }

  /** @param {string} [name] */
  field(name) {
    return this.fields.find((field) => field.name === name);
  }

  /** As if the reader had. @param {string} name @param {string} text */
  enter(name, text) {
    const field = this.field(name);
    if (!field) return;
    field.value = text;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** What one kind's figure was given, such as a crop, would make no sense for another's. */
  showKind() {
    for (const group of this.element.querySelectorAll("fieldset"))
      if (group.dataset.kind) group.hidden = group.disabled = group.dataset.kind !== this.kind;
    for (const field of this.fields) if (field.closest("[data-owner=figure]")) PlaygroundForm.fill(field);
  }

  markSuggestions() {
    for (const suggestion of this.element.querySelectorAll(".suggestions button"))
      suggestion.ariaPressed = String(suggestion.closest(".setting")?.querySelector("input")?.value === suggestion.textContent);
  }

  /** The settings that differ from their defaults. @returns {string[][]} */
  read() {
    const pairs = this.fields.flatMap(({ name, value, checked, dataset: { form, usual } }) => {
      if (form === "switch") return checked === (usual === "true") ? [] : [[name, String(checked)]];
      if (!value.trim() || (form === "choice" && value === usual)) return [];
      if (form === "lines") return [[name, value.trimEnd()]];
      return value.split("\n").flatMap((line) => (line.trim() ? [[name, line.trim()]] : []));
    });
    return [["kind", this.kind], ...pairs];
  }

  /** @param {URLSearchParams} given */
  write(given) {
    this.element.reset();
    for (const radio of this.element.querySelectorAll("input"))
      if (radio.name === "kind" && radio.value === given.get("kind")) radio.checked = true;
    this.showKind();
    for (const field of this.fields) {
      const texts = given.getAll(field.name);
      PlaygroundForm.fill(field, texts.join(field.dataset.form === "list" ? "\n" : ", "));
      if (texts.length > 0 && field.dataset.form === "lines") field.closest("details")?.setAttribute("open", "");
    }
    this.markSuggestions();
  }

  /** With no text, it shows its default. @param {HTMLInputElement | HTMLSelectElement} field */
  static fill(field, text = "") {
    const wanted = text || (field.dataset.usual ?? "");
    if (field instanceof HTMLSelectElement) {
      if (![...field.options].some(({ value }) => value === wanted)) field.add(new Option(wanted));
      field.value = wanted;
    } else if (field.type === "checkbox") field.checked = /^(true|yes|on|1)$/i.test(wanted);
    else field.value = text;
  }

  /** Shows each beside its field, and gives the rest. @param {EngineFault[]} faults */
  blame(faults) {
    for (const field of this.fields) {
      const words = faults.filter(({ setting }) => setting === field.name).map(Engine.textOf).join("\n");
      const complaint = part(field.parentElement ?? this.element, ".complaint");
      field.ariaInvalid = String(words !== "");
      if (complaint.textContent !== words) complaint.textContent = words;
      if (words) field.closest("details")?.setAttribute("open", "");
    }
    return faults.filter(({ setting }) => !this.field(setting));
  }
}
