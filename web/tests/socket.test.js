// The page's socket by itself, with a network and a clock that the tests control.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Socket } from "../page/socket.js";

const LONGEST = 100;

function connect(t, page = "http:", address = "ws://wardroom.test/room/BCDFGH") {
  t.mock.timers.enable();
  const calls = [];
  const window = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.document = new EventTarget();
  globalThis.location = { protocol: page };
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];
    constructor() { calls.push(this); }
    send(text) { this.sent.push(text); }
    close() { this.readyState = 3; }
    accept() {
      this.readyState = 1;
      this.onopen();
    }
  };
  const socket = new Socket(address, "ping", LONGEST, () => {});
  const events = () => [socket.takeEvent()].flatMap((event) => (event ? [event.kind, ...events()] : []));
  return { socket, calls, window, events, wait: (time) => t.mock.timers.tick(time) };
}

test("a quiet server is pinged, and a silent one is called again", (t) => {
  const { calls, events, wait } = connect(t);
  calls[0].accept();
  events();
  wait(15_000);
  calls[0].onmessage({ data: "pong" });
  for (const time of [15_000, 10_000, 250]) wait(time);
  assert.deepEqual([calls[0].sent, events(), calls.length], [["ping", "ping"], ["text", "silent"], 2]);
});

test("the pauses grow, but not for a tab that comes back or a network that does", (t) => {
  const { socket, calls, window, wait } = connect(t);
  const failAndWait = (time) => {
    const before = calls.length;
    calls.at(-1).onclose();
    wait(time);
    return calls.length - before;
  };
  assert.deepEqual([250, 500, 1000, 2000, 4000, 5000, 2000].map(failAndWait), [1, 1, 1, 1, 1, 1, 0]);
  document.dispatchEvent(new Event("visibilitychange"));
  calls[7].onclose();
  window.dispatchEvent(new Event("online"));
  assert.equal(calls.length, 9);

  socket.close();
  window.dispatchEvent(new Event("online"));
  wait(60_000);
  assert.equal(calls.length, 9);
});

test("nothing is sent before the game knows of a connection, and too long a frame ends one", (t) => {
  const { socket, calls, events } = connect(t);
  calls[0].accept();
  socket.send("move");
  assert.deepEqual(events(), ["opened"]);
  socket.send("greeting");
  calls[0].onmessage({ data: "x".repeat(LONGEST + 1) });
  assert.deepEqual([calls[0].sent, events()], [["greeting"], ["too-long"]]);
});

for (const [host, cause] of [["ws://wardroom.test", "insecure"], ["ws://127.0.0.1:2121", "unreachable"]]) {
  test(`from an https page, a failed call to ${host} is ${cause}`, (t) => {
    const { calls, events } = connect(t, "https:", `${host}/room/BCDFGH`);
    calls[0].onclose();
    assert.deepEqual(events(), [cause]);
  });
}
