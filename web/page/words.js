// The page's own words. They are English until the game runs and gives them in its language.

import { element } from "./element.js";

/** Those that may be needed at any time, even before the game has started. */
export const failures = {
  graphicsLost: "The browser stopped the game's graphics. The game comes back as soon as they do.",
  fault: "Wardroom hit a fault and stopped. Sorry. Saved games are safe.",
};

/**
 * @param {string} tag the language's
 * @param {string} json the words, from src/gui/platform/web.rs
 */
export function translate(tag, json) {
  const words = JSON.parse(json);
  document.documentElement.lang = tag;
  element("by-hand-why", HTMLParagraphElement).textContent = words.copyByHand;
  element("by-hand-text", HTMLTextAreaElement).ariaLabel = words.textToCopy;
  element("by-hand-done", HTMLButtonElement).textContent = words.done;
  element("retry", HTMLButtonElement).textContent = words.tryAgain;
  failures.graphicsLost = words.graphicsLost;
  failures.fault = words.fault;
}
