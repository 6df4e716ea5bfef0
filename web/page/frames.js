// Frames for a hidden tab. The game runs only in animation frames, and a browser gives a hidden tab none. Without
// these it could neither take its seat back after a lost connection, nor say that it is the player's turn.

/** Enough for a message from the server to pass through the game, and too few to cost much. */
const FRAMES_PER_WAKE = 6;

/** @returns {() => void} runs the next few frames that are asked for, if the tab is hidden */
export function hiddenFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let owed = 0;

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waiting.delete(id);
      callback(time);
    });
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };

  // Messages, since a hidden tab's timers may wait for a minute.
  const { port1: inbox, port2: outbox } = new MessageChannel();
  inbox.onmessage = () => {
    owed = document.hidden ? owed - 1 : 0;
    if (owed > 0) outbox.postMessage(null);
    if (!document.hidden) return;
    for (const [id, callback] of [...waiting]) {
      cancelAnimationFrame(id);
      callback(performance.now());
    }
  };

  return () => {
    if (!document.hidden) return;
    if (owed === 0) outbox.postMessage(null);
    owed = FRAMES_PER_WAKE;
  };
}
