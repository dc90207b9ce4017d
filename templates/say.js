// Fluent messages for scripts. The build puts this, and the messages that a script names, before it.
/* exported say */

/** @typedef {Record<string, string | number | boolean>} MessageValues */

/**
 * A number among `values` chooses its plural form, and is written as the language writes it.
 * @param {string} id @param {MessageValues} [values] @returns {string}
 */
function say(id, values = {}) {
  const [tag, message] = Reflect.get(globalThis, "knightgenMessages")[id] ?? ["en", id];
  /** @param {any} it @returns {string} */
  const text = (it) =>
    it.number?.toLocaleString([tag, "en"], { maximumFractionDigits: 20, useGrouping: it.useGrouping !== "false" }) ?? it;
  /** @param {any} part @param {MessageValues} given @returns {any} Text, or a number with its options. */
  const value = (part, given) => {
    if (typeof part === "boolean") return part ? "yes" : "no";
    if (typeof part !== "object") return typeof part === "number" ? { number: part } : part;
    if (Array.isArray(part)) return part.map((it) => text(value(it, given))).join("");
    if (part.variable) return value(given[part.variable] ?? given[part.variable.split("-")[0]] ?? "", given);
    const it = value(part.select ?? part.of, part.call === "term" ? part.options : given);
    if (part.call === "CAPITAL") return text(it).replace(/^./u, (first) => first.toUpperCase());
    if (part.call) return it.number === undefined ? it : { ...it, ...part.options };
    const keys = it.number === undefined ? [it] : [it.number, new Intl.PluralRules([tag, "en"], it).select(it.number)];
    const chosen = part.cases.find((/** @type {any[]} */ [key]) => keys.includes(key)) ?? part.cases[part.otherwise];
    return value(chosen[1], given);
  };
  return text(value(message, values));
}
