// Fetches languages and fonts as the game needs them. Its other half is src/gui/platform/web_language.rs.

import { CHINESE, TRANSLATION_FONT, sliceWith } from "./fonts.js";
import { fetchAndKeep } from "./offline.js";

/** @typedef {{ tag: string, words?: string }} Translation */

/** @param {() => void} wake */
export function languages(wake) {
  /** @type {Map<string, Promise<void>>} */
  const fontsAskedFor = new Map();
  /** @type {Uint8Array[]} */
  const arrivedFonts = [];
  /** @type {Set<string>} */
  const missedSlices = new Set();
  /** @type {Translation | undefined} */
  let arrived;
  let requests = 0;

  /**
   * The game is given each font once.
   * @param {string} file
   */
  function fetchFont(file) {
    const fetching = fontsAskedFor.get(file) ?? fetchAndKeep(file).then((bytes) => {
      arrivedFonts.push(bytes);
      wake();
    });
    fontsAskedFor.set(file, fetching);
    fetching.catch(() => fontsAskedFor.delete(file));
    return fetching;
  }

  /** @param {string} tag */
  async function fetchWords(tag) {
    if (pageWords.isEmbedded(tag)) return undefined;
    const font = tag === CHINESE && fetchFont(TRANSLATION_FONT);
    const [words] = await Promise.all([fetchAndKeep(`words/${tag}.ftl`), font]);
    return new TextDecoder().decode(words);
  }

  /** @param {string} file */
  function fetchSlice(file) {
    missedSlices.delete(file);
    fetchFont(file).catch(() => missedSlices.add(file));
  }

  // The game asks for a letter only once.
  addEventListener("online", () => [...missedSlices].forEach(fetchSlice));

  return {
    namedLanguage: pageWords.named,

    showLanguage: pageWords.show,

    /** Only the last language that was asked for arrives. */
    async askForLanguage(tag = pageWords.ofBrowser()) {
      const request = ++requests;
      arrived = undefined;
      const words = await fetchWords(tag).catch(() => undefined);
      if (request !== requests) return;
      arrived = { tag, words };
      wake();
    },

    takeLanguage() {
      const taken = arrived;
      arrived = undefined;
      return taken;
    },

    /** @param {string} letters */
    askForLetters(letters) {
      for (const file of [...letters].map(sliceWith)) if (file) fetchSlice(file);
    },

    takeFont: () => arrivedFonts.shift(),
  };
}
