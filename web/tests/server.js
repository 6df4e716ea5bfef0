// Runs `wardroom serve` with the page, and the terminal game, on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DIST, LOCAL_NAME } from "./harness.js";

function dataFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

function run(t, folder, ...command) {
  const child = spawn(process.env.WARDROOM, [...command, "--data-dir", folder], { stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => child.kill());
  const ended = once(child, "close");
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  return {
    type: (...lines) => child.stdin.write(`${lines.join("\n")}\n`),
    /** Waits for `pattern` in what it has printed, and gives the match. */
    async says(pattern) {
      while (!pattern.test(output)) {
        if (child.stdout.closed) throw new Error(`it ended without ${pattern}:\n${output}`);
        await Promise.race([once(child.stdout, "data"), ended]);
      }
      return output.match(pattern);
    },
    kill: () => child.kill("SIGKILL") && ended,
  };
}

export const terminal = (t, ...command) => run(t, dataFolder(t), ...command, "--text");

/** A site for `visitor`, under a name that is not a secure context, as on a local network. */
export async function gameServer(t) {
  const folder = dataFolder(t);
  let server;
  let port = 0;
  async function start() {
    server = run(t, folder, "serve", "--listen", `127.0.0.1:${port}`, "--site", fileURLToPath(DIST));
    [, port] = await server.says(/:(\d+)\/?\n/);
  }
  await start();
  return { url: `http://${LOCAL_NAME}:${port}/`, start, kill: () => server.kill() };
}
