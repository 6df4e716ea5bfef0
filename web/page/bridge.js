// What the game asks of the page. Its other half is src/gui/platform/page.rs.

import { element } from "./element.js";
import { navigation } from "./navigation.js";
import { speaker } from "./speaker.js";
import { clipboard, files, persistence } from "./transfer.js";
import { translate } from "./words.js";

/** Keys that the game uses and that would also scroll the page, move its focus or search it. */
const GAME_KEYS = /^(Tab| |Arrow.*|Page.*|Home|End|\/)$/;

/** The code of a key that went to an input method. Safari ends the composition first, and leaves only this. */
const COMPOSING = 229;

/** @param {() => void} onFirstFrame */
export function connect(onFirstFrame) {
  const canvas = element("game", HTMLCanvasElement);
  const field = element("name", HTMLInputElement);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    // Typing goes to the name, wherever the last click was.
    if (!field.hidden && /^(\S|Backspace)$/u.test(event.key)) field.focus();
  });
  field.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.isComposing || event.keyCode === COMPOSING || !["Enter", "Escape", "Tab"].includes(key)) return;
    event.preventDefault();
    if (key === "Tab") canvas.focus();
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  });

  /** Asks the game for a frame, once it is running. */
  let wakeGame = () => {};
  const wake = () => wakeGame();
  field.addEventListener("input", wake);

  const narration = element("narration", HTMLParagraphElement);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  const wardroomPage = {
    ...navigation(wake),
    ...files(wake),
    ...clipboard(wake),
    ...persistence(wake),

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

    /**
     * Lays a real text field over the canvas, so that a phone's keyboard and every script work.
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     * @param {string} suggestion what it shows while it is empty
     * @returns {string} what it holds
     */
    showField(left, top, width, height, suggestion) {
      for (const [name, pixels] of Object.entries({ left, top, width, height, "font-size": height / 2 })) {
        field.style.setProperty(name, `${pixels}px`);
      }
      field.placeholder = suggestion;
      field.hidden = false;
      return field.value;
    },

    /** @param {string} label what a screen reader calls the text field */
    labelField: (label) => field.setAttribute("aria-label", label),

    focusField: () => field.focus(),

    chosenSeed: () => new URLSearchParams(location.search).get("seed"),

    chosenLanguage: () => new URLSearchParams(location.search).get("language"),

    translate,

    playSound: speaker(),

    prefersStillness: () => stillness.matches,

    /** @param {string} text */
    say(text) {
      if (narration.textContent !== text) narration.textContent = text;
    },

    pageAddress: () => location.origin + location.pathname,

    hideField() {
      field.hidden = true;
      field.value = "";
      canvas.focus();
    },
  };
  Object.assign(globalThis, { wardroomPage });
}
