import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, visitor } from "./harness.js";

const SIDEWAYS = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
const AT = {
  primes: [170, 42], seaBattle: [320, 42], battleboats: [470, 42],
  battle: [56, 170], twoPeople: [323, 170], standard: [215, 180], row: [437, 120],
};
/** The width of a square of the enemy's waters, and the place of the Fire button. */
const CHARTS = { tenByTen: { width: 29.6, fire: [557, 115] }, boats: { width: 34.8, fire: [557, 178] } };

const centre = (chart, x, y) => [30 + (x + 0.5) * chart.width, 40 + (y + 0.5) * chart.width];

/** Sinks the computer's fleet, as its save gives it away. */
async function sinkAll(player, chart) {
  const square = (name) => [name.charCodeAt(0) - 65, name.slice(1) - 1];
  const { computer, moves } = await player.savedGame();
  for (const ship of computer) {
    const [[left, top], [right, bottom]] = ship.split("-").map(square);
    for (let step = 0; step <= right - left + bottom - top; step++) {
      const [x, y] = right > left ? [left + step, top] : [left, top + step];
      if (moves.includes(`${String.fromCharCode(65 + x)}${y + 1}`)) continue;
      await player.press(centre(chart, x, y));
      await player.press(step % 2 ? chart.fire : centre(chart, x, y));
    }
  }
  assert.equal(await player.screen(), "GameOver");
}

test("what format 1 stored opens whole, and each game is played on it to the end, by touch", async (t) => {
  const player = await visitor(t, SIDEWAYS);
  const released = JSON.parse(fixture("release/local-storage.json"));
  // A small fleet and quick animations make a short test.
  const profile = { ...JSON.parse(released["wardroom/profile.json"]), level: "impossible", fleet: [0, 0, 0, 1, 1] };
  const settings = { ...JSON.parse(released["wardroom/settings.json"]), speed: 300 };
  const storage = {
    ...released,
    "wardroom/profile.json": JSON.stringify(profile),
    "wardroom/settings.json": JSON.stringify(settings),
  };
  await player.page.addInitScript((storage) => localStorage.length || Object.assign(localStorage, storage), storage);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  async function choose(...places) {
    await player.key("2");
    for (const place of places) await player.press(place);
    await player.key("Enter");
  }

  await player.key("c");
  assert.equal(await player.label(), "57 shots left");
  await sinkAll(player, CHARTS.tenByTen);
  assert.match(await player.stored("record.txt"), /^(20 {2}\S+ {2}Zoë\n){2}$/);
  await player.key("m");
  assert.equal(await player.screen(), "Erasure", "this browser promises nothing, which is said once");
  await player.key("Enter");

  await choose(AT.seaBattle, AT.battle);
  await player.drag([485, 123], [162, 162]);
  await player.reload();
  await player.press([485, 208]);
  await player.press([485, 325]);
  assert.deepEqual((await player.savedGame()).player, ["D5-F5", "A1-B1"]);
  await sinkAll(player, CHARTS.tenByTen);
  assert.equal(await player.label(), "Zoë wins the battle");
  await player.key("m");

  await choose(AT.battleboats, AT.standard);
  for (const place of [AT.row, centre(CHARTS.boats, 0, 0), CHARTS.boats.fire]) await player.press(place);
  await sinkAll(player, CHARTS.boats);
  const { standard, expert } = JSON.parse(await player.stored("bests.json"));
  assert.deepEqual([...standard, ...expert].map((best) => [best.turns, best.shots]), [[17, 17], [18, 17], [34, 34]]);
  await player.key("m");

  await choose(AT.primes);
  for (const tile of "12357") if ((await player.screen()) === "Turns") await player.key(tile);
  await player.reload();
  assert.equal(await player.screen(), "Summary");
  await player.key("Enter");
  assert.equal(await player.screen(), "GameOver");

  const now = await player.page.evaluate(() => ({ ...localStorage }));
  const past = (all) => Object.keys(all).filter((key) => key.startsWith("wardroom/history/"));
  assert.equal(past(now).length, past(released).length + 4);
  for (const key of [...past(released), "wardroom/daily.json", "wardroom/settings.json", "wardroom/progress.json"]) {
    assert.equal(now[key], storage[key]);
  }
  player.assertNoProblems();
});

test("two people place behind the curtain, across a reload, and aim a salvo by touch", async (t) => {
  const player = await visitor(t, SIDEWAYS);
  const profile = { format: 2, name: "Ann", fleet: [0, 0, 0, 0, 1, 1], turn: "salvo" };
  await player.page.addInitScript((text) => (localStorage["wardroom/profile.json"] ??= text), JSON.stringify(profile));
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.key("2");
  for (const place of [AT.seaBattle, AT.twoPeople]) await player.press(place);
  await player.key("Enter");
  await player.page.getByLabel("Your friend's name").tap();
  await player.act(() => player.page.keyboard.insertText("Ben"));
  await player.key("Enter");

  for (const placer of ["Ann", "Ben"]) {
    assert.equal(await player.screen(), "Curtain", placer);
    for (const key of ["Enter", "s"]) await player.key(key);
    assert.equal(await player.screen(), "Placement", placer);
    await player.reload();
    assert.equal(await player.screen(), "Curtain", "a reload shows no fleet");
    for (const key of ["Enter", "Enter"]) await player.key(key);
  }

  for (const column of [0, 1]) await player.press(centre(CHARTS.tenByTen, column, 0));
  await player.key("Enter");
  const { seats, moves } = await player.savedGame();
  assert.deepEqual([seats, moves], [[{ name: "Ann" }, { name: "Ben" }], ["A1 B1"]]);
  player.assertNoProblems();
});
