import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, visitor } from "./harness.js";

/** In the list of languages. */
const [AUTOMATIC, RUSSIAN] = [[200, 112], [200, 267]];

const onDemand = ({ site }) => [...new Set(site.asked.flatMap((path) => path.match(/\w+\/[\w-]+\.(ftl|ttf)$/)?.[0] ?? []))].sort();
const withhold = ({ site }, ending) => (site.find = (path) => (path.endsWith(ending) ? "missing" : path));
const restore = ({ site }) => (site.find = (path) => path);
const speaks = ({ page }, tag) => page.waitForSelector(`html[lang=${tag}] #game[aria-busy=false]`);

test("the browser chooses the language, until Settings does", async (t) => {
  const player = await visitor(t, { ...SMALL, locale: "de-AT" });
  await player.open();
  assert.equal(await player.language(), "de");
  assert.deepEqual(onDemand(player), ["words/de.ftl"]);
  for (const key of ["s", "l"]) await player.key(key);

  withhold(player, "ru.ftl");
  await player.press(RUSSIAN);
  await player.page.waitForSelector("#game[data-screen=Notice]");
  assert.match(await player.label(), /^Русский ließ sich nicht laden/);
  assert.equal(await player.language(), "de");
  assert.doesNotMatch(String(await player.stored("settings.json")), /language/);
  await player.key("Enter");

  restore(player);
  await player.press(RUSSIAN);
  await speaks(player, "ru");
  assert.deepEqual(onDemand(player), ["slices/name.ttf", "words/de.ftl", "words/ru.ftl"]);

  await player.open("?language=xx");
  assert.match(await player.label(), /^\p{Script=Cyrillic}.* en, de, /u, "the address is ignored, in the saved language");
  for (const key of ["Enter", "s", "l"]) await player.key(key);
  await player.press(AUTOMATIC);
  await speaks(player, "de");
});

test("the address chooses the language", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open("?language=en-XA");
  assert.equal(await player.language(), "en-XA");
  await player.key("2");
  const nameField = await player.page.locator("#field").getAttribute("aria-label");
  assert.doesNotMatch(`${await player.label()} ${await player.page.title()} ${nameField}`, /[a-z]/i);
  player.assertNoProblems();
});

test("English fetches no font until a name needs one, and tries again when the network is back", async (t) => {
  const player = await visitor(t, SMALL);
  await player.open();
  assert.deepEqual(onDemand(player), []);

  withhold(player, ".ttf");
  await player.register("李");
  await player.key("Escape");
  assert.equal(await player.screen(), "Menu");
  assert.deepEqual(onDemand(player), ["slices/67.ttf"]);
  const withoutFont = await player.page.screenshot();

  restore(player);
  await player.act(() => player.page.evaluate(() => dispatchEvent(new Event("online"))));
  assert.ok(!withoutFont.equals(await player.page.screenshot()), "the name is drawn anew");
});

test("without its language the game starts in English, and says so", async (t) => {
  const player = await visitor(t, { ...SMALL, locale: "zh-CN" });
  withhold(player, ".ttf");
  await player.open();
  assert.equal(await player.label(), "Chinese could not be downloaded. Check your connection.");
  assert.equal(await player.language(), "en");
});

test("the page speaks the language before the game arrives, and when its scripts never do", async (t) => {
  const player = await visitor(t, { ...SMALL, locale: "fr-CA" });
  const { page, site } = player;
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url);
  assert.match(await page.getByRole("status").innerText(), /^On dresse la table/);

  withhold(player, "bridge.js");
  await page.goto(`${site.url}?language=es`);
  await page.getByRole("button", { name: "Reintentar" }).waitFor();
  assert.match(await page.getByRole("status").innerText(), /descarga.*conexión/);
});
