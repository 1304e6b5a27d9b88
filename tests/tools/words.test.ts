import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { games } from "../../tools/games.ts";
import { filesIn } from "../../tools/shell.ts";
import {
  completeMessages,
  foldersOf,
  languagesIn,
  messagesIn,
} from "../../tools/words/catalogues.ts";
import { faultsInCatalogue } from "../../tools/words/check.ts";
import { shortHash } from "../../web/services/hash.ts";

const english = {
  hello: "Hello, {name}.",
  moves: "{count, plural, =0 {No moves} one {1 move} other {# moves}}",
  rules: "Title\n* Ours.",
  "cli.help": "Only the command line says this.",
};
const polish = {
  hello: "Cześć, {name}.",
  moves: "{count, plural, =0 {Brak} one {1 ruch} few {# ruchy} many {# ruchów} other {# ruchu}}",
  rules: "Tytuł\n* Nasze.",
};

test("each way in which a translation rots is found", () => {
  const faultsWith = (change, stamps = {}) =>
    faultsInCatalogue({ ...polish, ...change }, english, stamps, "pl");
  assert.deepEqual(faultsWith({}, { hello: shortHash(english.hello) }), []);
  assert.deepEqual(faultsWith({}, { hello: shortHash("Hi, {name}.") }), [
    "hello: its English has changed",
  ]);
  assert.deepEqual(faultsWith({ hello: undefined }), ["hello: it is missing"]);
  assert.deepEqual(faultsWith({ hello: "" }), ["hello: it is missing"]);
  assert.deepEqual(faultsWith({ bye: "Pa." }), ["bye: nothing uses this key"]);
  assert.deepEqual(faultsWith({ hello: "Cześć, {imie}." }), [
    "hello: nothing is filled in for {imie}",
    "hello: it leaves out {name}",
  ]);
  assert.deepEqual(
    faultsWith({ moves: "{count, plural, one {1 ruch} other {# ruchów}}" }),
    ["many", "few", "=0"].map((form) => `moves: {count} lacks the form “${form}”`),
  );
  assert.match(faultsWith({ hello: "Cześć, {name." })[0], /not an ICU message/);
  assert.match(faultsWith({ rules: "Tytuł\nNasze." })[0], /marks/);
});

test("a language is its files, and a missing entry is in English", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "retro-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "en.json"), JSON.stringify(english));
  writeFileSync(join(folder, "pt-BR.json"), JSON.stringify({ hello: "Olá, {name}.", moves: "" }));
  assert.deepEqual(languagesIn(folder), ["en", "pt-BR"]);
  assert.deepEqual(completeMessages(folder, "pt-BR"), {
    hello: "Olá, {name}.",
    moves: english.moves,
    rules: english.rules,
  });
});

test("every English message is used by the code or named by the content", () => {
  const paths = filesIn(
    ["src", "web", "shell", "tools", "assets/games"],
    /\.([ch]pp|tsx?|html|json|txt)$/,
  ).filter((path) => !/\/text\/.*json$/.test(path));
  const words = new Set(
    paths.flatMap(
      (path) =>
        readFileSync(path, "utf8")
          .toLowerCase()
          .match(/[\w-]+/g) ?? [],
    ),
  );
  // Keys are often put together from parts, so each part must occur somewhere.
  const isUsed = (key) =>
    key
      .toLowerCase()
      .split(".")
      .every((part) => words.has(part) || key.includes(".card.") || key.includes(".rules."));
  const keys = [undefined, ...games]
    .flatMap(foldersOf)
    .flatMap((folder) => Object.keys(messagesIn(folder, "en")));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
  );
  assert.ok(!isUsed("lobby.no-such-thing"));
});
