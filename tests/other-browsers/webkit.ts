// WebKitGTK, over WebDriver. It has Safari's engine, and is built without WebRTC.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after } from "node:test";
import pRetry from "p-retry";
import { tryEverythingIn } from "./trials.ts";

const port = 4445;
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });

async function order(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

const { sessionId } = await pRetry(() => order("", { capabilities: {} }), { retries: 4 });
const inSession = (path, ...rest) => order(`/${sessionId}${path}`, ...rest);
after(() => inSession("", undefined, "DELETE").finally(() => driver.kill()));
await inSession("/window/rect", { width: 1280, height: 900 });

tryEverythingIn("webkit", {
  goto: (url) => inSession("/url", { url }),
  run: (work, ...args) =>
    inSession("/execute/sync", {
      script: `const __name = (it) => it; return (${work})(...arguments)`,
      args,
    }),
  click(x, y) {
    const steps = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return inSession("/actions", { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
  },
  picture: async (path) =>
    writeFileSync(path, await inSession("/screenshot", undefined, "GET"), "base64"),
});
