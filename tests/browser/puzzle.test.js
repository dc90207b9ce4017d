// The game, on a puzzle and on a torus.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, shows, square, visit } from "./browser.js";
import { FIXTURE, host, solve } from "./sites.js";

const site = await host(FIXTURE);
const said = (page) => page.locator(".status").textContent();

test("a puzzle shows its clues, refuses a square that breaks one, and is won by its answer", async (t) => {
  const { path, puzzle } = solve("tour", { size: 5, difficulty: "medium" });
  const page = await visit(t, `${site}puzzle.html`);
  const shown = await page.locator("[role=gridcell]").allTextContents();
  assert.equal(shown.map((text) => text || ".").join(" "), puzzle.join(" "));
  await square(page, path.at(-1)).click();
  assert.match(await said(page), /^The clues do not allow number 1 on/);
  for (const name of path.slice(0, 10)) await square(page, name).click();
  await button(page, "Help").click();
  await shows(page.locator(".status"), new RegExp(`^Try ${path[10]}:`));
  for (const name of path.slice(10)) await square(page, name).click();
  assert.match(await said(page), /^You did it/);
});

test("a move across a seam is legal, and is drawn in two halves", async (t) => {
  const page = await visit(t, `${site}torus.html`);
  for (const name of ["a1", "e3"]) await square(page, name).click();
  assert.equal(await page.locator(".trail path").getAttribute("d"), "M0,4L-1,2M5,4L4,2");
});
