import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, button, settled, shows, square, squaresThatLook, visit } from "./browser.js";
import { FIXTURE, host, solve, squareName } from "./sites.js";

const site = await host(FIXTURE);
const status = (scope) => scope.locator(".status");
const moves = (scope) => scope.locator("[data-tally=moves]").textContent();

async function play(page, size, squares) {
  await page.getByRole("combobox", { name: "Board" }).selectOption(size);
  await page.locator("[name=start]").click();
  // Clicked from within the page, which is many times quicker for a long game.
  await page.evaluate(
    (names) => names.forEach((name) => document.querySelector(`[role=gridcell][aria-label^=${name}]`).click()),
    squares,
  );
}

test("the demonstration shows the counts, plays to the end, and starts again anywhere", async (t) => {
  const page = await visit(t, `${site}warnsdorff.html`, PHONE);
  assert.equal(await square(page, "c2").textContent(), "5");
  await shows(status(page), /^On a1\. 2 squares tie on 5 onward moves, and the tie-break picks c2\./);
  await page.getByLabel("Speed").selectOption("30");
  await button(page, "Play").tap();
  await shows(status(page), new RegExp(`^Finished on ${solve("tour", { method: "warnsdorff" }).end},`));

  await square(page, "d4").tap();
  await page.getByLabel("Tie-break").selectOption("roth");
  await settled(page);
  await page.getByRole("slider").fill("30");
  const { path } = solve("tour", { method: "warnsdorff", start: "d4", tie_break: "roth" });
  assert.deepEqual(await squaresThatLook(page, "chosen"), [path[31]]);
  await assertAccessible(page);
});

test("the demonstration says when the rule gets stuck", async (t) => {
  const page = await visit(t, `${site}warnsdorff.html`);
  const { members } = solve("tour", { method: "warnsdorff", vary: "start=a1..h8" });
  const { path, end } = members.find(({ outcome }) => outcome === "stuck");
  await square(page, path[0]).click();
  await settled(page);
  await button(page, "Jump to the end").click();
  await shows(status(page), new RegExp(`^Stuck on ${end}, with ${64 - path.length} square`));
  assert.equal((await squaresThatLook(page, "lost")).length, 64 - path.length);
});

test("the game is won by following Help, with the keyboard alone", async (t) => {
  const page = await visit(t, `${site}embed/chessboard-game.html`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => key === "Enter" && settled(page));
  };
  await press("Tab", "Tab", "Enter", "ArrowRight", "ArrowUp", "ArrowUp", "Enter");
  await shows(status(page), /^On b3\./);
  for (let move = 0; move < 63; move++) await press("Tab", "Tab", "Tab", "Enter", "Enter");
  await shows(status(page), /^You did it!/);
  assert.equal(await moves(page), "63");
});

test("the game lights legal moves, refuses others, explains, undoes, ends and restarts", async (t) => {
  const page = await visit(t, `${site}game.html`, PHONE);
  await button(page, "Start Game").tap();
  await square(page, "a1").tap();
  assert.deepEqual(await squaresThatLook(page, "open"), ["b3", "c2"]);
  await square(page, "h8").tap();
  await shows(status(page), /h8 is not a move away from a1/);
  await square(page, "b3").tap();
  await square(page, "a1").tap();
  await shows(status(page), /a1 is already visited/);
  assert.equal(await moves(page), "1");

  await button(page, "Help").tap();
  await shows(status(page), /^Try (a5|c1): it ties for the fewest onward moves, 3\. The tour can be finished/);
  await assertAccessible(page);
  assert.equal(await square(page, "d4").textContent(), "7");
  await page.getByLabel("Show onward moves").uncheck();
  assert.equal(await square(page, "d4").textContent(), "");

  await button(page, "Undo").tap();
  assert.equal(await moves(page), "0");
  await button(page, "Restart").tap();
  await shows(status(page), /^Place the knight/);
  await square(page, "d4").tap();
  await button(page, "End Game").tap();
  await shows(status(page), /^Game over: you visited 1 of 64 squares/);
  assert.ok(await button(page, "Help").isDisabled());
});

test("the game says what has gone wrong, and whether a tour is closed", async (t) => {
  const page = await visit(t, `${site}game.html`);
  await play(page, "7 × 7", ["b1"]);
  assert.equal(
    await status(page).textContent(),
    `This start cannot work. ${solve("tour", { size: 7, start: "b1" }).reason}`,
  );

  await play(page, "8 × 8", ["b3", "d4", "c2", "e3"]);
  await shows(status(page), /a1 is cut off/);
  assert.deepEqual(await squaresThatLook(page, "lost"), ["a1"]);
  await button(page, "Help").click();
  await shows(status(page), /^Go back 2 moves, to d4\. Square a1 is cut off/);

  await play(page, "8 × 8", ["b3", "d4", "c2", "a1"]);
  await shows(status(page), /stuck on a1, with 60 squares left/);
  await play(page, "5 × 5", solve("tour", { size: 5 }).path);
  await shows(status(page), /^You did it! The tour is open/);
  await play(page, "6 × 6", solve("tour", { size: 6, closed: true }).path);
  await shows(status(page), /^You did it! The tour is closed/);
});

test("an open tour does not win a game that asks for a closed one", async (t) => {
  const page = await visit(t, `${site}embed/closed-game.html`);
  assert.deepEqual(await page.getByRole("option").allTextContents(), ["6 × 6", "8 × 8", "10 × 10"]);
  const { members } = solve("tour", { size: 6, method: "warnsdorff", vary: "start=a1..f6" });
  await play(page, "6 × 6", members.find(({ outcome, closed }) => outcome === "complete" && !closed).path);
  await shows(status(page), /but the tour is open/);
});

for (const game of ["chessboard", "closed", "holed", "narrow"]) {
  test(`the ${game} game knows which starts can work, on each of its boards`, async (t) => {
    const page = await visit(t, `${site}embed/${game}-game.html`);
    const { boards, closed } = JSON.parse(await page.locator(".play").getAttribute("data-setup"));
    for (const board of boards) {
      const { rows, columns, holes } = board;
      const name = (square) => squareName(square, columns);
      const starts = [...Array(rows * columns).keys()].filter((square) => !holes.includes(square));
      const settings = { size: `${rows}x${columns}`, holes: holes.map(name), closed };
      const { members } = solve("tour", { ...settings, vary: `start=${starts.map(name)}` });
      const workable = starts.filter((_, at) => members[at].outcome === "complete");
      assert.ok(workable.length > 0);
      assert.deepEqual(
        Object.keys(board.faults).map(Number),
        starts.filter((start) => !workable.includes(start)),
      );
    }
  });
}
