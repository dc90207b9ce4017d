// Firefox and WebKit, each driven through its own WebDriver server on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long. */
const PATIENCE = 60_000;

export const BROWSERS = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    try {
      return await check();
    } catch {
      // Not yet.
    }
  }
  return check();
}

/** Opens a browser for the length of the test `t`. */
export async function open(t, { driver, capabilities }) {
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  let session = "";
  async function send(path, body, method = "POST") {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  t.after(() => send("", undefined, "DELETE").finally(() => server.kill()));
  await once(server, "spawn");
  await eventually(() => send("/status", undefined, "GET"));
  session = `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const find = async (value) => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  const isSettled = () => !document.querySelector("[data-widget]:not(.is-live), .play > [aria-busy=true]");
  const settled = () => eventually(async () => assert.ok(await run(isSettled), "the widgets have started"));
  const textOf = (selector) => run((selector) => document.querySelector(selector).textContent, selector);
  return {
    run,
    goTo: (url) => send("/url", { url }).then(settled),
    async click(selector) {
      await run((selector) => document.querySelector(selector).scrollIntoView({ block: "center" }), selector);
      await send(`${await find(selector)}/click`, {}).then(settled);
    },
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    shows: (selector, pattern) => eventually(async () => assert.match(await textOf(selector), pattern)),
  };
}
