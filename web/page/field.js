// A real text field over the canvas, so that a phone's keyboard, pasting and every script work.
// Its other half is src/gui/screens/web_field.rs.

import { element } from "./element.js";

/** The code of a key that went to an input method. Safari ends the composition first, and leaves only this. */
const COMPOSING = 229;

/** The keys that are the game's, even while the field has the focus. */
const PASSED_ON = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];

/** What a phone's keyboard should do for each kind of text. */
const KEYBOARDS = {
  name: { autocomplete: "nickname", autocapitalize: "words", inputmode: "text" },
  code: { autocomplete: "off", autocapitalize: "characters", inputmode: "text" },
  address: { autocomplete: "off", autocapitalize: "none", inputmode: "url" },
};

/** @param {() => void} wake */
export function textField(wake) {
  const canvas = element("game", HTMLCanvasElement);
  const field = element("field", HTMLInputElement);
  /** @type {string | undefined} what the game was last told that it holds */
  let told;
  let isInFrame = false;

  // Typing goes to the field, wherever the last click was.
  canvas.addEventListener("keydown", ({ key }) => {
    if (!field.hidden && /^(\S|Backspace)$/u.test(key)) field.focus();
  });
  field.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (event.isComposing || event.keyCode === COMPOSING || !PASSED_ON.includes(key)) return;
    event.preventDefault();
    if (key === "Tab") canvas.focus();
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key, shiftKey }));
  });
  field.addEventListener("input", wake);
  // A code has no caret to be seen, so it is always typed at its end.
  field.addEventListener("click", () => {
    if (field.className === "code") field.setSelectionRange(field.value.length, field.value.length);
  });

  return {
    /**
     * @param {keyof KEYBOARDS} kind
     * @param {string} label what a screen reader calls it
     * @param {string} suggestion what it shows while it is empty
     */
    dressField(kind, label, suggestion) {
      const attributes = { ...KEYBOARDS[kind], class: kind, "aria-label": label, placeholder: suggestion };
      for (const [name, value] of Object.entries(attributes)) {
        if (field.getAttribute(name) !== value) field.setAttribute(name, value);
      }
    },

    /**
     * Shows it for this frame.
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     * @param {string} text what the game holds, which counts only if the game has changed it
     * @returns {string} what the field holds
     */
    showField(left, top, width, height, text) {
      for (const [name, pixels] of Object.entries({ left, top, width, height, "--height": height })) {
        field.style.setProperty(name, `${pixels}px`);
      }
      if (text !== told) field.value = text;
      field.hidden = false;
      isInFrame = true;
      return (told = field.value);
    },

    focusField: () => field.focus(),

    /** Ends a frame, and hides the field unless it was shown in it. */
    settleField() {
      if (!isInFrame && !field.hidden) {
        if (document.activeElement === field) canvas.focus();
        field.hidden = true;
        told = undefined;
      }
      isInFrame = false;
    },
  };
}
