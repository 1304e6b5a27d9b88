// The stock Firefox, over WebDriver BiDi, alone and against Chromium. Playwright cannot drive it.
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { inflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launch } from "puppeteer-core";
import { packRecord } from "../../web/services/links/deflate.ts";
import { startBroker } from "../browser/broker.ts";
import { Host } from "../browser/hosting.ts";
import { press, pressFirstMove, probe, slow, tryEverythingIn, until } from "./trials.ts";

const firefox = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  // Without a window it has no WebGL.
  headless: false,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
const chrome = await chromium.launch({ executablePath: process.env.CHROMIUM });
const [site, broker] = [await new Host().start(), await startBroker()];
site.policy += "; connect-src 'self' ws://127.0.0.1:*";
after(() => Promise.all([firefox.close(), chrome.close(), site.stop(), broker.stop()]));

const tabOf = (page) => ({
  goto: (address) => page.goto(address),
  run: (work, given) => page.evaluate(work, given),
  click: (x, y) => page.mouse.click(x, y),
  picture: (path) => page.screenshot({ path }),
});
const tabs = { firefox: tabOf(await firefox.newPage()), chromium: tabOf(await chrome.newPage()) };

tryEverythingIn("firefox", tabs.firefox);

const linkIn = (tab, kind) =>
  until(
    tab,
    (mark) =>
      [...document.querySelectorAll("dialog input")].find(({ value }) => value.includes(mark))
        ?.value,
    `#${kind}=`,
  );
const inText = (address) => address.replace("#", "?view=text#");

/** A router lets nothing in until the host has the reply. An address that nobody has does the same. */
async function behindARouter(offer) {
  const [address, packed] = offer.split("#offer=");
  const note = String(inflateSync(Buffer.from(packed, "base64url")));
  return `${address}#offer=${await packRecord(note.replace(/[\w-]+\.local/g, "192.0.2.77"))}`;
}

async function openTable(host, game, brokerAddress) {
  site.replies["/online.json"] = JSON.stringify({ broker: brokerAddress, ice: [] });
  await host.goto(`${site.home}index.html?game=${game}&seats=human,online&view=text`);
}

async function playOut(pair) {
  for (const tab of pair)
    await until(tab, () => /Connected/.test(document.querySelector("#room").textContent));
  while (!(await Promise.all(pair.map(probe))).every(({ finished }) => finished))
    await Promise.all(pair.map(pressFirstMove));
  for (const tab of pair) await tab.goto("about:blank");
}

for (const names of [
  ["firefox", "chromium"],
  ["chromium", "firefox"],
]) {
  const [host, guest] = names.map((name) => tabs[name]);

  test(`${names.join(" hosts ")} through a broker`, slow, async () => {
    await openTable(host, "tetro", `http://127.0.0.1:${broker.port}/`);
    await guest.goto(inText(await linkIn(host, "join")));
    await playOut([host, guest]);
  });

  test(
    `${names.join(" hosts ")} with no broker, and a reply that takes 100 seconds`,
    slow,
    async () => {
      await openTable(host, "dragons", "off");
      await press(host, "Connect without a broker");
      await guest.goto(inText(await behindARouter(await linkIn(host, "offer"))));
      const reply = await linkIn(guest, "reply");
      await pause(100_000);
      await host.run(
        (value) => Object.assign(document.querySelector("dialog form input"), { value }).value,
        reply,
      );
      await press(host, "Connect");
      await playOut([host, guest]);
    },
  );
}
