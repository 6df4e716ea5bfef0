// Starts the worker that keeps the game for offline play, and tells it of the files fetched on demand.

/** @type {Set<string>} */
const fetched = new Set();

/** Where the browser allows no worker, as in some frames, the game still plays online. */
const ifAllowed = (/** @type {() => Promise<unknown>} */ action) => void action().catch(() => {});

function tellWorker() {
  ifAllowed(async () => (await navigator.serviceWorker.ready).active?.postMessage([...fetched]));
}

export function startWorker() {
  ifAllowed(async () => {
    navigator.serviceWorker.addEventListener("controllerchange", tellWorker);
    await navigator.serviceWorker.register("worker.js");
  });
}

/**
 * Fetches one of this release's files, and has it kept.
 * @param {string} file
 */
export async function fetchAndKeep(file) {
  const { href } = new URL(file, import.meta.url);
  const response = await fetch(href);
  // Some hosts answer every path with a page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`there is no ${file}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  fetched.add(href);
  tellWorker();
  return bytes;
}
