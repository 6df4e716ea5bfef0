import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./harness.js";

const SIDEWAYS = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
const AT = { seaBattle: [315, 42], battleboats: [520, 42], challenge: [166, 124], fire: [590, 332] };

/** Sinks the computer's fleet, as its save gives it away, on a board `size` pixels wide. */
async function sinkAll(player, side, size) {
  const square = (name) => [name.charCodeAt(0) - 65, name.slice(1) - 1];
  for (const ship of (await player.savedGame()).computer) {
    const [[left, top], [right, bottom]] = ship.split("-").map(square);
    for (let step = 0; step <= right - left + bottom - top; step++) {
      const [x, y] = right > left ? [left + step, top] : [left, top + step];
      await player.press([30 + ((x + 0.5) * size) / side, 84 + ((y + 0.5) * size) / side]);
      await player.press(AT.fire);
    }
  }
  assert.equal(await player.screen(), "GameOver");
}

test("a whole game of each sea kind, by touch", async (t) => {
  const player = await visitor(t, SIDEWAYS);
  await player.page.addInitScript(() => {
    localStorage["wardroom/profile.json"] ??= '{"format": 1, "name": "Ann", "level": "impossible", "fleet": [0, 0, 0, 1, 1]}';
  });
  await player.open();
  const stored = (name) => player.page.evaluate((key) => localStorage[key], `wardroom/${name}`);
  async function choose(...places) {
    await player.key("2");
    for (const place of places) await player.press(place);
    await player.key("Enter");
  }

  await choose(AT.seaBattle);
  await player.drag([380, 110], [150, 202]);
  await player.press([560, 110]);
  await player.press([470, 332]);
  assert.deepEqual((await player.savedGame()).player, ["D5-F5", "A1-B1"]);
  await sinkAll(player, 10, 264);
  assert.equal(await player.label(), "Ann wins the battle");
  await player.key("m");

  await choose(AT.seaBattle, AT.challenge);
  await player.reload();
  await player.key("c");
  await sinkAll(player, 10, 264);
  assert.match(await stored("record.txt"), /^20 {2}\S+ {2}Ann\n$/);
  await player.key("m");

  await choose(AT.battleboats);
  await player.press([510, 332]);
  await player.press(AT.fire);
  await sinkAll(player, 8, 246);
  const [best] = JSON.parse(await stored("bests.json")).standard;
  assert.deepEqual([best.turns, best.shots], [18, 17]);
  player.assertNoProblems();
});
