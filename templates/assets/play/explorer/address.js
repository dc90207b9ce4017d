// An explorer's settings in the address of its page, which other explorers may share.
/* exported followAddress */

/**
 * @param {HTMLElement} root
 * @param {() => string[][]} changed The settings that differ from the problem's own.
 * @param {(given: WalkSettings, isSame: boolean) => void} obey Called when the address changes.
 */
function followAddress(root, changed, obey) {
  const { id = "" } = root.dataset;
  const isFirst = root === document.querySelector("[data-widget=explorer]");

  /** Each changed explorer has a group of settings. @param {string} hash @param {boolean} own */
  function groupsIn(hash, own) {
    const owner = (/** @type {string} */ group) => new URLSearchParams(group).get("explorer") || (isFirst && id);
    return hash.split(/[#;]/).filter((group) => group.includes("=") && (owner(group) === id) === own);
  }

  function ownGroup() {
    const pairs = isFirst || changed().length === 0 ? changed() : [["explorer", id], ...changed()];
    return String(new URLSearchParams(pairs)).replace(/%2C\+?/g, ",");
  }

  function write() {
    const hash = [...groupsIn(location.hash, false), ownGroup()].filter(Boolean).join(";");
    history.replaceState(history.state, "", hash ? `#${hash}` : location.pathname + location.search);
  }

  function given(hash = location.hash) {
    history.replaceState({ ...history.state, [`#${id}`]: "seen" }, "");
    return Object.fromEntries([...new URLSearchParams(groupsIn(hash, true)[0])].filter(([name]) => name !== "explorer"));
  }

  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL);
    // A new link to a place in the page keeps the walk. Coming back to one does not.
    const isNewPlace = !hash.includes("=") && !history.state?.[`#${id}`];
    const settings = given(hash);
    if (!isNewPlace) obey(settings, (groupsIn(hash, true)[0] ?? "") === ownGroup());
    else if (ownGroup()) write();
  });
  return { given, write };
}
