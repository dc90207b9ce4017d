// The playground, from start to end.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, assertAccessible, assertLightOnScript, button, eventually, goTo, settled, shows, visit } from "./browser.js";
import { BINARY, FIXTURE, SHIPPED, host, knightgen, solve } from "./sites.js";

const site = await host(FIXTURE);
const PAGE = `${site}playground.html`;
const headline = (page) => page.locator(".headline");
const field = (page, name) => page.locator(`[name=${name}]:enabled`);
const remake = (page, name) => page.locator(`[data-remake=${name}] code`).textContent();
const shownSvg = (page) => page.locator(".canvas > img").evaluate(async ({ src }) => (await fetch(src)).text());
const shapes = (svg) => svg.replace(/<metadata>.*<\/metadata>/s, "");

async function downloaded(page, format, press = (it) => it.click()) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, `Download ${format}`))]);
  return readFileSync(await download.path());
}

function folder(t) {
  const made = mkdtempSync(join(tmpdir(), "knightgen-"));
  t.after(() => rmSync(made, { recursive: true }));
  return made;
}

test("by touch: an example, a rule, a view, a shape, a pasted tour, and the files", async (t) => {
  const page = await visit(t, PAGE, PHONE);
  await shows(headline(page), /trapped on square 2084/);
  await assertLightOnScript(page);
  await page.getByRole("link", { name: "Red and black knights" }).tap();
  await shows(headline(page), /100,000/);

  await page.getByRole("radio", { name: "Walk" }).tap();
  await button(page, "not crosses").tap();
  await shows(headline(page), new RegExp(`square ${solve("trapped", { only: "not crosses" }).end} `));
  await page.locator(".views [value=chart]").tap();
  await settled(page);
  assert.equal(new URL(page.url()).hash, "#kind=trapped&only=not+crosses&view=chart");
  await assertAccessible(page);

  await page.getByRole("radio", { name: "Tour" }).tap();
  await page.getByText("Draw your own board").filter({ visible: true }).tap();
  await button(page, "Start from nothing").tap();
  for (const row of [5, 6, 7])
    for (const column of [3, 4, 5, 6]) await page.getByRole("gridcell", { name: `Column ${column}, row ${row}` }).tap();
  await settled(page);
  assert.equal(await field(page, "shape").inputValue(), "xxxx\nxxxx\nxxxx");
  assert.equal(await page.getByRole("gridcell", { name: "Column 3, row 5" }).getAttribute("aria-selected"), "true");
  const tap = (it) => it.tap();
  assert.deepEqual(JSON.parse(await downloaded(page, "JSON", tap)).path, solve("tour", { size: "3x4" }).path);
  await assertAccessible(page);

  await page.getByText("Check your own tour").tap();
  await field(page, "given").fill("a1 b3 c1 d4");
  await shows(headline(page), /c1.*d4/);
  const png = await downloaded(page, "PNG", tap);
  const [, width] = /width="([\d.]+)"/.exec(await downloaded(page, "SVG", tap));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", Math.round(2 * width)]);
  assert.ok(png.length > 5000);
});

