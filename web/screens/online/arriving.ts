// From an invitation to a table that has answered.

import { loadEngine } from "../../engine/engine.ts";
import { Joining, timeToRetry } from "../../match/online/joining.ts";
import { addressOfRoom, type Destination } from "../../services/address.ts";
import { button, fill, h, part } from "../../services/dom.ts";
import { call } from "../../services/network/broker.ts";
import { codeIn } from "../../services/network/codes.ts";
import { readHandshake } from "../../services/network/direct.ts";
import { askForGame } from "../../services/network/greeting.ts";
import type { Link } from "../../services/network/network.ts";
import { settings } from "../../services/settings.ts";
import { findRoom } from "../../services/storage/rooms.ts";
import { Problem, t } from "../../services/words.ts";
import { replyTo } from "./direct-dialogs.ts";

/** Keeps calling until the host says which game it plays. */
async function findHost(
  code: string,
  fault: HTMLElement,
  ended: AbortSignal,
): Promise<{ game: string; link: Link }> {
  while (true) {
    const link = await call(code).catch((error: unknown) => {
      fault.textContent = error instanceof Problem ? error.message : t("online.step.link");
    });
    if (ended.aborted) link?.close();
    ended.throwIfAborted();
    if (link) {
      ended.addEventListener("abort", link.close);
      return { game: await askForGame(link, ended), link };
    }
    await new Promise((done) => setTimeout(done, timeToRetry));
  }
}

/** With no broker. The game is loaded first, since a link does not wait long for its guest. */
async function answerOffer(
  offer: string,
): Promise<{ code: string; game: string; link: Link } | undefined> {
  const { game } = await readHandshake(offer);
  await loadEngine(game);
  const made = await replyTo(offer);
  return made && { ...made, game };
}

/** Shows how the joining goes, until the host has answered. Gives nothing if the player gives up. */
export async function joinFrom(
  { kind, text }: Extract<Destination, { text: string }>,
  ended: AbortSignal,
  giveUp: () => unknown,
): Promise<Joining | undefined> {
  if (!settings.isOnline) throw new Problem("online.problem.off");
  const direct = kind === "offer" ? await answerOffer(text) : undefined;
  if (kind === "offer" && !direct) return undefined;
  const code = direct?.code ?? codeIn(text);
  if (!code) throw new Problem("online.problem.code");
  ended.throwIfAborted();
  history.replaceState(history.state, "", addressOfRoom(code, kind === "watch"));
  const fault = h("small");
  fill(part("progress"), h("span", {}, t("online.joining")), fault, button(t("cancel"), giveUp));

  const known = findRoom(code)?.game;
  const { game, link } =
    direct ?? (known ? { game: known, link: undefined } : await findHost(code, fault, ended));
  const engine = await loadEngine(game);
  ended.throwIfAborted();
  const table = new Joining(engine, code, kind === "watch", link);
  ended.addEventListener("abort", () => table.leave());
  return new Promise((done, fail) => {
    const refresh = (): void => {
      if (fault.textContent !== table.fault?.message)
        fault.textContent = table.fault?.message ?? "";
      if (table.status() && !table.farewell) done(table);
      else if (table.farewell) fail(table.farewell);
    };
    table.watcher = { refresh, hear: refresh };
  });
}
