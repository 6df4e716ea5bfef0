// Puts the page around the program that is in dist/release. scripts/web runs it, from the repository's root.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fontFiles } from "./fonts.js";
import { TAGS, fluentFile, messagesIn, noJavaScript } from "./words.js";

const PAGE = "web/page";
const STAGE = "dist/release";
/** src/server/site.rs knows a release's folder by this. */
const RELEASE_DIGITS = 12;
/** These are filled in, and not copied. */
const TEMPLATES = ["index.html", "words.js", "worker.js"];
/** These keep their addresses from one release to the next. */
const AT_THE_TOP = /^(icon|manifest)/;

/** @param {string} file */
const read = (file) => readFileSync(`${PAGE}/${file}`, "utf8");

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
const fill = (template, values) => read(template).replace(/@([A-Z_]+)@/g, (_, name) => String(values[name]));

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  const within = (/** @type {string} */ path) => (statSync(path).isDirectory() ? filesIn(path) : path);
  return readdirSync(folder).sort().flatMap((name) => within(`${folder}/${name}`));
}

function copyPage() {
  for (const file of readdirSync(PAGE).filter((file) => !TEMPLATES.includes(file))) {
    write(`${AT_THE_TOP.test(file) ? "dist" : STAGE}/${file}`, readFileSync(`${PAGE}/${file}`));
  }
  write("dist/icon.svg", readFileSync("assets/icon.svg"));
}

async function addLanguages() {
  for (const tag of TAGS.filter((tag) => tag !== "en")) write(`${STAGE}/words/${tag}.ftl`, fluentFile(tag));
  for await (const { file, bytes } of fontFiles()) write(`${STAGE}/${file}`, bytes);
}

function nameRelease() {
  const hash = createHash("sha1").update(fluentFile("en"));
  for (const path of [...filesIn("dist"), ...filesIn(PAGE)]) hash.update(readFileSync(path));
  const release = hash.digest("hex").slice(0, RELEASE_DIGITS);
  renameSync(STAGE, `dist/${release}`);
  return release;
}

/**
 * Naming every script at once spares a round trip for each level of imports.
 * @param {string} release
 * @param {string[]} files
 */
function writeIndex(release, files) {
  const scripts = files.filter((file) => file.endsWith(".js"));
  const messages = messagesIn(readdirSync(PAGE).map(read).join());
  write("dist/index.html", fill("index.html", {
    RELEASE: release,
    WASM_BYTES: statSync(`dist/${release}/wardroom_bg.wasm`).size,
    PRELOADS: scripts.map((script) => `<link rel="modulepreload" href="${script}">`).join("\n    "),
    NO_JAVASCRIPT: noJavaScript(),
    WORDS: read("words.js").replace('"@MESSAGES@"', () => messages),
  }));
}

copyPage();
await addLanguages();
const release = nameRelease();
// The worker caches index.html by itself, because some hosts redirect it.
const alwaysNeeded = filesIn("dist").map((path) => path.slice("dist/".length)).filter((file) => !/\/(words|fonts)\//.test(file));
writeIndex(release, alwaysNeeded);
write("dist/worker.js", fill("worker.js", { RELEASE: release, FILES: alwaysNeeded.join(" ") }));
