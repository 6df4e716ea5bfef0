import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SMALL, fixture, linkTo, visitor } from "./harness.js";

const GAME = fixture("past-game.json");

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
  const turningPoint = await player.label();
  assert.equal(turningPoint, "Zoë missed at J10");
  await player.key("Home");
  assert.match(await player.label(), /^Accuracy \d+%$/);

  const download = player.page.waitForEvent("download");
  for (const key of ["s", "s", "l"]) await player.key(key);
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path(), "utf8")).moves, JSON.parse(GAME).moves);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.page.goto("about:blank");
  await player.open(link.slice(player.site.url.length));
  assert.equal(await player.label(), turningPoint);

  await player.key("End");
  await player.reload();
  assert.deepEqual([await player.label(), player.page.url()], ["Zoë hit at C4", link], "a reload keeps the place and the address");
  await player.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  for (const key of ["s", "l"]) await player.key(key);
  assert.equal(await player.page.getByLabel("The text to copy").inputValue(), link);
  assert.match(await player.page.locator("[aria-live]").textContent(), /The link could not be copied/);
  await player.page.getByRole("button", { name: "Done" }).click();
  for (const screen of ["Review", "GameOver", "Menu"]) {
    await player.back();
    assert.equal(await player.screen(), screen);
  }
  assert.equal(player.page.url(), player.site.url);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank", "from the menu, Back leaves the game");
  player.assertNoProblems();
});

test("two tabs keep each other's results, and full storage costs only old moves", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open();
  const other = await player.page.context().newPage();
  const stored = (folder) => player.page.evaluate((folder) => Object.entries(localStorage).filter(([key]) => key.startsWith(`wardroom/${folder}`)), folder);
  const results = async () => (await stored("results")).flatMap(([, text]) => JSON.parse(text).results).length;
  const lastTile = JSON.stringify({ format: 1, game: "primes", length: 1, rounds: [{ first: "player", tiles: [7, 7, 3, 1] }] });
  const link = linkTo(lastTile);

  await player.open(link);
  await other.goto(player.site.url + link);
  for (const page of [other, player.page]) {
    await page.bringToFront();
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
      window.device = this.context;
      start.call(this);
    };
  });
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  const told = () => player.page.locator("[aria-live]").textContent();
  assert.match(await told(), /Welcome aboard/);
  await player.key("Tab");
  assert.match(await told(), /Register a player/);
  for (const key of ["3", "g"]) await player.key(key);
  // The computer's reply soon takes the place of the player's move.
  await player.page.locator("[aria-live]").evaluate((region) => {
    window.sounds = 0;
    window.allTold = "";
    new MutationObserver(() => (window.allTold += region.textContent)).observe(region, { childList: true });
  });
  await player.key("3");
  assert.match(await player.page.evaluate(() => window.allTold), /plays 3 and scores 3.*Play your 7/);
  await player.page.waitForFunction(() => window.device.state === "suspended");
  const sounds = await player.page.evaluate(() => window.sounds);
  assert.ok(sounds >= 2, `two tiles made ${sounds} sounds`);
  // A sound with no gesture just before it, after the device has been let go.
  await player.page.evaluate(() => window.wardroomPage.playSound(new Float32Array(100), 44100));
  await player.page.waitForFunction((before) => window.sounds === before + 1, sounds);
  for (const key of ["Escape", "s", ...Array(9).fill("Tab")]) await player.key(key);
  assert.match(await told(), /Reduced motion: On.*selected/);
  player.assertNoProblems();
});

test("an export from a desktop is imported, dates are local, and the page's export goes back", async (t) => {
  const player = await visitor(t, { ...SMALL, timezoneId: "Asia/Tokyo" });
  await player.open();
  await player.key("s");
  for (const [text, notice] of [[GAME, /not an export/], [fixture("export.json"), /Imported 11 past games and 2 saved/]]) {
    const chooser = player.page.waitForEvent("filechooser");
    await player.key("i");
    await (await chooser).setFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await player.page.waitForSelector("#game[data-screen=Notice][aria-busy=false]");
    assert.match(await player.label(), notice);
    await player.key("Enter");
  }
  await drop(player, JSON.stringify({ format: 1, game: "primes", length: 1, rounds: [] }));
  const { id, date } = await player.savedGame();
  assert.ok(Math.abs(Date.parse(`${date}+09:00`) - parseInt(id)) < 60_000, `${date} is Tokyo's time`);

  const download = player.page.waitForEvent("download");
  for (const key of ["Escape", "s", "e"]) await player.key(key);
  const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const onDesktop = (...words) => String(execFileSync(process.env.WARDROOM, [...words, "--data-dir", folder]));
  assert.match(onDesktop("import", await (await download).path()), /11 past games and 3 saved games/);
  const records = JSON.parse(onDesktop("records", "--json"));
  for (const [field, released] of Object.entries(JSON.parse(fixture("release/records.json")))) {
    assert.deepEqual(records[field], released, field);
  }
  player.assertNoProblems();
});
