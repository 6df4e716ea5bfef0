// Plays the game's sounds, and holds the audio device only around them.

/** How long after a sound begins the audio device is let go, in milliseconds. */
const LINGER = 4000;

/** How long a sound waits for the device to wake. Any later, it would no longer go with what is on show. */
const PATIENCE = 400;

/** A browser allows sound only after a gesture, so the first one opens the device. */
export function speaker() {
  /** @type {AudioContext | undefined} */
  let context;
  let timer = 0;

  async function wake() {
    clearTimeout(timer);
    timer = setTimeout(() => context?.suspend().catch(() => {}), LINGER);
    await context?.resume().catch(() => {});
  }

  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      if ("AudioContext" in globalThis) context ??= new AudioContext();
      void wake();
    }, { capture: true });
  }

  /** @type {(samples: Float32Array, sampleRate: number) => void} */
  return (samples, sampleRate) => {
    if (!context) return;
    // The samples lie in the game's memory, and must be copied before it goes on.
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    if (context.state === "running") {
      source.start();
      void wake();
      return;
    }
    // The wait is timed from the end of the frame, which may itself be long.
    let isLate = false;
    setTimeout(() => setTimeout(() => (isLate = true), PATIENCE));
    void wake().then(() => {
      if (context?.state === "running" && !isLate) source.start();
    });
  };
}
