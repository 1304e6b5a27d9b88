// The site inside a frame: the element's methods, and finding its place again after a reload.

import { type Destination, playersOf, siteAddress } from "../address.ts";
import type { Navigation } from "../navigation.ts";
import { messageOf } from "../notices.ts";
import type { Session } from "../play/session.ts";
import { settings, settingsAsAsked } from "../settings.ts";
import { packRecord } from "../share/deflate.ts";
import { mayReveal } from "../share/files.ts";
import { importText } from "../share/importing.ts";
import { findSave } from "../storage/saves.ts";
import * as store from "../storage/store.ts";
import { findTable } from "../storage/tables.ts";
import { Problem } from "../text.ts";
import { isCall, isOrder, type Order } from "./protocol.ts";
import { post } from "./reports.ts";

const placeKey = `frame:${settings.slot}`;

/** A match's id, or `#` and the code of a joined table. Without either, it is the lobby. */
export function rememberPlace(id = ""): void {
  if (settings.slot && (id || store.read(placeKey) !== undefined)) store.write(placeKey, id);
}

/** A reload of the outer page starts the frame from its first address again. */
export function placeAfterReload(asked: Destination): Destination {
  if (!settings.slot || asked.kind === "match" || "text" in asked) return asked;
  const id = store.read(placeKey);
  if (id?.startsWith("#"))
    return findTable(id.slice(1))?.isOver === false ? { kind: "join", text: id.slice(1) } : asked;
  const save = id ? findSave(id)?.save : undefined;
  if (id && save && (!save.outcome || asked.kind === "link")) return { kind: "match", id };
  return id === "" && asked.kind === "new" ? { kind: "lobby" } : asked;
}

/** The match goes in the address, since browsers keep a frame's storage apart from a tab's. */
export async function openInOwnTab(record: string): Promise<void> {
  const query = settingsAsAsked(false).join("&");
  open(
    `${siteAddress()}${query && `?${query}`}#record=${await packRecord(record)}`,
    "_blank",
    "noopener",
  );
}

export function obeyParent(
  navigation: Navigation,
  openSession: () => Session | undefined,
  arriving: Promise<void>,
): void {
  async function carryOut({ method, argument }: Order): Promise<string | undefined> {
    if (method === "start") {
      const { game, seats, options = {} } = argument;
      await navigation.start({ game, options, players: playersOf(game, seats?.join() || "usual") });
    } else if (method === "load") {
      const [id] = await importText(argument);
      if (id) await navigation.open(id);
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
    if (source !== parent || origin !== settings.parent || !isCall(data)) return;
    const { id } = data;
    try {
      await arriving;
      if (!isOrder(data)) throw new Problem("problem.embed.call");
      post({ id, result: await carryOut(data) });
    } catch (error) {
      post({ id, fault: messageOf(error) });
    }
  });
}
