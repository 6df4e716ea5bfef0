// How the Chinese font is cut into files. The build cuts it by this, and the page fetches by it.

/** The language that needs the font. One file has all the letters of its translation. */
export const CHINESE = "zh-Hans";
export const TRANSLATION_FONT = `fonts/${CHINESE}.ttf`;

/** The list of languages shows it, so its letters have a tiny file of their own. */
export const NAME_OF_CHINESE = "简体中文";

/** Radicals, punctuation, kana and the Han letters; their duplicates; full-width forms; and rare letters. */
export const RANGES = [[0x2e80, 0x9fff], [0xf900, 0xfaff], [0xfe30, 0xffef], [0x20000, 0x323af]];
const FIRST_RARE = 0x20000;
const LETTERS_IN_A_SLICE = 256;

/**
 * The file that has `letter`, if any may.
 * @param {string} letter
 */
export function sliceWith(letter) {
  const code = letter.codePointAt(0) ?? 0;
  if (!RANGES.some(([first, last]) => first <= code && code <= last)) return undefined;
  if (NAME_OF_CHINESE.includes(letter)) return "fonts/slices/name.ttf";
  if (code >= FIRST_RARE) return "fonts/slices/rare.ttf";
  return `fonts/slices/${Math.floor(code / LETTERS_IN_A_SLICE).toString(16)}.ttf`;
}
