// The page's own words, and the choice of the first language. The build puts this script inside index.html,
// so that it works even when nothing else arrives.

/* exported pageWords */
const pageWords = (() => {
  /** @type {Record<string, Record<string, string>>} each language's messages, which the build fills in */
  const MESSAGES = JSON.parse("@MESSAGES@");
  const ENGLISH = "en";
  /** Only the game has words in it. */
  const PSEUDO = "en-XA";
  let messages = MESSAGES[ENGLISH];

  const firstPart = (/** @type {string} */ tag) => tag.split(/[-.]/)[0];

  /**
   * Reads a tag as src/words/language.rs does.
   * @param {unknown} text
   */
  function known(text) {
    const tag = String(text).trim().replaceAll("_", "-").toLowerCase();
    if (tag === PSEUDO.toLowerCase()) return PSEUDO;
    return Object.keys(MESSAGES).find((ours) => firstPart(ours) === firstPart(tag));
  }

  function saved() {
    try {
      return JSON.parse(localStorage["wardroom/settings.json"]).language;
    } catch {
      return undefined;
    }
  }

  const named = () => new URLSearchParams(location.search).get("language");
  const ofBrowser = () => navigator.languages.map(known).find(Boolean) ?? ENGLISH;
  const first = known(named()) ?? known(saved()) ?? ofBrowser();

  /**
   * @param {string} key
   * @param {string} cause
   */
  const say = (key, cause = "") => messages[key].split("$cause").join(cause);

  /** @param {string} tag */
  function show(tag) {
    messages = MESSAGES[tag] ?? MESSAGES[ENGLISH];
    document.documentElement.lang = tag;
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = say(element.getAttribute("data-say") ?? "");
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
    }
  }

  show(first);
  document.getElementById("message")?.append(say("web-loading"));
  return { first, named, ofBrowser, say, show, isEmbedded: (/** @type {string} */ tag) => firstPart(tag) === ENGLISH };
})();
