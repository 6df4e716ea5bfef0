import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SMALL, visitor } from "./harness.js";
import { gameServer, terminal } from "./server.js";

const YOUR_TURN = "Your turn · Wardroom";

/** With few pixels, since a software renderer is slow. */
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

async function arrive(t, device, server, profile) {
  const player = await visitor(t, device, server);
  await player.page.addInitScript((profile) => {
    localStorage["wardroom/settings.json"] ??= '{"format": 1, "speed": 300}';
    if (profile) localStorage["wardroom/profile.json"] ??= JSON.stringify({ format: 2, name: "Ann", ...profile });
  }, profile);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  return player;
}

const reach = (player, screen) => player.page.waitForSelector(`#game[data-screen=${screen}][aria-busy=false]`);

/** Waits for something that the game may bring about with no frame on show. */
async function until(isSo) {
  const deadline = Date.now() + 120_000;
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, `waited for ${isSo}`);
    await new Promise((done) => setTimeout(done, 100));
  }
}

async function chooseOnline(player) {
  await player.open();
  const answered = player.page.waitForEvent("requestfinished", (request) => request.url().endsWith("/health"));
  for (const key of ["2", "Enter"]) await player.key(key);
  await answered;
  await player.key("ArrowDown");
  await player.key("Enter");
}

async function openRoom(host) {
  await chooseOnline(host);
  await until(async () => (await host.savedRoom())?.view);
  await reach(host, "Room");
  return (await host.savedRoom()).link;
}

async function pasted({ page }) {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+v");
  return page.locator("body > textarea").evaluate((field) => {
    field.remove();
    document.querySelector("#game").focus();
    return field.value;
  });
}

test("two browsers play a whole game from a link, across a reload and a killed server", async (t) => {
  const server = await gameServer(t);
  const host = await arrive(t, SMALL, server, { game: "primes-for-two", primes: { length: 1 } });
  const link = await openRoom(host);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  await host.key("c");
  assert.equal(await pasted(host), link);

  const guest = await arrive(t, SMALL_PHONE, server);
  await guest.page.goto(link);
  await reach(guest, "Register");
  await guest.reload();
  await guest.page.getByLabel("Your name").tap();
  await guest.act(() => guest.page.keyboard.insertText("Ben"));
  await guest.key("Enter");
  for (const player of [host, guest]) await reach(player, "Turns");
  assert.equal(guest.page.url(), server.url, "the seat is held, and the link is done with");

  const hands = new Map([host, guest].map((player) => [player, ["1", "2", "3", "5", "7"]]));
  const seen = async (player) => (await player.savedRoom())?.view;
  for (let made = 0; (await seen(host))?.phase === "playing"; made++) {
    const [mover, other] = (await seen(host)).turn === 0 ? [host, guest] : [guest, host];
    if (made === 2) await mover.reload();
    if (made === 4) await server.kill();
    await reach(mover, "Turns");
    assert.deepEqual([await mover.page.title(), await other.page.title()], [YOUR_TURN, "Wardroom"]);
    const hand = hands.get(mover);
    if (mover === guest) await guest.drag([[0, 195, 150, 105, 65, 50][hand.length], 700], [195, 345]);
    else await host.key(hand[0]);
    hand.shift();
    if (made === 4) await server.start();
    for (const player of [mover, other]) await until(async () => (await seen(player))?.moves.length !== made);
  }

  const labels = [];
  for (const player of [host, guest]) {
    await reach(player, "Summary");
    await player.key("Enter");
    await reach(player, "GameOver");
    labels.push(await player.label());
    player.assertNoProblems();
  }
  // With the lowest tile each time, the second to play ends on 22.
  assert.equal(labels[0], labels[1]);
});

/** As a browser treats a hidden tab. It cannot really be hidden while it is under test. */
function allowHiding() {
  const request = requestAnimationFrame;
  const { start } = AudioBufferSourceNode.prototype;
  let isHidden = false;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds += 1;
    start.call(this);
  };
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (callback) => request((time) => {
    if (isHidden) document.addEventListener("visibilitychange", () => request(callback), { once: true });
    else callback(time);
  });
  window.hide = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("a browser fights the terminal, and while hidden takes its seat back and says when it is its turn", async (t) => {
  const server = await gameServer(t);
  const host = await arrive(t, SMALL, server, { game: "battle-for-two", fleet: [0, 0, 0, 0, 0, 1] });
  await host.page.addInitScript(allowHiding);
  await openRoom(host);
  terminal(t);
});

test("a page with no server offers one device, and a link with no code says so", async (t) => {
  const player = await arrive(t, SMALL, undefined, { game: "primes-for-two" });
  await chooseOnline(player);
  await player.page.getByLabel("Your friend's name").waitFor();
  assert.deepEqual([await player.screen(), await player.savedRoom()], ["Invite", null]);

  await player.act(() => player.page.evaluate(() => (location.hash = "#room=ABC")));
  assert.match(await player.label(), /^The room in that link cannot be joined: .*six letters/);
  player.assertNoProblems();
});
