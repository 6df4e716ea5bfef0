// What the game asks of the page. Its other half is src/gui/platform/page.rs.

import { element } from "./element.js";
import { textField } from "./field.js";
import { hiddenFrames } from "./frames.js";
import { home } from "./home.js";
import { languages } from "./languages.js";
import { navigation } from "./navigation.js";
import { Socket } from "./socket.js";
import { speaker } from "./speaker.js";
import { clipboard, files, persistence } from "./transfer.js";

/** Keys that the game uses and that would also scroll the page, move its focus or search it. */
const GAME_KEYS = /^(Tab| |Arrow.*|Page.*|Home|End|\/)$/;

/** @param {() => void} onFirstFrame */
export function connect(onFirstFrame) {
  const canvas = element("game", HTMLCanvasElement);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
  });

  /** Asks the game for a frame, once it is running. */
  let wakeGame = () => {};
  const wake = () => wakeGame();
  const runHiddenFrames = hiddenFrames();
  // What came just before the tab was hidden may still be waiting for its frame.
  document.addEventListener("visibilitychange", runHiddenFrames);

  const narration = element("narration", HTMLParagraphElement);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  const wardroomPage = {
    ...navigation(wake),
    ...files(wake),
    ...clipboard(wake),
    ...persistence(wake),
    ...textField(wake),
    ...home(wake),
    ...languages(wake),

    /**
     * @param {string} address
     * @param {string} ping
     * @param {number} longest
     * @param {() => void} onEvent
     */
    openSocket: (address, ping, longest, onEvent) => new Socket(address, ping, longest, () => {
      onEvent();
      runHiddenFrames();
    }),

    /**
     * @param {Uint8Array} serif
     * @param {() => void} onWake
     */
    greet(serif, onWake) {
      document.fonts.add(new FontFace("Wardroom Serif", serif.slice()));
      wakeGame = onWake;
    },

    /**
     * @param {string} screen
     * @param {string} label
     * @param {boolean} resting
     */
    report(screen, label, resting) {
      if (!canvas.dataset.screen) {
        onFirstFrame();
        canvas.focus();
      }
      canvas.dataset.screen = screen;
      canvas.ariaLabel = label;
      canvas.ariaBusy = String(!resting);
    },

    /** @param {string} title */
    setTitle: (title) => void (document.title = title),

    chosenSeed: () => new URLSearchParams(location.search).get("seed"),

    playSound: speaker(),

    prefersStillness: () => stillness.matches,

    /** @param {string} text */
    say(text) {
      if (narration.textContent !== text) narration.textContent = text;
    },

    pageAddress: () => location.origin + location.pathname,
  };
  Object.assign(globalThis, { wardroomPage });
  return wardroomPage;
}