test("by keyboard: an example, a kind, a setting, a shape, a view, a file and the link", async (t) => {
  const page = await visit(t, PAGE, { permissions: ["clipboard-read", "clipboard-write"] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
  };
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${target}`);
      await page.keyboard.press(key);
    }
  };
  await tabTo(page.getByRole("link", { name: "A pinwheel" }));
  await press("Enter");
  await shows(headline(page), /100 squares/);
  await tabTo(page.getByRole("radio", { name: "Tour" }));
  await press("ArrowRight", "ArrowRight");
  await shows(headline(page), /1,728/);
  await tabTo(field(page, "size"));
  await page.keyboard.type("3x4");
  await press("Enter");
  await shows(headline(page), /\b16\b/);
  await press("Shift+Tab");
  await tabTo(page.getByRole("radio", { name: "Count" }), "Shift+Tab");
  await press("ArrowRight");
  await tabTo(page.getByText("Draw your own board").filter({ visible: true }));
  await press("Enter", "Tab", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Space");
  assert.match(await field(page, "shape").inputValue(), /^(x{8}\n){7}\.x{7}$/);
  await tabTo(page.locator(".views :checked"), "Shift+Tab");
  await press("ArrowRight", "Tab", "Enter");
  await shows(page.locator("[name=link]"), /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  await tabTo(button(page, "Download SVG"));
  assert.equal(String(await downloaded(page, "SVG", () => press("Enter"))), await shownSvg(page));
  assert.match(page.url(), /kind=reach&shape=.*&view=distances$/);
});

test("the link, the command and the TOML each make the figure that is downloaded", async (t) => {
  const page = await visit(t, `${PAGE}#kind=tour&shape=xxxxx%0Axxxxx%0Axxxxx%0Axxxxx%0Axxxx&view=numbers`);
  await page.getByText("Title, labels and size").click();
  await field(page, "title").fill(`It's "$HOME" \\ <b>`);
  await field(page, "highlight").fill("b1=One, two\nc2=Three");
  await field(page, "key").uncheck();
  await page.getByText("Colours and style").click();
  await field(page, "ramp").fill("#003f5c, #ffa600");
  await field(page, "palette").selectOption("greyscale");
  await settled(page);
  const [svg, cwd] = [String(await downloaded(page, "SVG")), folder(t)];
  assert.match(svg, /One, two/);

  execFileSync("sh", ["-c", `knightgen() { "$0" "$@"; }; ${await remake(page, "command")}`, BINARY], { cwd, stdio: "pipe" });
  assert.equal(readFileSync(join(cwd, "figure.svg"), "utf8"), svg);
  writeFileSync(join(cwd, "knightgen.toml"), await remake(page, "toml"));
  knightgen("figures", cwd);
  assert.equal(shapes(readFileSync(join(cwd, "figures/mine.svg"), "utf8")), shapes(svg));
  const other = await visit(t, await remake(page, "link"));
  assert.equal(await shownSvg(other), svg);
  assert.equal(await field(other, "highlight").inputValue(), "b1=One, two\nc2=Three");
  assert.equal(await field(other, "key").isChecked(), false);
});

test("every example and every kind draws at once, and Back returns to the last", async (t) => {
  const page = await visit(t, PAGE);
  const seen = new Set();
  const assertNew = () =>
    eventually(async () => {
      await settled(page);
      const size = seen.size;
      assert.equal(seen.add(await shownSvg(page)).size, size + 1);
      assert.equal(await page.locator(".is-stale").count(), 0);
    });
  for (const example of await page.locator(".examples a").all()) await example.click().then(assertNew);
  await page.goBack();
  await shows(page.locator(".examples [aria-current=true]"), /A magic tour/);
  await goTo(page, `${PAGE}#kind=trapped&piece=camel`);
  for (const kind of (await page.locator("[name=kind]").all()).slice(1)) {
    await kind.check();
    await settled(page);
    assert.equal(await page.locator(".is-stale").count(), 0);
  }
  const address = page.url();
  await page.locator("h2 .anchor").dispatchEvent("click");
  await eventually(() => assert.equal(page.url(), address));
});

test("a mistake is shown beside its field, even a folded one, and the figure comes back", async (t) => {
  const page = await visit(t, `${PAGE}#kind=trapped&max_moves=lots`, PHONE);
  const complaint = (name) => field(page, name).locator("+ .complaint");
  await shows(complaint("max_moves"), /"lots"/);
  assert.ok(await complaint("max_moves").isVisible());
  await field(page, "rank").fill("is_prim(n)");
  await shows(complaint("rank"), /did you mean "is_prime"/);
  assert.equal(await field(page, "rank").getAttribute("aria-invalid"), "true");
  assert.ok(await button(page, "Download SVG").isDisabled());
  await assertAccessible(page);
  await field(page, "rank").fill("");
  await field(page, "max_moves").fill("10");
  await shows(headline(page), /10 moves/);
  assert.equal(await page.locator("[aria-invalid=true], .complaint:not(:empty)").count(), 0);
});

test("text from the address stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(t, PAGE);
  for (const name of ["kind", "piece", "rule", "view", markup, "__proto__", "work"]) {
    await page.goto(`${PAGE}#${new URLSearchParams({ kind: "trapped", [name]: markup })}`);
    await shows(page.locator(".complaint:not(:empty)").first(), name === "__proto__" || name === "work" ? new RegExp(name) : /<img/);
    await settled(page);
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }
  await page.goto(`${PAGE}#${new URLSearchParams({ kind: "trapped", title: markup })}`);
  await eventually(async () => assert.match(await shownSvg(page), /&lt;img src=x/));
});

test("a link starts only a little work; more needs consent, shows progress and can be stopped", async (t) => {
  const page = await visit(t, `${PAGE}#kind=odds&size=5x5&runs=400000`);
  await button(page, "Work it out anyway").click();
  await eventually(async () => assert.ok((await page.locator("progress").evaluate(({ value }) => value)) > 0));
  await button(page, "Stop the work").click();
  await shows(page.locator(".answer .complaint"), /was stopped/);
  await page.getByRole("radio", { name: "Walk" }).check();
  await shows(headline(page), /2084/);
});

test("the figure follows the theme, and its files stay light", async (t) => {
  const page = await visit(t, PAGE);
  const light = await shownSvg(page);
  await button(page, "Dark theme").click();
  await eventually(async () => assert.equal(await shownSvg(page), knightgen("trapped", "--theme=dark", "--format=svg")));
  assert.equal(String(await downloaded(page, "SVG")), light);
});

test("each figure of a site opens as itself in the playground", async (t) => {
  const page = await visit(t, `${site}figures.html`);
  for (const id of ["first", "second", "third"]) {
    await page.locator(`#${id}`).getByRole("link", { name: "Open in the playground" }).click();
    await page.waitForURL(/playground/);
    await settled(page);
    const own = shapes(readFileSync(join(FIXTURE, `figures/${id}.svg`), "utf8"));
    assert.equal(shapes(await shownSvg(page)), own, id);
    // The form holds all of it too.
    await field(page, "piece").dispatchEvent("input");
    await field(page, "piece").dispatchEvent("change");
    await settled(page);
    assert.equal(shapes(await shownSvg(page)), own, id);
    await page.goto(`${site}figures.html`);
  }
});

test("the shipped home page leads to the playground", async (t) => {
  const page = await visit(t, `${await host(SHIPPED)}index.html`, PHONE);
  await page.locator(".hero a[href='playground.html']").tap();
  await shows(headline(page), /2084/);
});
