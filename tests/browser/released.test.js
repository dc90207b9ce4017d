// A project may have copied out any released script, which must work beside today's others.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { button, goTo, shows, square, visit } from "./browser.js";
import { FIXTURE, REPOSITORY, host, knightgen } from "./sites.js";

const site = await host(FIXTURE);
const tar = (...words) =>
  execFileSync("tar", ["-f", "tests/released/templates.tar.gz", ...words], { cwd: REPOSITORY, encoding: "utf8" });
const released = (name) => ({ contentType: "text/javascript", body: tar("-xzO", `templates/assets/${name}`) });

test("search works with a released script", async (t) => {
  for (const name of ["masthead.js", "search.js"]) {
    const prepare = (page) => page.route(`**/assets/${name}`, (route) => route.fulfill(released(name)));
    const page = await visit(t, `${site}index.html`, { prepare });
    await button(page, "Search").click();
    await page.getByRole("searchbox").fill("échiquier");
    await shows(page.locator(".search li").first(), /^Prose/);
  }
});

/** A little use of the widgets whose scripts lean most on each other. */
const USES = {
  async explorer(page) {
    await square(page, 10).dispatchEvent("click");
    await shows(page.locator(".status"), /the smallest is 12/);
  },
  async game(page) {
    await page.locator("[name=start]").dispatchEvent("click");
    for (const name of ["b3", "d4", "c2", "e3"]) await square(page, name).dispatchEvent("click");
    await page.locator("[name=help]").dispatchEvent("click");
    await shows(page.locator(".status"), /Go back \d|Undo a move/);
  },
};

test("today's scripts work in the released templates", async (t) => {
  const project = mkdtempSync(join(tmpdir(), "knightgen-"));
  t.after(() => rmSync(project, { recursive: true }));
  cpSync(join(REPOSITORY, "tests/browser/fixture"), project, { recursive: true });
  tar("-xz", "-C", project, "templates/play");
  knightgen("build", project);
  const copied = await host(join(project, "output"));
  const page = await visit(t, `${copied}index.html`);
  for (const widget of ["explorer", "warnsdorff", "game", "moves", "experiment"]) {
    await goTo(page, `${copied}${widget}.html`);
    await USES[widget]?.(page);
  }
});

test("each widget works with any one of its scripts as released", async (t) => {
  const known = tar("-tz").split("\n");
  const page = await visit(t, `${site}index.html`);
  for (const widget of ["explorer", "warnsdorff", "game", "moves", "experiment"]) {
    await page.goto(`${site}${widget}.html`);
    const loaded = await page.evaluate(() => [...document.scripts].map(({ src }) => src.split("/assets/")[1]));
    const names = loaded.filter((name) => known.includes(`templates/assets/${name}`));
    assert.ok(names.length > 4, widget);
    for (const name of names.filter((name) => name.startsWith("play/"))) {
      await page.route(`**/assets/${name}`, (route) => route.fulfill(released(name)), { times: 1 });
      await goTo(page, `${site}${widget}.html`);
      await USES[widget]?.(page);
    }
  }
});

test("a project's copy of a script that the engine has replaced is still the one that runs", async (t) => {
  const project = mkdtempSync(join(tmpdir(), "knightgen-"));
  t.after(() => rmSync(project, { recursive: true }));
  cpSync(join(REPOSITORY, "tests/browser/fixture"), project, { recursive: true });
  const folder = join(project, "templates/assets/play");
  const copied = await host(join(project, "output"));
  for (const copies of [
    { explorer: "explorer", warnsdorff: "warnsdorff", game: "game", experiment: "experiment" },
    { explorer: "walk", warnsdorff: "warnsdorff-rule", game: "adviser" },
  ]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const name of Object.values(copies))
      writeFileSync(join(folder, `${name}.js`), `${released(`play/${name}.js`).body}window.edited = "${name}";`);
    knightgen("build", project);
    const page = await visit(t, `${copied}index.html`);
    for (const [widget, name] of Object.entries(copies)) {
      await goTo(page, `${copied}${widget}.html`);
      assert.equal(await page.evaluate(() => window.edited), name);
      await USES[widget]?.(page);
    }
  }
});
