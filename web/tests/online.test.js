import assert from "node:assert/strict";
import { test } from "node:test";
import { LOCAL_NAME, PHONE, SMALL, visitor } from "./harness.js";
import { gameServer, terminal } from "./server.js";

const YOUR_TURN = "Your turn · Wardroom";

/** With few pixels, since a software renderer is slow. */
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
const RIGHTMOST_CARD = [330, 700];
const TABLE = [195, 345];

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
  const answered = player.page.waitForResponse(/\/health$/);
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
  const host = await arrive(t, SMALL, server, { game: "primes-for-two", friend_variant: "classic", primes: { length: 1 } });
  const link = await openRoom(host);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  await host.key("l");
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

  // Each plays a 7 and then a 5, which takes the second player over 21.
  const isHostFirst = (await host.savedRoom()).view.first === 0;
  const [first, second] = isHostFirst ? [host, guest] : [guest, host];
  async function play(mover, other, tile) {
    await until(async () => (await mover.page.title()) === YOUR_TURN && (await other.page.title()) === "Wardroom");
    await reach(mover, "Turns");
    await (mover === guest ? guest.drag(RIGHTMOST_CARD, TABLE) : host.key(tile));
  }
  await play(first, second, "7");
  await play(second, first, "7");
  await first.reload();
  await server.kill();
  await play(first, second, "5");
  assert.equal((await second.savedRoom()).view.moves.length, 2);
  await server.start();
  await play(second, first, "5");

  for (const player of [host, guest]) {
    await reach(player, "Summary");
    await player.key("Enter");
    await reach(player, "GameOver");
    assert.equal(await player.label(), `${isHostFirst ? "Ann" : "Ben"} wins the game`);
    player.assertNoProblems();
  }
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
  const host = await arrive(t, SMALL, server, { game: "battle-for-two", fleet: [0, 0, 0, 0, 1, 0] });
  const { page } = host;
  await page.addInitScript(allowHiding);
  const link = await openRoom(host);
  const friend = terminal(t, "join", link.replace(LOCAL_NAME, "127.0.0.1"));
  friend.type("Ben", "I10-J10", "");
  await reach(host, "Placement");
  for (const key of ["s", "Enter"]) await host.key(key);
  await reach(host, "Sea");
  const view = async () => (await host.savedRoom()).view;
  const [bow, stern] = (await view()).ships[0].split("-");
  async function miss() {
    for (const key of ["ArrowRight", "Enter"]) await host.key(key);
  }
  if ((await view()).turn === 0) await miss();
  await until(async () => (await view()).turn === 1);
  await reach(host, "Sea");

  await page.evaluate(() => window.hide(true));
  await server.kill();
  await server.start();
  const sounds = await page.evaluate(() => window.sounds);
  friend.type(bow, stern);
  await until(async () => (await page.title()) === YOUR_TURN);
  await until(async () => (await page.evaluate(() => window.sounds)) > sounds);
  await page.evaluate(() => window.hide(false));
  await miss();

  await reach(host, "GameOver");
  assert.equal(await host.label(), "Ben wins the battle");
  await friend.says(/Or type review/);
  host.assertNoProblems();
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
