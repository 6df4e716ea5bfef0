import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { SMALL, linkTo, visitor } from "./harness.js";

const RELEASE = readdirSync(new URL("../../dist", import.meta.url)).find((name) => /^[0-9a-f]{12}$/.test(name));

/** Waits until `release` is the only one cached, with the Chinese words and font, and its worker has the page. */
async function cached(page, release) {
  await page.evaluate(async (release) => {
    const isOnly = async () => (await caches.keys()).map((name) => name.endsWith(release)).join() === "true";
    const has = (file) => caches.match(`${release}/${file}`);
    const ready = async () => (await isOnly()) && (await has("words/zh-Hans.ftl")) && has("fonts/zh-Hans.ttf");
    for (let tries = 0; !((await ready()) && navigator.serviceWorker.controller); tries++) {
      if (tries > 600) throw new Error(`the caches are ${await caches.keys()}`);
      await new Promise((done) => setTimeout(done, 200));
    }
  }, release);
}

test("it installs, takes a new release in place of the old, and then plays offline in a language used before", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open("?language=zh-Hans");
  await cached(player.page, RELEASE);
  assert.deepEqual((await player.input.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  player.site.find = (path) => path.replace("newer", RELEASE);
  player.site.edit = (path, bytes) => (/^(index|worker)/.test(path) ? String(bytes).replaceAll(RELEASE, "newer") : bytes);
  await player.open();
  assert.equal(await player.page.locator("script[src]").getAttribute("src"), "newer/start.js");
  await cached(player.page, "newer");

  player.site.stop();
  await player.open("?seed=1&language=zh-Hans");
  await player.register();
  await player.key("c");
  assert.equal(await player.screen(), "Turns");
  assert.match(await player.label(), /\p{Script=Han}/u);
  player.assertNoProblems();
  await assert.rejects(player.page.goto(`${player.site.url}room/BCDFGH`), /ERR_CONNECTION_REFUSED/, "a room is not cached");
});

test("the canvas follows the window, shortcuts reach the browser, and Exit has a way back", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open();
  await player.act(() => player.page.setViewportSize({ width: 400, height: 700 }));
  await player.page.waitForSelector('#game[width="400"][height="700"]');
  for (const [width, height] of [[1, 1], [3, 700], [400, 700]]) {
    await player.act(() => player.page.setViewportSize({ width, height }));
  }
  for (const display of ["none", ""]) {
    await player.page.locator("#room").evaluate((room, display) => (room.style.display = display), display);
    await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  await player.page.locator("#game").focus();

  await player.page.evaluate(() => {
    window.heldBack = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.heldBack.push(event.key));
  });
  await player.key("4");
  assert.equal(await player.screen(), "Farewell");
  for (const key of ["F5", "Control+r", "Home", "End", "Tab", "Enter"]) await player.key(key);
  assert.deepEqual(await player.page.evaluate(() => window.heldBack), ["Home", "End", "Tab"]);
  assert.equal(await player.screen(), "Menu");
  player.assertNoProblems();
});

test("with storage blocked it says so once and plays on", async (t) => {
  const player = await visitor(t, SMALL);
  await player.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } });
  });
  await player.open();
  assert.match(await player.label(), /cannot save in this browser: its storage is blocked/);
  await player.key("Enter");
  await player.register();
  for (const key of ["c", "1", "Escape", "m", "c"]) await player.key(key);
  assert.equal(await player.screen(), "Turns");
  player.assertNoProblems();
});

test("with storage full it says so once and plays on", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open();
  await player.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try { localStorage[size] = "x".repeat(size); } catch { /* the next size may fit */ }
    }
  });
  await player.register();
  assert.match(await player.label(), /its storage is full/);
  for (const key of ["Enter", "c", "1"]) await player.key(key);
  assert.equal(await player.screen(), "Turns");
  player.assertNoProblems();
});

test("lost graphics take no keys, and come back to the same position with no click", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open(linkTo(JSON.stringify({ format: 1, game: "primes", length: 3, rounds: [{ first: "player", tiles: [] }] })));
  await player.key("3");
  const before = await player.savedGame();
  await player.page.locator("#game").evaluate((canvas) => {
    window.graphics = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.graphics.loseContext();
  });
  await player.page.getByText("The browser stopped the game's graphics").waitFor();
  await player.page.keyboard.press("5");
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => window.graphics.restoreContext());
  await reloaded;
  await player.page.waitForSelector("#game[data-screen=Turns][aria-busy=false]");
  assert.deepEqual(await player.savedGame(), before);
});

const FAULTS = {
  "needs WebGL2": ({ page }) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  "download failed": ({ site }) => (site.edit = (path, bytes) => (path.endsWith(".wasm") ? bytes.subarray(0, 99_999) : bytes)),
  // Bevy panics when it cannot find its canvas.
  "hit a fault": ({ page }) => page.addInitScript(() => (document.querySelector = () => null)),
};

for (const [message, arrange] of Object.entries(FAULTS)) {
  test(`a failure is explained: ${message}`, async (t) => {
    const player = await visitor(t, SMALL);
    await arrange(player);
    await player.page.goto(player.site.url);
    await player.page.getByRole("button", { name: "Try again" }).waitFor();
    assert.match(await player.page.getByRole("status").innerText(), new RegExp(message));
  });
}
