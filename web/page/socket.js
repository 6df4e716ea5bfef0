// A WebSocket that opens again whenever it is lost, until it is closed. Its other half is src/socket/web.rs.

/** The pauses before another try, in milliseconds. Each is twice the last, up to the longest. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 5000;

/** How long a connection may be quiet before the server is asked whether it is there. */
const QUIET = 15_000;

/** How long the server has to take a connection, or to answer. */
const PATIENCE = 10_000;

/** @typedef {"opened" | "text" | "unreachable" | "dropped" | "silent" | "too-long" | "insecure"} Kind */

export class Socket {
  /** @type {{ kind: Kind, text: string }[]} */
  #events = [];
  /** @type {WebSocket | undefined} nothing during a pause */
  #current;
  /** For the one thing that is waited for: the next try, the next ping, or an answer. */
  #timer = 0;
  #pause = FIRST_PAUSE;
  #openedAt = Infinity;
  #watching = new AbortController();

  /**
   * @param {string} address
   * @param {string} ping a message that the server answers, since a page cannot see the protocol's own pings
   * @param {number} longest the longest message that is taken
   * @param {() => void} wake called on every event
   */
  constructor(address, ping, longest, wake) {
    this.address = address;
    this.ping = ping;
    this.longest = longest;
    this.wake = wake;
    const { signal } = this.#watching;
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#connect();
  }

  /**
   * It is lost unless the game knows of the connection that is open, so that nothing meant for one reaches the next.
   * @param {string} text
   */
  send(text) {
    const isKnown = this.#events.every(({ kind }) => kind !== "opened");
    if (isKnown && this.#current?.readyState === WebSocket.OPEN) this.#current.send(text);
  }

  takeEvent() {
    return this.#events.shift();
  }

  close() {
    this.#watching.abort();
    this.#hangUp();
  }

  #connect() {
    let socket;
    try {
      socket = this.#current = new WebSocket(this.address);
    } catch {
      return this.#lose(this.#whyUnreachable());
    }
    this.#after(PATIENCE, () => this.#lose("silent"));
    socket.onclose = () => this.#lose(this.#openedAt === Infinity ? this.#whyUnreachable() : "dropped");
    socket.onopen = () => {
      this.#openedAt = Date.now();
      this.#hear("opened");
    };
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return;
      if (data.length > this.longest) this.#lose("too-long");
      else this.#hear("text", data);
    };
  }

  /**
   * A browser gives no cause. But it lets an https page reach a plain server only on this machine.
   * @returns {Kind}
   */
  #whyUnreachable() {
    const isPlainAndFar = /^ws:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(this.address);
    return location.protocol === "https:" && isPlainAndFar ? "insecure" : "unreachable";
  }

  /** After a sleep or a change of network, a pause is pointless, and a connection may be dead and not know it. */
  #check() {
    if (this.#current?.readyState === WebSocket.OPEN) return this.#ask();
    this.#hangUp();
    this.#pause = FIRST_PAUSE;
    this.#connect();
  }

  #ask() {
    this.send(this.ping);
    this.#after(PATIENCE, () => this.#lose("silent"));
  }

  /** @param {Kind} kind */
  #hear(kind, text = "") {
    this.#after(QUIET, () => this.#ask());
    this.#tell(kind, text);
  }

  /** @param {Kind} cause */
  #lose(cause) {
    // A server that takes a connection only to drop it is called no faster than one that refuses.
    if (Date.now() - this.#openedAt > PATIENCE) this.#pause = FIRST_PAUSE;
    this.#hangUp();
    // By chance, so that a restarted server is not met by all of its players at once.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.#connect());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    this.#tell(cause);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#current) Object.assign(this.#current, { onopen: null, onmessage: null, onclose: null }).close();
    this.#current = undefined;
    this.#openedAt = Infinity;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {Kind} kind */
  #tell(kind, text = "") {
    this.#events.push({ kind, text });
    this.wake();
  }
}
