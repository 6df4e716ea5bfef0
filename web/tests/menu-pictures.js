// Takes the pictures of the menu that the page shows while it loads. Run it by hand when the menu's look changes:
//
//   scripts/web quick && CHROMIUM=$(command -v chromium) node web/tests/menu-pictures.js

import { writeFileSync } from "node:fs";
import { visitor } from "./harness.js";

const SHAPES = {
  wide: { width: 1280, height: 720, scale: 0.6 },
  tall: { width: 390, height: 844, scale: 0.9 },
};

/** A translation that says nothing but the game's name, so that the pictures suit every language. */
function wordless(file) {
  const keys = String(file).match(/^[a-z][\w-]*(?= =)/gm);
  return keys.filter((key) => key !== "wardroom").map((key) => `${key} = { "" }\n`).join("");
}

for (const [shape, { width, height, scale }] of Object.entries(SHAPES)) {
  const endings = [];
  const player = await visitor({ after: (end) => endings.push(end) }, { viewport: { width, height }, deviceScaleFactor: 1 });
  player.site.edit = (path, bytes) => (path.endsWith(".ftl") ? wordless(bytes) : bytes);
  await player.open("?language=de");
  // Soft and dim, so that nobody takes it for the menu itself.
  await player.page.addStyleTag({ content: "#room { filter: blur(2px) brightness(0.7) }" });
  const clip = { x: 0, y: 0, width, height, scale };
  const { data } = await player.input.send("Page.captureScreenshot", { format: "webp", quality: 60, clip });
  writeFileSync(new URL(`../page/menu-${shape}.webp`, import.meta.url), data, "base64");
  for (const end of endings) await end();
}
