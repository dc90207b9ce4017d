// A short use of every widget in Firefox and WebKit, from a static host and from disk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { FIXTURE, SHIPPED, host, knightgen, solve } from "../sites.js";
import { BROWSERS, open } from "./webdriver.js";

const square = (name) => `.squares:not([inert]) :is([aria-label="${name}"], [aria-label^="${name},"])`;

const USES = {
  async explorer({ click, shows }) {
    await click(square(10));
    await shows(".status", /the smallest is 12/);
    await click("[name=end]");
    await shows(".status", new RegExp(`trapped on square ${solve("trapped", { blocked: 10 }).end} `));
    await click("[name=stats]");
    await shows("[data-fact=blocked]", /^10$/);
  },
  async warnsdorff({ click, shows }) {
    await click(square("d4"));
    await click("[name=end]");
    await shows(".status", new RegExp(` on ${solve("tour", { method: "warnsdorff", start: "d4" }).end},`));
  },
  async game({ click, shows }) {
    for (const name of ["b3", "d4", "c2", "e3"]) await click(square(name));
    await click("[name=help]");
    await shows(".status", /^Go back 2 moves, to d4/);
  },
  async moves({ click, shows }) {
    await click(square("d4"));
    await shows(".status", new RegExp(`^From d4, .* ${solve("reach", { start: "d4" }).count} squares`));
  },
  async experiment({ click, shows }) {
    await click("[name=search]");
    const [first] = solve("odds", { size: 5, runs: 1, seed: 7 }).attempts;
    await shows(".status", new RegExp(`^1 tour found in ${first.toLocaleString("en-GB")} attempts`));
  },
  async charts({ click, shows }) {
    await click("[name=zoom]");
    await shows(".span", /^Steps 0 to 2,015$/);
  },
  async playground({ click, run, shows, type }) {
    await type("[data-kind=trapped] [name=only]", "not crosses");
    await shows("[data-remake=command] code", /not crosses/);
    // A file is caught on its way out, since a driver cannot read what its browser saves.
    await run(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = await (await fetch(this.href)).text();
        document.title = this.download;
      };
    });
    const save = async (format) => {
      await click(`[data-format=${format}]`);
      await shows("title", new RegExp(`^trapped.${format}$`));
      return run(() => window.saved);
    };
    assert.equal(await save("svg"), knightgen("trapped", "--only=not crosses", "--format=svg"));
    assert.equal((await save("png")).slice(1, 4), "PNG");
  },
};

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const page = await open(t, browser);
    for (const [place, site] of Object.entries({ host: await host(FIXTURE), disk: `${pathToFileURL(FIXTURE)}/` }))
      for (const [widget, use] of Object.entries(USES))
        await t.test(`${widget}, from ${place}`, () => page.goTo(`${site}${widget}.html`).then(() => use(page)));
    await t.test("the introduction", async () => {
      await page.goTo(`${await host(SHIPPED)}start.html`);
      await page.click("[name=next]");
      await page.shows(".progress p", /^Step 2 of/);
    });
  });
}
