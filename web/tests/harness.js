// Serves dist/ from a sub-path on loopback, and drives the page in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const DIST = new URL("../../dist/", import.meta.url);
/** The browser is told that it stands for loopback. */
export const LOCAL_NAME = "wardroom.test";
const FOLDER = "/games/wardroom/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

// The desktop game, which some tests run, would follow this machine's language.
process.env.LANGUAGE = "en";

export const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SMALL = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 1 };

export const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/format-1/${name}`, import.meta.url), "utf8");
export const linkTo = (record) => `#game=${Buffer.from(record).toString("base64url")}`;

/** `site.find` and `site.edit` may be replaced, to serve something other than dist/ as it is. */
async function serve(t) {
  const site = { asked: [], find: (path) => path, edit: (path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    // As some hosts do.
    if (pathname === `${FOLDER}index.html`) return void response.writeHead(308, { Location: FOLDER }).end();
    const path = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "missing";
    site.asked.push(path);
    const bytes = await readFile(new URL(site.find(path), DIST)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(bytes && site.edit(path, bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => server.close().closeAllConnections();
  t.after(site.stop);
  return site;
}

export async function visitor(t, device = DESKTOP, gameServer = undefined) {
  const site = gameServer ?? await serve(t);
  // An empty path is a temporary profile; an incognito one could not install the app.
  const context = await chromium.launchPersistentContext("", {
    locale: "en-GB",
    ...device,
    executablePath: process.env.CHROMIUM,
    // A display that is named but dead would cost it WebGL, and it needs none.
    env: { ...process.env, DISPLAY: undefined },
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LOCAL_NAME} 127.0.0.1`,
      // Emulation alone leaves ResizeObserver reporting the pixels of the real screen.
      `--force-device-scale-factor=${device.deviceScaleFactor}`,
    ],
  });
  t.after(() => context.close());
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  const input = await context.newCDPSession(page);
  const problems = [];
  // The browser itself complains of a host that is no game server, and of a server that is down.
  const isOfServer = (message) => message.location().url.endsWith("/health") || message.text().startsWith("WebSocket connection");
  page.on("console", (message) => message.type() === "error" && !isOfServer(message) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  context.on("request", (request) => [site.url, "blob:"].some((start) => request.url().startsWith(start)) || problems.push(`fetched ${request.url()}`));
  const canvas = page.locator("#game");

  /** Does something, and waits until the game has noticed it and come to rest again. */
  async function act(action) {
    await canvas.evaluate((element) => element.removeAttribute("aria-busy"));
    await action();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await rest();
  }
  const rest = () => page.waitForSelector("#game[aria-busy=false]");
  const touch = (type, ...points) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });

  return {
    site, page, input, act,
    async open(query = "") {
      await page.goto(site.url + query);
      await rest();
    },
    async reload() {
      await page.reload();
      await rest();
    },
    /** Presses the browser's Back button. */
    back: () => act(() => page.evaluate(() => history.back())),
    stored: (name) => page.evaluate((key) => localStorage[key], `wardroom/${name}`),
    screen: () => canvas.getAttribute("data-screen"),
    language: () => page.locator("html").getAttribute("lang"),
    label: () => canvas.getAttribute("aria-label"),
    key: (key) => act(() => page.keyboard.press(key)),
    press: ([x, y]) => act(() => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))),
    drag: (from, to) => act(async () => {
      if (device.hasTouch) {
        await touch("touchStart", from);
        await touch("touchMove", to);
        await touch("touchEnd");
      } else {
        await page.mouse.move(...from);
        await page.mouse.down();
        await page.mouse.move(...to, { steps: 2 });
        await page.mouse.up();
      }
    }),
    /** From the menu. */
    async register(name = "Ann") {
      await this.key("2");
      await act(() => page.keyboard.insertText(name));
      await this.key("Enter");
    },
    /** The seat in an online game. */
    savedRoom: () => page.evaluate(() => {
      const name = Object.keys(localStorage).find((key) => key.startsWith("wardroom/rooms/"));
      return JSON.parse(localStorage[name] ?? null);
    }),
    savedGame: () => page.evaluate(() => {
      const saves = Object.keys(localStorage).filter((key) => key.startsWith("wardroom/saves/"));
      return saves.map((key) => JSON.parse(localStorage[key])).sort((a, b) => (b.stamp ?? 0) - (a.stamp ?? 0))[0] ?? null;
    }),
    assertNoProblems: () => assert.deepEqual(problems, []),
  };
}
