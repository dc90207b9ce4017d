// Help, warnings and the keeping of a game.
/* global Engine, Journey */
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, button, settled, shows, square, squaresThatLook, visit } from "./browser.js";
import { FIXTURE, host, solve, squareName } from "./sites.js";

const site = await host(FIXTURE);
const status = (scope) => scope.locator(".status");
const moves = (scope) => scope.locator("[data-tally=moves]").textContent();

async function play(page, size, squares) {
  await page.getByRole("combobox", { name: "Board" }).selectOption(size);
  for (const name of squares) await square(page, name).dispatchEvent("click");
}

/**
 * Runs in the page. Makes random legal moves, then does only what Help's words say, going back by
 * its button or by Undo. Gives the path as the player knows it, and how often Help went back.
 */
async function wanderThenObey([seed, count]) {
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const press = async (name) => {
    document.querySelector(`[name=${name}]`).click();
    while (document.querySelector("[aria-busy=true]")) await new Promise((later) => setTimeout(later));
  };
  const said = () => document.querySelector(".status").textContent;
  const names = (selector) => [...document.querySelectorAll(selector)].map(({ ariaLabel }) => ariaLabel.split(",")[0]);
  const path = [];
  const moveTo = (name) => {
    path.push(name);
    document.querySelector(`[aria-label="${name}"], [aria-label^="${name},"]`).click();
  };
  press("start");
  let choices = names("[role=gridcell]:not([data-look=hole])");
  for (let left = 1 + below(count); left > 0 && choices.length > 0; left--) {
    moveTo(choices[below(choices.length)]);
    choices = names("[aria-label*='legal move']");
  }
  let retreats = 0;
  for (let asked = 0; asked <= count + 1 && !said().startsWith("You did it"); asked++) {
    await press("help");
    const back = /Go back (?:(\d+) moves?, to (\w+)|to the empty board)/.exec(said());
    if (!back) {
      moveTo(/^(?:Try|Start on) (\w+)/.exec(said())[1]);
      continue;
    }
    retreats++;
    const undone = path.splice(back[1] ? -back[1] : 0);
    if (path.at(-1) !== back[2]) throw new Error(`${said()} But that leads to ${path.at(-1)}.`);
    if (below(2)) await press("help");
    else undone.forEach(() => press("undo"));
  }
  return { path, retreats, ending: said() };
}

function isLeap(from, to) {
  return Math.abs((from.charCodeAt(0) - to.charCodeAt(0)) * (from.slice(1) - to.slice(1))) === 2;
}

/**
 * Runs in the page, and draws nothing, so it can play many games: one from each start that can work, or from every seventh of many,
 * and `games` more that begin with random moves. Gives the paths that they end with.
 */
async function wanderThenTakeAdvice([board, closed, games]) {
  let seed = board.rows * board.columns;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const [engine, paths] = [new Engine(document.querySelector(".play")), []];
  const starts = new Journey(board).isFree.flatMap((isFree, square) => (isFree && !board.faults[square] ? square : []));
  for (let game = 0; game < starts.length + games; game += starts.length > 50 && game < starts.length ? 7 : 1) {
    const journey = new Journey(board);
    let choices = game < starts.length ? [starts[game]] : starts;
    for (let left = game < starts.length ? 1 : 1 + below(journey.squareCount >> 1); left > 0 && choices.length > 0; left--) {
      journey.visit(choices[below(choices.length)]);
      choices = journey.choices();
    }
    const plan = board.tours[journey.path[0]] ? [journey.path[0]] : [];
    for (const digit of board.tours[journey.path[0]] ?? "")
      plan.push(plan.at(-1) + board.leaps[digit][1] * board.columns + board.leaps[digit][0]);
    const advice = { path: journey.path, plan, clues: {} };
    const isWon = () => (closed ? journey.isClosed : journey.squaresLeft === 0);
    for (let asked = 0; asked <= journey.squareCount && !isWon(); asked++) {
      const answer = await engine.ask({ kind: "tour", settings: { ...board.settings, closed }, question: { advice } });
      advice.plan = answer.plan;
      if (answer.advice.go_back) journey.rewind(answer.advice.go_back.keep);
      else journey.visit(answer.advice.move_to);
    }
    paths.push(journey.path);
  }
  return paths;
}

function assertTour(path, count, closed) {
  assert.deepEqual([path.length, new Set(path).size], [count, count], String(path));
  assert.ok(
    path.every((name, step) => (step === 0 && !closed) || isLeap(path.at(step - 1), name)),
    String(path),
  );
}

