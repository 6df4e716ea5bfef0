// Finds out whether the page came from a Wardroom server, or from a host that only has its files.

/** How long the host has to answer, in milliseconds. */
const PATIENCE = 8000;

/** The folder that the page is in, which is also its server's address. */
const HOME = new URL(".", location.href).href;

/** Some hosts answer every path, so the status proves nothing. */
async function isServer() {
  const impatience = new AbortController();
  setTimeout(() => impatience.abort(), PATIENCE);
  const response = await fetch(`${HOME}health`, { cache: "no-store", redirect: "error", signal: impatience.signal });
  return (await response.json()).wardroom === "ok";
}

/** @param {() => void} wake */
export function home(wake) {
  /** @type {boolean | undefined} */
  let answer;

  async function ask() {
    answer = await isServer().catch(() => false);
    wake();
  }

  return {
    homeAddress: () => HOME,

    askHome: () => void ask(),

    takeHomeAnswer() {
      const taken = answer;
      answer = undefined;
      return taken;
    },
  };
}
