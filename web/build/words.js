// Takes the page's own words from the game's Fluent files.

import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = "assets/words";
/** How the page names a message. */
const USE = /(?:say\(|data-say=|data-label=)"([\w-]+)"/g;

export const TAGS = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => name);

/** @param {string} tag */
export const fluentFile = (tag) => readFileSync(`${FOLDER}/${tag}/wardroom.ftl`, "utf8");

/**
 * English stands in for a message that a language lacks. The page itself fills in `$cause`.
 * @param {string} tag
 * @param {string[]} keys
 */
function translate(tag, keys) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const language of [tag, "en"]) bundle.addResource(new FluentResource(fluentFile(language)));
  return Object.fromEntries(keys.map((key) => {
    const message = bundle.getMessage(key);
    if (!message?.value) throw new Error(`there is no message ${key}`);
    return [key, bundle.formatPattern(message.value, { cause: "$cause" })];
  }));
}

/**
 * Each language's text for the messages that `source` uses, as a string of JSON that is safe inside a script.
 * @param {string} source
 */
export function messagesIn(source) {
  const keys = [...source.matchAll(USE)].map(([, key]) => key);
  const json = JSON.stringify(Object.fromEntries(TAGS.map((tag) => [tag, translate(tag, keys)])));
  return JSON.stringify(json).replaceAll("<", "\\u003c");
}

/** With no scripts the page cannot choose a language, so it says this in all of them. */
export function noJavaScript() {
  const key = "web-no-javascript";
  const escape = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return TAGS.map((tag) => `<p lang="${tag}">${escape(translate(tag, [key])[key])}</p>`).join("");
}