for (const game of ["chessboard", "closed", "holed", "narrow"]) {
  test(`after any legal moves, obeying Help wins the ${game} game, going back at most once`, async (t) => {
    const page = await visit(t, `${site}embed/${game}-game.html`, { reducedMotion: "reduce" });
    const { boards, closed, chosen } = JSON.parse(await page.locator(".play").getAttribute("data-setup"));
    let retreatsInAll = 0;
    for (const [index, board] of boards.entries()) {
      const { rows, columns, holes } = board;
      // The other boards of these two are the chessboard game's.
      if (["holed", "narrow"].includes(game) && index !== chosen) continue;
      await page.getByRole("combobox", { name: "Board" }).selectOption({ index });
      const count = rows * columns - holes.length;
      for (const path of await page.evaluate(wanderThenTakeAdvice, [board, closed, count > 40 ? 10 : 50])) {
        const names = path.map((square) => squareName(square, columns));
        assertTour(names, count, closed);
      }
      for (let trial = 1; trial <= (count > 40 ? 2 : 4); trial++) {
        const { path, retreats, ending } = await page.evaluate(wanderThenObey, [trial * 7919 + count, count]);
        const story = `${rows}x${columns}, trial ${trial}: ${path}`;
        assert.match(ending, /^You did it/, story);
        assertTour(path, count, closed);
        assert.ok(retreats <= 1, story);
        retreatsInAll += retreats;
      }
    }
    assert.ok(retreatsInAll > 0);
  });
}

test("Help says how far back to go, and offers to go there", async (t) => {
  const page = await visit(t, `${site}game.html`, PHONE);
  const path = ["f6", "d5", "c3", "a4", "b2", "d1"];
  await play(page, "6 × 6", path);
  await button(page, "Help").dblclick();
  await settled(page);
  assert.equal(await moves(page), "5");
  const [, count, name] = /Go back (\d+) moves?, to (\w+)\./.exec(await status(page).textContent());
  assert.equal(name, path[5 - count]);
  assert.deepEqual(await squaresThatLook(page, "chosen"), [name]);
  await assertAccessible(page);
  await button(page, "Go back").tap();
  assert.equal(await moves(page), String(5 - count));
  await shows(status(page), /^Try \w+: .* The tour can be finished from there\.$/);
});

test("a closed game warns that the way home is gone, until that is undone", async (t) => {
  const page = await visit(t, `${site}embed/closed-game.html`);
  await play(page, "6 × 6", ["a1", "b3", "c1", "d3", "e1", "c2"]);
  for (const act of [
    () => square(page, "f6").click(),
    () => page.getByLabel("Show onward moves").uncheck(),
    () => button(page, "Help").click(),
    () => square(page, "e3").click(),
    () => page.reload(),
    () => button(page, "Undo").click(),
  ]) {
    await act();
    await settled(page);
    assert.match(await status(page).textContent(), /^[^!]*\. No way back to a1 is left, so the tour cannot close\.$/);
  }
  await button(page, "Undo").click();
  assert.doesNotMatch(await status(page).textContent(), /No way back/);
});

test("a tap on the board starts the game, and a double click is one move", async (t) => {
  const page = await visit(t, `${site}game.html`, PHONE);
  await square(page, "a1").tap();
  assert.deepEqual(await squaresThatLook(page, "open"), ["b3", "c2"]);
  await square(page, "b3").dblclick();
  assert.match(await status(page).textContent(), /^On b3\./);
  assert.equal(await moves(page), "1");
});

test("a reload keeps each game of a page, and a win stays a win", async (t) => {
  const page = await visit(t, `${site}games.html`);
  const [closed, holed] = [page.locator("#closed-game"), page.locator("#holed-game")];
  await play(closed, "8 × 8", ["h8", "g6"]);
  await play(holed, "5 × 5", solve("tour", { size: 5 }).path);
  await button(holed, "End Game").click();
  assert.match(await status(holed).textContent(), /^You did it/);
  await page.reload();
  assert.match(await status(holed).textContent(), /^You did it/);
  assert.match(await status(closed).textContent(), /^On g6\./);
  await button(closed, "Undo").click();
  assert.match(await status(closed).textContent(), /^On h8\./);
});

test("the game works where storage is refused", async (t) => {
  const refuse = () => Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("refused") });
  const page = await visit(t, `${site}game.html`, { prepare: (page) => page.addInitScript(refuse) });
  await square(page, "d4").click();
  await shows(status(page), /^On d4\./);
});
