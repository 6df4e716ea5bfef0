import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visitor } from "./harness.js";

const SMALL = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 1 };
const GAME = readFileSync(new URL("../../tests/fixtures/format-1/past-game.json", import.meta.url), "utf8");

function drop(player, text) {
  return player.act(() => player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text));
}

test("a dropped record is reviewed, downloaded, and opened again from its link", async (t) => {
  const player = await visitor(t, SMALL);
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await drop(player, GAME.slice(0, 99));
  assert.match(await player.label(), /cut short/);
  await player.key("Enter");
  await drop(player, GAME);
  const accuracy = await player.label();
  assert.match(accuracy, /^Accuracy \d+%$/);

  const download = player.page.waitForEvent("download");
  for (const key of ["s", "s", "l"]) await player.key(key);
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path(), "utf8")).moves, JSON.parse(GAME).moves);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.page.goto("about:blank");
  await player.open(link.slice(player.site.url.length));
  assert.equal(await player.label(), accuracy);
  player.assertNoProblems();
});

test("two tabs keep each other's results, and full storage costs only old moves", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open();
  const other = await player.page.context().newPage();
  const stored = (folder) => player.page.evaluate((folder) => Object.entries(localStorage).filter(([key]) => key.startsWith(`wardroom/${folder}`)), folder);
  const results = async () => (await stored("results")).flatMap(([, text]) => JSON.parse(text).results).length;
  const lastTile = JSON.stringify({ format: 1, game: "primes", length: 1, rounds: [{ first: "player", tiles: [7, 7, 3, 1] }] });
  const link = `#game=${Buffer.from(lastTile).toString("base64url")}`;

  await player.open(link);
  await other.goto(player.site.url + link);
  await other.waitForSelector("#game[data-screen=Notice], #game[data-screen=Turns]");
  for (const page of [other, player.page]) {
    await page.bringToFront();
    if ((await page.locator("#game").getAttribute("data-screen")) === "Notice") await page.keyboard.press("Enter");
    await page.waitForSelector("#game[data-screen=Turns][aria-busy=false]");
    await page.keyboard.press("5");
    await page.waitForSelector("#game[data-screen=Summary][aria-busy=false]");
  }
  await other.close();
  assert.equal(await results(), 2);

  await player.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try { localStorage[size] = "x".repeat(size); } catch { /* the next size may fit */ }
    }
  });
  await drop(player, lastTile);
  assert.match(await player.label(), /oldest games can no longer be reviewed/);
  assert.deepEqual([await results(), (await stored("history")).length, (await stored("saves")).length], [2, 0, 1]);
  player.assertNoProblems();
});

test("after a gesture a move is heard, and told in the live region", async (t) => {
  const player = await visitor(t, SMALL);
  await player.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds += this.context.state === "running";
      start.call(this);
    };
  });
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  const told = () => player.page.locator("[aria-live]").textContent();
  assert.match(await told(), /Welcome aboard/);
  for (const key of ["Tab", "3", "g", "3"]) {
    await player.key(key);
    if (key === "Tab") assert.match(await told(), /Register a player/);
  }
  assert.match(await told(), /You score 3/);
  assert.equal(await player.page.evaluate(() => window.sounds), 1);
  for (const key of ["Escape", "s", ...Array(8).fill("Tab")]) await player.key(key);
  assert.match(await told(), /Reduced motion: On.*selected/);
  player.assertNoProblems();
});
