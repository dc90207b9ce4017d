import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertAccessible, button, eventually, shows, visit } from "./browser.js";
import { FIXTURE, host, solve } from "./sites.js";

const site = await host(FIXTURE);
const numbersIn = async (locator) => (await locator.textContent()).replaceAll(",", "").match(/\d+/g).map(Number);
const pixels = (canvas) => canvas.evaluate((element) => element.toDataURL());

async function wake(figure) {
  await button(figure, "Zoom and read values").click();
  await shows(figure.locator(".span"), /^Steps/);
  return { canvas: figure.locator("canvas"), span: () => numbersIn(figure.locator(".span")) };
}

test("a chart loads its values only when asked, and then zooms, pans, reads and resets", async (t) => {
  const asked = [];
  const page = await visit(t, `${site}charts.html`, {
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  assert.deepEqual(
    asked.filter((url) => /values|graph/.test(url)),
    [],
  );
  const figure = page.locator("#walk");
  const room = await figure.boundingBox();
  const { canvas, span } = await wake(figure);
  assert.deepEqual(await figure.boundingBox(), room);
  assert.deepEqual(await span(), [0, 2015]);

  await button(figure, "Zoom in").click();
  assert.deepEqual(await span(), [504, 1511]);
  await canvas.hover({ position: { x: 400, y: 200 } });
  await page.mouse.wheel(0, -120);
  await eventually(async () => assert.ok((await span())[0] > 504));
  const [from] = await span();
  await canvas.dragTo(canvas, { sourcePosition: { x: 400, y: 200 }, targetPosition: { x: 200, y: 200 } });
  assert.ok((await span())[0] > from + 100);

  await canvas.hover({ position: { x: 300, y: 100 } });
  const [step, value] = await numbersIn(figure.locator(".readout"));
  assert.equal(value, solve("trapped", {}).path[step]);
  await button(figure, "Reset").click();
  assert.deepEqual(await span(), [0, 2015]);

  const light = await pixels(canvas);
  await button(page, "Dark theme").click();
  assert.notEqual(await pixels(canvas), light);
});

test("two fingers zoom a chart", async (t) => {
  const page = await visit(t, `${site}problems/classic.html`, PHONE);
  const { canvas, span } = await wake(page.locator("#classic-chart"));
  const { x, y } = await canvas.boundingBox();
  const screen = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 20],
    ["touchMove", 50],
    ["touchMove", 90],
  ]) {
    const touchPoints = [-gap, gap].map((offset, id) => ({ id, x: x + 180 + offset, y: y + 100 }));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await eventually(async () => assert.ok((await span()).reduce((from, to) => to - from) < 1000));
});

test("a tour's chart and a family's overlay are read by keyboard, from disk", async (t) => {
  const page = await visit(t, `${pathToFileURL(FIXTURE)}/charts.html`, PHONE);
  const [tour, both] = [page.locator("#tour"), page.locator("#both")];
  const { span } = await wake(tour);
  assert.deepEqual(await span(), [10, 40]);
  for (const key of ["Home", "ArrowRight", "+"]) await page.keyboard.press(key);
  const [file, rank] = solve("tour", { method: "warnsdorff" }).path[11];
  assert.deepEqual(await numbersIn(tour.locator(".readout")), [11, 8 * (rank - 1) + "abcdefgh".indexOf(file) + 1]);
  assert.deepEqual(await span(), [11, 25]);

  await wake(both);
  assert.deepEqual(await both.getByRole("listitem").allTextContents(), ["knight", "camel"]);
  for (const key of ["ArrowDown", "End"]) await page.keyboard.press(key);
  await shows(both.locator(".readout"), new RegExp(`square ${solve("trapped", { piece: "camel" }).end} \\(camel\\)`));
  await assertAccessible(page);
});

test("the experiment fills its histogram, and its mean nears the true one", async (t) => {
  const page = await visit(t, `${site}embed/small-experiment.html`, PHONE);
  const tally = async (name) => Number((await page.locator(`[data-tally=${name}]`).textContent()).replace(",", ""));
  await button(page, "One attempt").tap();
  await shows(page.getByRole("status"), /^Stuck on/);
  await button(page, "Find one tour").tap();
  await shows(page.getByRole("status"), /^1 tour found/);
  const before = await pixels(page.locator("canvas"));
  for (let batch = 1; batch <= 5; batch++) {
    await button(page, "Run 20 times").tap();
    await shows(page.getByRole("status"), new RegExp(`^${20 * batch + 1} tours found`));
  }
  assert.notEqual(await pixels(page.locator("canvas")), before);
  const { mean, sd } = solve("odds", { size: 5, runs: 0 }).exact;
  assert.equal(await tally("expected"), Number(mean.toFixed(1)));
  assert.ok(Math.abs((await tally("mean")) - mean) < (3 * sd) / Math.sqrt(101));
  await assertAccessible(page);

  await page.getByRole("combobox").selectOption("3 × 4");
  assert.equal(await tally("attempts"), 0);
  assert.equal(await tally("expected"), solve("odds", { size: "3x4", runs: 0 }).exact.mean);
});

test("the experiment can be paused, and says when runs give up", async (t) => {
  const page = await visit(t, `${site}experiment.html`);
  const [small, hasty] = [page.locator("#small-experiment"), page.locator("#hasty-experiment")];
  // One task, so that the batch cannot end between the presses.
  await button(small, "Run 20 times").evaluate((batch) => [1, 2].forEach(() => batch.click()));
  await shows(small.getByRole("status"), /^Paused, with 20 runs to go\. 0 tours found/);

  await button(hasty, "Run 3 times").click();
  const { attempts, sample } = solve("odds", { size: 5, runs: 3, max_attempts: 400 });
  const total = attempts.reduce((sum, run) => sum + (run ?? 400), 0).toLocaleString("en-GB");
  assert.ok(sample.gave_up > 0);
  await shows(hasty.getByRole("status"), new RegExp(` in ${total} attempts\\. ${sample.gave_up} runs? gave up after 400 attempts`));
});

test("the experiment makes the runs that the command makes from its seed", async (t) => {
  const page = await visit(t, `${site}embed/small-experiment.html`);
  const { attempts } = solve("odds", { size: 5, runs: 20, seed: 7 });
  const [total, last] = [attempts.reduce((a, b) => a + b), attempts.at(-1)].map((it) => it.toLocaleString("en-GB"));
  await button(page, "Run 20 times").click();
  await shows(page.getByRole("status"), new RegExp(`^20 tours found in ${total} attempts\\. The last took ${last} `));
});
