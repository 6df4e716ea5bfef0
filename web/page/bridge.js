// What the game asks of the page. Its other half is src/gui/web.rs.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** Keys that the game uses and that would also scroll the page, move its focus or search it. */
const GAME_KEYS = /^(Tab| |Arrow.*|Page.*|\/)$/;

/** In bytes. One more is read, which is enough for the game to refuse the file. */
const RECORD_LIMIT = 1 << 20;

/** How long after a sound begins the audio device is let go, in milliseconds. */
const LINGER = 4000;

/** A browser allows sound only after a gesture, so the first one opens the device. */
function speaker() {
  /** @type {AudioContext | undefined} */
  let context;
  let timer = 0;
  function wake() {
    context?.resume().catch(() => {});
    clearTimeout(timer);
    timer = setTimeout(() => context?.suspend().catch(() => {}), LINGER);
  }
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      if ("AudioContext" in globalThis) context ??= new AudioContext();
      wake();
    }, { capture: true });
  }
  /** @type {(samples: Float32Array, sampleRate: number) => void} */
  return (samples, sampleRate) => {
    // A sound queued on a device that is not running would come out later, all at once with the rest.
    const running = context?.state === "running";
    wake();
    if (!context || !running) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  };
}

/** @param {() => void} onFirstFrame */
export function connect(onFirstFrame) {
  const canvas = element("game", HTMLCanvasElement);
  const field = element("name", HTMLInputElement);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    // Typing goes to the name, wherever the last click was.
    if (!field.hidden && /^(\S|Backspace)$/u.test(event.key)) field.focus();
  });
  field.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.isComposing || !["Enter", "Escape", "Tab"].includes(key)) return;
    event.preventDefault();
    if (key === "Tab") canvas.focus();
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  });

  /** @type {Uint8Array | undefined} */
  let dropped;

  const narration = element("narration", HTMLParagraphElement);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  const wardroomPage = {
    /**
     * @param {Uint8Array} serif
     * @param {() => void} wake
     */
    greet(serif, wake) {
      document.fonts.add(new FontFace("Wardroom Serif", serif.slice()));
      field.addEventListener("input", wake);
      addEventListener("hashchange", wake);
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", (event) => {
        event.preventDefault();
        void event.dataTransfer?.files[0]?.slice(0, RECORD_LIMIT + 1).arrayBuffer().then((bytes) => {
          dropped = new Uint8Array(bytes);
          wake();
        });
      });
    },

    /**
     * @param {string} screen
     * @param {string} label
     * @param {boolean} resting
     */
    report(screen, label, resting) {
      if (!canvas.dataset.screen) {
        onFirstFrame();
        canvas.focus();
      }
      canvas.dataset.screen = screen;
      canvas.ariaLabel = label;
      canvas.ariaBusy = String(!resting);
    },

    /**
     * Lays a real text field over the canvas, so that a phone's keyboard and every script work.
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     * @returns {string} what it holds
     */
    showField(left, top, width, height) {
      for (const [name, pixels] of Object.entries({ left, top, width, height, "font-size": height / 2 })) {
        field.style.setProperty(name, `${pixels}px`);
      }
      field.hidden = false;
      return field.value;
    },

    focusField: () => field.focus(),

    chosenSeed: () => new URLSearchParams(location.search).get("seed"),

    playSound: speaker(),

    prefersStillness: () => stillness.matches,

    /** @param {string} text */
    say(text) {
      if (narration.textContent !== text) narration.textContent = text;
    },

    pageAddress: () => location.origin + location.pathname,

    /** Takes it out of the address, so that a reload does not open the game again. */
    takeLink() {
      const { hash, pathname, search } = location;
      if (!hash.startsWith("#game=")) return undefined;
      history.replaceState(null, "", pathname + search);
      return hash;
    },

    takeDroppedFile() {
      const bytes = dropped;
      dropped = undefined;
      return bytes;
    },

    /**
     * @param {string} name
     * @param {string} text
     */
    download(name, text) {
      const href = `data:application/json,${encodeURIComponent(text)}`;
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },

    hideField() {
      field.hidden = true;
      field.value = "";
      canvas.focus();
    },
  };
  Object.assign(globalThis, { wardroomPage });
}
