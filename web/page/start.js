// Downloads and starts the game, and says plainly when it cannot.

import { connect } from "./bridge.js";
import { element } from "./element.js";
import { startWorker } from "./offline.js";

const { say } = pageWords;
const cover = element("cover", HTMLDivElement);
const progress = element("download", HTMLProgressElement);
const message = element("message", HTMLParagraphElement);
const retry = element("retry", HTMLButtonElement);

/** @param {string} text */
function fail(text) {
  // The first failure is the cause of any others.
  if (!retry.hidden) return;
  message.textContent = text;
  cover.hidden = retry.hidden = false;
  progress.hidden = true;
  // Nothing may reach the game behind the cover.
  element("room", HTMLElement).style.visibility = "hidden";
  retry.focus();
}

/** A phone takes the graphics from a tab in the background. A reload comes back to the same position. */
function recoverGraphics() {
  const canvas = element("game", HTMLCanvasElement);
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser would not give the context back.
    event.preventDefault();
    fail(say("web-graphics-lost"));
    const reloadInView = () => document.hidden || location.reload();
    canvas.addEventListener("webglcontextrestored", reloadInView);
    document.addEventListener("visibilitychange", reloadInView);
  });
}

/** @param {unknown} error */
function failIfPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) fail(say("web-fault"));
}

/** The longest side of a canvas that this device can draw, or 0 without WebGL2. */
function largestCanvas() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = Number(gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * Keeps the canvas within `limit` pixels, and stretches it over a window that has more.
 * @param {number} limit
 */
function fitRoom(limit) {
  const stretch = Math.max(innerWidth, innerHeight) * devicePixelRatio / (limit - 8);
  const { style } = element("room", HTMLElement);
  style.width = style.height = stretch > 1 ? `${100 / stretch}%` : "";
  style.transform = stretch > 1 ? `scale(${stretch})` : "";
}

/** Compiles the game as it arrives. The bar's maximum is its size unzipped, which no header gives. */
async function download() {
  const response = await fetch(new URL("wardroom_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

function firstFrame() {
  performance.mark("menu");
  cover.hidden = retry.hidden;
  startWorker();
}

async function start() {
  const limit = largestCanvas();
  if (!limit) return fail(say("web-no-webgl"));
  fitRoom(limit);
  addEventListener("resize", () => fitRoom(limit));
  addEventListener("error", (event) => failIfPanic(event.error));
  addEventListener("unhandledrejection", (event) => failIfPanic(event.reason));
  recoverGraphics();

  const language = connect(firstFrame).askForLanguage(pageWords.first);
  const glue = import(new URL("wardroom.js", import.meta.url).href);
  const parts = await Promise.all([glue, download(), language]).catch(() => null);
  if (!parts) return fail(say("web-download-failed"));
  message.textContent = say("web-starting");
  await parts[0].default({ module_or_path: parts[1] });
}

start().catch((/** @type {unknown} */ error) => {
  failIfPanic(error);
  fail(say("web-not-started", String(error)));
});
