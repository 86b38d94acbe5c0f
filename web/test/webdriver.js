// As much of WebDriver as the tests in other browsers need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

/** Waits for a truthy result, and takes an exception for "not yet". */
export async function until(what, probe) {
  const end = Date.now() + PATIENCE_MS;
  for (let last; ; await sleep(50)) {
    try {
      last = await probe();
      if (last) return last;
    } catch (error) {
      last = error;
    }
    if (Date.now() > end) throw new Error(`waited in vain for ${what}: ${last}`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver, and through it a browser. `quit` ends both. */
export async function launch([program, ...args], capabilities, env = {}) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await until(program, () => request("GET", "/status"))
    .then(() => request("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      stop();
      throw error;
    });

  const post = (path, body = {}) => request("POST", `/session/${sessionId}${path}`, body);
  const element = async (value) =>
    (await post("/element", { using: "css selector", value }))[ELEMENT];
  return {
    post,
    go: (url) => post("/url", { url }),
    click: async (selector) => post(`/element/${await element(selector)}/click`),
    type: async (selector, text) => post(`/element/${await element(selector)}/value`, { text }),
    run: (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    quit: () => request("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
