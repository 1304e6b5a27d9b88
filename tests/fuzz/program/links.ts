// Links are read in TypeScript, so libFuzzer passes each input here, in hexadecimal on one line.
// A `+` before it asks for the slow part too: making the match, and measuring coverage.
// The answer is a line of the code blocks that ran, and a line with the record that it led to.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { parse } from "node:path";
import { createInterface } from "node:readline";
import { deflateSync } from "node:zlib";
import { games, readJsonFile } from "../../../tools/games.ts";
import { openPageModule } from "../../../tools/trials/page.ts";

const home = "https://games.example/index.html";
const modules = new Map(await Promise.all(games.map(async (id) => [id, await openPageModule(id)])));
/** As the site's build does, it names the game's files. None is ever fetched here. */
function listingOf(id) {
  const folder = `assets/games/${id}`;
  const files = Object.fromEntries(readdirSync(folder).map((name) => [parse(name).name, name]));
  return { ...readJsonFile(`${folder}/game.json`), files };
}
const listed = JSON.stringify(games.map(listingOf));
const profiler = new Session();
profiler.connect();
await profiler.post("Profiler.enable");
await profiler.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
Object.assign(globalThis, {
  location: new URL(home),
  history: {},
  document: { getElementById: () => ({ textContent: listed }) },
  window: 0,
  parent: 0,
});
const { destination } = await import("../../../web/services/address.ts");
const { codeIn } = await import("../../../web/services/network/codes.ts");
const { linkIn, unpackRecord } = await import("../../../web/services/links/link.ts");
const { Problem } = await import("../../../web/services/words.ts");

/** Its first bytes say how a mail program treats the link to the rest. */
async function recordInMail([width, style, ...bytes]) {
  const record = Buffer.from(bytes)
    .toString()
    .replace(/^\uFEFF/, "");
  const link = `${home}#record=${deflateSync(record).toString("base64url")}`;
  const lineBreak = ["\n", "\r\n", "\n> ", " \r\n>> ", "\n\t"][style % 5];
  const lines = link.match(new RegExp(`.{1,${width + 1}}`, "g"));
  const message = `Your move:\n\n<${lines.join(lineBreak)}>.\n\nThanks`;
  assert.equal(await unpackRecord(linkIn(message).data[0]), record);
  return record;
}

async function recordAt(address, isDeep) {
  linkIn(address);
  globalThis.location = new URL(`${home}?${address}`);
  const place = destination();
  if (place.kind === "link") return unpackRecord(place.packed);
  if (place.kind === "join" || place.kind === "watch") codeIn(place.text);
  else if ("text" in place) return unpackRecord(place.text.replace(/^\d\./, ""));
  if (place.kind !== "new" || !isDeep) return "";
  return (
    modules.get(place.match.game.toLowerCase())?.("create", { ...place.match, seed: "1" }).answer
      ?.record ?? ""
  );
}

for await (const line of createInterface({ input: process.stdin })) {
  const isDeep = line.startsWith("+");
  const input = Buffer.from(line.slice(1), "hex");
  // This forgets what the inputs before have run.
  if (isDeep) await profiler.post("Profiler.takePreciseCoverage");
  const isMail = input[0] === "@".charCodeAt(0) && input.length > 2;
  const record = await (isMail
    ? recordInMail(input.subarray(1))
    : recordAt(String(input), isDeep)
  ).catch((error) => {
    if (isMail || !(error instanceof Problem)) throw error;
    return "";
  });
  const { result = [] } = isDeep ? await profiler.post("Profiler.takePreciseCoverage") : {};
  const blocks = result
    .filter(({ url }) => url.includes("/build/fuzz/"))
    .flatMap(({ functions, url }) =>
      functions.flatMap(({ ranges }) =>
        ranges.map(({ startOffset, count }) => url.length * 977 + startOffset * 2 + (count > 0)),
      ),
    );
  console.log(`${blocks.join(" ")}\n${Buffer.from(record).toString("hex")}`);
}
