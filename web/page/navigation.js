// Keeps the browser's history, its address and a reload in step with the game.
//
// The history has one entry for each step from the menu, and each entry's state is its depth. An entry is added
// as the player goes deeper, since browsers skip one that was added with no gesture behind it.

const LINK = /^#(game|room)=/;
/** It stays in the address until the player has a seat, so a reload follows it again. */
const ROOM = "#room=";
const PLACE = `wardroom/place ${location.pathname}`;

/** @returns {number | undefined} nothing on an entry that the game has yet to see */
function entryDepth() {
  const depth = Number(history.state?.wardroom ?? NaN);
  return Number.isInteger(depth) ? depth : undefined;
}

/** @param {() => void} wake */
export function navigation(wake) {
  const isReturn = entryDepth() !== undefined;
  let depth = entryDepth() ?? 0;
  /** The presses of Back that the game has yet to take. */
  let backs = 0;
  /** Whether the page itself is going back, to an entry for a shallower screen. */
  let isRewinding = false;
  /** @type {string | undefined} a link that has yet to be opened */
  let arrived = location.hash.startsWith(ROOM) ? location.hash : undefined;
  /** The link to the shared game on show, or to the room that is being joined. */
  let shown = "";

  const address = () => location.pathname + location.search + shown;

  /** Makes the current entry the game's own, and takes any link in it. */
  function adopt() {
    if (LINK.test(location.hash)) arrived = location.hash;
    history.replaceState({ wardroom: depth }, "", address());
  }
  if (!isReturn) adopt();

  addEventListener("popstate", () => {
    const before = depth;
    depth = entryDepth() ?? before + 1;
    if (entryDepth() === undefined) adopt();
    else if (!isRewinding) backs += Math.max(before - depth, 0);
    isRewinding = false;
    wake();
  });

  return {
    takeLink() {
      const link = arrived;
      arrived = undefined;
      return link;
    },

    takeBack() {
      if (backs === 0) return false;
      backs -= 1;
      return true;
    },

    /** @param {number} wanted */
    setDepth(wanted) {
      if (isRewinding || backs > 0) return;
      if (wanted < depth) {
        isRewinding = true;
        history.go(wanted - depth);
        return;
      }
      try {
        for (; depth < wanted; depth++) history.pushState({ wardroom: depth + 1 }, "", address());
        const isLink = LINK.test(location.hash) || shown;
        if (isLink && location.hash !== shown) history.replaceState(history.state, "", address());
      } catch {
        // Safari limits how often the history may change. A later frame catches up.
      }
    },

    /**
     * @param {string} bookmark
     * @param {string} link
     */
    keepPlace(bookmark, link) {
      shown = link;
      try {
        sessionStorage.setItem(PLACE, bookmark);
      } catch {
        // With storage blocked, a reload begins at the menu.
      }
    },

    /** Where this tab was, if the page has been loaded again rather than opened afresh. */
    lastPlace() {
      try {
        return isReturn ? sessionStorage.getItem(PLACE) : null;
      } catch {
        return null;
      }
    },
  };
}
