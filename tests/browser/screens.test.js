// Boards, the introduction and the worksheet, on screens of every shape and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, button, eventually, goTo, shows, sidewaysScroll, visit } from "./browser.js";
import { FIXTURE, SHIPPED, host } from "./sites.js";

const [site, shipped] = [await host(FIXTURE), await host(SHIPPED)];
const screen = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** The top and bottom of all that `locator` shows. */
async function extent(locator) {
  const boxes = await locator
    .filter({ visible: true })
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 0);
  return [Math.min(...boxes.map(({ top }) => top)), Math.max(...boxes.map(({ bottom }) => bottom))];
}

test("on a phone held sideways, each board is in view together with its controls", async (t) => {
  const page = await visit(t, `${site}index.html`, PHONE);
  for (const name of ["explorer", "warnsdorff", "game", "moves", "experiment"]) {
    await goTo(page, `${site}${name}.html`);
    for (const [width, height] of [[568, 320], [667, 331], [740, 360], [932, 430]]) {
      await page.setViewportSize({ width, height });
      const widget = page.locator(".play").first();
      const [top, bottom] = await extent(widget.locator(".squares, .panel, .histogram"));
      assert.ok(bottom - top <= height, `${name} at ${width}x${height} takes ${bottom - top}`);
      assert.equal(await sidewaysScroll(page), 0, `${name} at ${width}x${height}`);
    }
    await assertAccessible(page);
  }
});

test("the introduction draws one L, and then all eight", async (t) => {
  const page = await visit(t, `${shipped}start.html`);
  /** Where each drawn route turns and ends, in squares from the knight. */
  const routes = () =>
    page.locator("section:not(.is-away) .route").evaluateAll((paths) =>
      paths.map((path) => {
        const toBoard = path.ownerSVGElement.getScreenCTM().inverse().multiply(path.getScreenCTM());
        const squares = [...Array(20).keys()].map((at) => {
          const { x, y } = path.getPointAtLength(((at + 1) / 20) * path.getTotalLength());
          const point = new DOMPoint(x, y).matrixTransform(toBoard);
          return `${Math.round(point.x / 100)},${-Math.round(point.y / 100)}`;
        });
        return [...new Set(squares)].filter((square) => square !== "0,0");
      }),
    );
  assert.deepEqual(await routes(), [["0,1", "0,2", "1,2"]]);
  await button(page, "Next").click();
  const ends = (await routes()).map((squares) => squares[2]);
  assert.deepEqual(ends.sort(), ["-1,-2", "-1,2", "-2,-1", "-2,1", "1,-2", "1,2", "2,-1", "2,1"]);
});

for (const [width, height] of [[360, 640], [390, 844], [667, 331], [768, 1024], [1280, 720], [1440, 1100]]) {
  test(`at ${width}x${height}, each step of the introduction is in view, and the buttons stay put`, async (t) => {
    const page = await visit(t, `${shipped}start.html`, screen(width, height));
    const [back, next] = [await button(page, "Back").boundingBox(), await button(page, "Next").boundingBox()];
    while (await button(page, "Next").isVisible()) {
      const step = await page.locator(".progress p").textContent();
      const [top, bottom] = await extent(page.locator(".wizard > section > *"));
      assert.ok(top >= 0 && bottom <= next.y, `${step} is from ${top} to ${bottom}, and Next at ${next.y}`);
      assert.deepEqual(await button(page, "Next").boundingBox(), next, step);
      await page.touchscreen.tap(next.x + 20, next.y + 20);
      await shows(page.locator(".progress p"), new RegExp(`^(?!${step})`));
    }
    assert.deepEqual(await button(page, "Back").boundingBox(), back);
    const [top, bottom] = await extent(page.getByRole("grid"));
    assert.ok(top >= 0 && bottom <= back.y, `the board is from ${top} to ${bottom}`);
  });
}

test("a link to a step shows all of it, with the buttons in their place", async (t) => {
  const page = await visit(t, `${shipped}start.html#some-boards-have-no-edge`, screen(360, 640));
  await eventually(async () => assert.ok((await extent(page.locator(".progress")))[0] >= 0));
  const next = await button(page, "Next").boundingBox();
  await button(page, "Next").tap();
  assert.deepEqual(await button(page, "Next").boundingBox(), next);
});

test("the browser's Back goes back a step, and the last step's words fit any number of moves", async (t) => {
  const page = await visit(t, `${shipped}start.html`, PHONE);
  const progress = page.locator(".progress p");
  await button(page, "Next").tap();
  await button(page, "Skip").tap();
  await page.getByLabel("3", { exact: true }).check();
  await shows(page.locator(".status"), /in exactly 3 moves/);
  const text = await page.locator(".wizard > section").last().innerText();
  assert.doesNotMatch(text, /\bturns\b/i);
  assert.deepEqual(text.match(/\d+ moves?/g), ["3 moves"]);
  await page.goBack();
  await shows(progress, /^Step 2 of/);
  await page.goBack();
  await shows(progress, /^Step 1 of/);
});

/** Every tour from a1 of the board with 3 ranks and 4 files. */
function smallTours(path = ["a1"]) {
  if (path.length === 12) return [path];
  const here = path.at(-1);
  return [..."abcd"]
    .flatMap((file) => [1, 2, 3].map((rank) => file + rank))
    .filter((to) => !path.includes(to) && Math.abs((to.charCodeAt(0) - here.charCodeAt(0)) * (to[1] - here[1])) === 2)
    .flatMap((to) => smallTours([...path, to]));
}

test("the worksheet marks a1, gives every answer to puzzle 2, and prints on two sheets", async (t) => {
  const page = await visit(t, `${shipped}worksheet.html`);
  const puzzles = page.locator(".prose > .sheet > div");
  assert.doesNotMatch((await puzzles.allInnerTexts()).join(), /every other/i);
  const drawing = async (image) => (await page.request.get(await image.evaluate(({ src }) => src))).text();
  for (const at of [0, 1]) assert.match(await drawing(puzzles.nth(at).locator("picture img")), /--highlight a1/);

  const ends = smallTours().map((tour) => tour.at(-1));
  const answer = page.locator(".fold .sheet > div").nth(1);
  assert.deepEqual((await answer.locator("p").first().textContent()).match(/[a-d]\d/g).sort(), ends.sort());
  assert.equal(await answer.locator("picture").count(), ends.length);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }
});
