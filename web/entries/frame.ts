// The site inside a frame: the element's methods, and finding its place again after a reload.

import * as v from "valibot";
import { mayReveal } from "../match/files.ts";
import { importRecord } from "../match/importing.ts";
import type { Navigation } from "../match/navigation.ts";
import type { Session } from "../match/session.ts";
import { renameLanguage } from "../screens/rules/opening.ts";
import { type Destination, playersOf } from "../services/address.ts";
import { post } from "../services/embed/posting.ts";
import { tag } from "../services/embed/protocol.ts";
import { speak } from "../services/language.ts";
import { messageOf } from "../services/notices.ts";
import { settings } from "../services/settings.ts";
import { texts, textsByName, whole } from "../services/shapes.ts";
import { findRoom } from "../services/storage/rooms.ts";
import { findSave } from "../services/storage/saves.ts";
import * as store from "../services/storage/store.ts";
import { later, Problem } from "../services/words.ts";

const placeKey = `frame:${settings.slot}`;

/** A match's id, or `#` and the code of a joined table. Without either, it is the lobby. */
export function rememberPlace(id = ""): void {
  if (settings.slot && (id || store.read(placeKey) !== undefined)) store.write(placeKey, id);
}

/** A reload of the outer page starts the frame from its first address again. */
export function placeAfterReload(asked: Destination): Destination {
  if (
    !settings.slot ||
    ["match", "history", "profile", "analysis"].includes(asked.kind) ||
    "text" in asked
  )
    return asked;
  const id = store.read(placeKey);
  if (id?.startsWith("#"))
    return findRoom(id.slice(1))?.isOver === false ? { kind: "join", text: id.slice(1) } : asked;
  const save = id ? findSave(id)?.save : undefined;
  if (id && save && (!save.outcome || asked.kind === "link")) return { kind: "match", id };
  return id === "" && asked.kind === "new" ? { kind: "lobby" } : asked;
}

const anyCall = v.object({ tag: v.literal(tag), id: whole });
const order = v.variant("method", [
  v.object({
    method: v.literal("start"),
    argument: v.object({
      game: v.string(),
      seats: v.optional(texts),
      options: v.optional(textsByName),
    }),
  }),
  v.object({ method: v.literal("load"), argument: v.string() }),
  v.object({ method: v.literal("export") }),
  v.object({ method: v.literal("speak"), argument: v.string() }),
]);

async function load(text: string, navigation: Navigation): Promise<void> {
  const { readPasted } = await later(import("../match/pasted.ts"));
  const pasted = await readPasted(text);
  if (pasted.kind === "place") return navigation.visit(pasted.place);
  if (pasted.kind === "record")
    return navigation.openImported(await importRecord(pasted.record, true));
  const { restore } = await later(import("../match/restoring/restore.ts"));
  const things = await restore(pasted.backup, () => {});
  const first = things.find(
    ({ kind, fate }) => kind === "match" && (fate === "kept" || fate === "known"),
  );
  if (first) await navigation.open(first.name);
}

export function obeyParent(
  navigation: Navigation,
  openSession: () => Session | undefined,
  arriving: Promise<void>,
): void {
  async function carryOut(asked: v.InferOutput<typeof order>): Promise<string | undefined> {
    if (asked.method === "start") {
      const { game, seats, options = {} } = asked.argument;
      await navigation.start({ game, options, players: playersOf(game, seats?.join() || "usual") });
    } else if (asked.method === "speak") {
      settings.lang = asked.argument || undefined;
      renameLanguage(settings.lang);
      await speak();
    } else if (asked.method === "load") {
      await load(asked.argument, navigation);
    } else {
      const session = openSession();
      if (!session) throw new Problem("problem.embed.no-match");
      const { setup, outcome } = session.status;
      if (!(await mayReveal([{ game: setup.game, outcome }])))
        throw new Problem("problem.embed.declined");
      return session.record();
    }
    return undefined;
  }

  addEventListener("message", async ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent || origin !== settings.parent || !v.is(anyCall, data)) return;
    const { id } = data;
    try {
      await arriving;
      if (!v.is(order, data)) throw new Problem("problem.embed.call");
      post({ id, result: await carryOut(data) });
    } catch (error) {
      post({ id, fault: messageOf(error) });
    }
  });
}
