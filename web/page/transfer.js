// Files and text, on their way into the game and out of it.

import { element } from "./element.js";

/** The size limit of a dropped record, in bytes. */
const RECORD_LIMIT = 1 << 20;

/** Set once the player has been told that the browser may erase their games. */
const WARNED = "wardroom/warned";

/** @param {() => void} wake */
export function files(wake) {
  /** @type {{ name: string, isExport: boolean, bytes?: Uint8Array }[]} */
  const arrived = [];

  /**
   * Reads one byte past the limit at most, which is enough for the game to refuse the file.
   * @param {File | undefined} file
   * @param {boolean} isExport
   * @param {number} limit
   */
  async function read(file, isExport, limit) {
    if (!file) return;
    const bytes = await file.slice(0, limit + 1).arrayBuffer().then((all) => new Uint8Array(all), () => undefined);
    arrived.push({ name: file.name, isExport, bytes });
    wake();
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void read(event.dataTransfer?.files[0], false, RECORD_LIMIT);
  });

  return {
    takeFile: () => arrived.shift(),

    /**
     * @param {boolean} isExport
     * @param {number} limit
     */
    pickFile(isExport, limit) {
      const picker = element("picker", HTMLInputElement);
      picker.value = "";
      picker.onchange = () => void read(picker.files?.[0], isExport, limit);
      picker.click();
    },

    /**
     * @param {string} name
     * @param {string} text
     */
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

/** @param {() => void} wake */
export function clipboard(wake) {
  const panel = element("by-hand", HTMLDivElement);
  const field = element("by-hand-text", HTMLTextAreaElement);
  /** @type {boolean | undefined} */
  let isCopied;

  function close() {
    panel.hidden = true;
    element("game", HTMLCanvasElement).focus();
  }
  element("by-hand-done", HTMLButtonElement).addEventListener("click", close);
  panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("popstate", close);

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      isCopied = true;
    } catch {
      panel.hidden = false;
      field.value = text;
      field.focus();
      field.select();
      // A page served over plain HTTP has no clipboard, and only this older way.
      isCopied = !navigator.clipboard && document.execCommand("copy");
      if (isCopied) close();
    }
    wake();
  }

  return {
    copy: (/** @type {string} */ text) => void copy(text),

    takeCopied() {
      const outcome = isCopied;
      isCopied = undefined;
      return outcome;
    },
  };
}

/** @param {() => void} wake */
export function persistence(wake) {
  let hasAsked = false;
  let isRefused = false;

  async function ask() {
    hasAsked = true;
    isRefused = !(await navigator.storage?.persist?.().catch(() => false));
    wake();
  }

  return {
    askToPersist: () => void (hasAsked || ask()),

    /** A player who has just exported their games needs no telling, for now. */
    skipStorageWarning() {
      hasAsked = true;
      isRefused = false;
    },

    /** True once in a browser. Where nothing can be stored, the game has said so already. */
    takeStorageWarning() {
      if (!isRefused) return false;
      isRefused = false;
      try {
        if (localStorage.getItem(WARNED)) return false;
        localStorage.setItem(WARNED, "yes");
        return true;
      } catch {
        return false;
      }
    },
  };
}
