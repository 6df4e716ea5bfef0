import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL, visitor } from "./harness.js";

const SEED = "12345678901234567890";

/** Where things are at each size. `cards` has the leftmost card's x for each size of hand. */
const PLACES = new Map([
  [DESKTOP, {
    rounds: 2, play: [640, 322], register: [750, 457], classic: [130, 450], fewerRounds: [106, 684], deal: [1100, 668],
    cards: [0, 657, 585, 520, 470, 455], hand: 610, table: [500, 320], next: [1155, 480],
  }],
  [PHONE, {
    rounds: 1, play: [195, 247], register: [282, 347], classic: [100, 305], fewerRounds: [33, 810], deal: [265, 802],
    cards: [0, 195, 150, 105, 65, 50], hand: 700, table: [195, 345], next: [280, 747],
  }],
]);

/** The same game of Classic in the desktop's terminal. */
function onDesktop(rounds, lines) {
  return inTerminal(["2", "Zoë", "", rounds, "", "", "", ...lines]);
}

/** What the terminal prints for these lines, and its save if the game is unfinished. */
function inTerminal(lines) {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
  const input = [...lines, ""].join("\n");
  const output = execFileSync(process.env.WARDROOM, ["text", "--seed", SEED, "--data-dir", folder], { input });
  const [save] = readdirSync(join(folder, "saves")).map((file) => JSON.parse(readFileSync(join(folder, "saves", file))));
  rmSync(folder, { recursive: true });
  return { output: String(output), save };
}

for (const [name, device] of [["with a mouse", DESKTOP], ["by touch on a phone", PHONE]]) {
  test(`a whole game ${name}, across a reload, goes as it does on the desktop`, async (t) => {
    const player = await visitor(t, device);
    const at = PLACES.get(device);
    // A software renderer is slow over a phone's many pixels.
    await player.page.addInitScript(() => (localStorage["wardroom/settings.json"] ??= '{"format": 1, "speed": 300}'));
    await player.open(`?seed=${SEED}`);
    const { width, height } = device.viewport;
    const pixels = await player.page.locator("#game").evaluate((canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(pixels, [width, height].map((side) => side * device.deviceScaleFactor));

    await player.press(at.play);
    await player.page.getByLabel("Your name")[device.hasTouch ? "tap" : "click"]();
    // Text with no key presses, as a phone's keyboard sends it.
    await player.act(() => player.page.keyboard.insertText("Zoë"));
    await player.press(at.register);
    assert.equal(await player.screen(), "Setup");
    await player.press(at.classic);
    for (let rounds = 3; rounds > at.rounds; rounds--) await player.press(at.fewerRounds);
    await player.press(at.deal);
    assert.equal((await player.savedGame()).length, at.rounds);

    const lines = [];
    let hand = [1, 2, 3, 5, 7];
    while ((await player.screen()) !== "GameOver") {
      assert.ok(lines.length < 14, "the game ends");
      assert.deepEqual((await player.savedGame())?.rounds, onDesktop(at.rounds, lines).save?.rounds, `after ${lines}`);
      if ((await player.screen()) === "Summary") {
        await player.press(at.next);
        lines.push("");
        hand = [1, 2, 3, 5, 7];
        continue;
      }
      const card = [at.cards[hand.length], at.hand];
      // A finger's first tap only lifts the card.
      if (lines.length % 2 && device.hasTouch) await player.press(card);
      await (lines.length % 2 ? player.press(card) : player.drag(card, at.table));
      lines.push(hand.shift());
      if (lines.length === 2) {
        await player.reload();
        assert.equal(await player.screen(), "Turns");
        assert.equal((await player.savedGame()).name, "Zoë");
      }
    }
    assert.equal(await player.label(), onDesktop(at.rounds, lines).output.match(/^(.* wins the game|The game is drawn)\./m)[1]);
    player.assertNoProblems();
  });
}

test("a pasted result's link opens the daily deal that the desktop has", async (t) => {
  const player = await visitor(t, SMALL);
  await player.page.addInitScript(() => (localStorage["wardroom/profile.json"] ??= '{"format": 1, "name": "Zoë"}'));
  await player.open("#game=daily-deal");
  await player.page.waitForSelector("#game[data-screen=Turns][aria-busy=false]");
  const { rounds } = await player.savedGame();
  assert.equal(rounds[0].hands.flat().filter((tile) => tile.mark).length, 6);
  assert.deepEqual(rounds, inTerminal(["t", "Zoë"]).save.rounds);
  player.assertNoProblems();
});
