// Cuts Noto Sans SC into the files that web/page/fonts.js names.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { CHINESE, NAME_OF_CHINESE, RANGES, TRANSLATION_FONT, sliceWith } from "../page/fonts.js";
import { fluentFile } from "./words.js";

const FONT = "web/node_modules/@expo-google-fonts/noto-sans-sc/500Medium/NotoSansSC_500Medium.ttf";
const [LICENCE, LICENCE_ADDRESS] = [13, 14];
/** Only the letters' outlines and widths are used. */
const OPTIONS = {
  noHinting: true,
  keepFeatures: [],
  dropTables: ["BASE", "GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx"],
  preserveNameIds: [LICENCE, LICENCE_ADDRESS],
};

function lettersOfEachFile() {
  const messages = fluentFile(CHINESE).replace(/^#.*/gm, "");
  const files = new Map([[TRANSLATION_FONT, messages + NAME_OF_CHINESE]]);
  for (const [first, last] of RANGES) {
    for (let code = first; code <= last; code++) {
      const letter = String.fromCodePoint(code);
      const file = sliceWith(letter);
      if (file) files.set(file, (files.get(file) ?? "") + letter);
    }
  }
  return files;
}

/** Gives each file's name and bytes. */
export async function* fontFiles() {
  const font = readFileSync(FONT);
  for (const [file, letters] of lettersOfEachFile()) yield { file, bytes: await subsetFont(font, letters, OPTIONS) };
}
