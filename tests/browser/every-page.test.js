// Visits every page of the site that ships, on a phone.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { PHONE, assertAccessible, assertLightOnScript, goTo, preloadAxe, visit } from "./browser.js";
import { SHIPPED, host } from "./sites.js";

const site = await host(SHIPPED);
const pages = readdirSync(SHIPPED, { recursive: true }).filter((name) => name.endsWith(".html"));
assert.ok(pages.includes("index.html"));

test("no page has an error, an outside request, sideways scroll, a serious axe finding or too much script", async (t) => {
  // One tab serves them all, since a new one costs more than the checks do.
  const page = await visit(t, `${site}404.html`, { ...PHONE, prepare: preloadAxe });
  for (const name of pages.sort()) {
    await t.test(name, async () => {
      await goTo(page, site + name);
      await assertLightOnScript(page);
      await assertAccessible(page);
      assert.deepEqual(page.faults.splice(0), []);
    });
  }
});
