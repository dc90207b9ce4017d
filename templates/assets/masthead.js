// Closes the menu when attention moves on, and fetches the search box when it is first wanted.
/* global say */
{
  const root = document.documentElement.dataset.root ?? "";
  const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".menu"));

  const failure = Object.assign(document.createElement("p"), { className: "search-failure", role: "alert" });
  let isLoading = false;

  /** A script tag, since a page opened from disk may not fetch. @param {string} name */
  const load = (name) =>
    new Promise((onload, onerror) => {
      const src = `${root}assets/${name}`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });

  const searchBox = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.search"));

  /** The box opens itself when its script has loaded. */
  const openSearch = async () => {
    if (isLoading) return;
    if (searchBox()) return searchBox()?.showModal();
    isLoading = true;
    failure.remove();
    // A script that was cut short loads, but leaves nothing, so each is judged by what it leaves.
    if (!("searchIndex" in window)) await load("search-index.js").catch(() => {});
    if ("searchIndex" in window) await load("search.js").catch(() => {});
    isLoading = false;
    if (searchBox()) return;
    failure.textContent = say("search-failed");
    menu.after(failure);
  };

  document.querySelector("[data-search]")?.addEventListener("click", openSearch);
  document.addEventListener("click", (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
    failure.remove();
  });
  // Back may bring the page out of the browser's cache, just as it was left.
  addEventListener("pagehide", () => (menu.open = false));
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
