// From an invitation to a table that has answered.

import { loadEngine } from "../../engine/engine.ts";
import { Joining } from "../../match/online/joining.ts";
import { addressOfRoom, type Destination } from "../../services/address.ts";
import { button, fill, h, part } from "../../services/dom.ts";
import { call } from "../../services/network/calling.ts";
import { codeIn, laterCodes } from "../../services/network/codes.ts";
import { readHandshake } from "../../services/network/direct.ts";
import { askForGame } from "../../services/network/greeting.ts";
import type { Link } from "../../services/network/network.ts";
import { delayAfter, waitOrWake } from "../../services/network/waits.ts";
import { settings } from "../../services/settings.ts";
import { findRoom } from "../../services/storage/rooms.ts";
import { findSave } from "../../services/storage/saves.ts";
import { Problem, t } from "../../services/words.ts";
import { replyTo } from "./direct-dialogs.ts";

/** Keeps calling until the host says which game it plays. */
async function findHost(
  code: string,
  fault: HTMLElement,
  ended: AbortSignal,
): Promise<{ code: string; game: string; link: Link }> {
  for (let failures = 0; ; failures++) {
    const answer = await call([code, ...(failures > 0 ? laterCodes(code) : [])]).catch(
      (error: unknown) => {
        fault.textContent = error instanceof Problem ? error.message : t("online.step.link");
      },
    );
    if (ended.aborted) answer?.link.close();
    ended.throwIfAborted();
    if (answer) {
      ended.addEventListener("abort", answer.link.close);
      return { ...answer, game: await askForGame(answer.link, ended) };
    }
    await waitOrWake(delayAfter(failures), ended);
    ended.throwIfAborted();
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

/**
 * Shows how the joining goes, until there is a table to show. Without the host, that is the table as it was
 * last seen, or the id of this browser's own copy of a finished match. Gives nothing if the player gives up.
 */
export async function joinFrom(
  { kind, text }: Extract<Destination, { text: string }>,
  ended: AbortSignal,
  giveUp: () => unknown,
): Promise<Joining | string | undefined> {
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
  const found =
    direct ?? (known ? { code, game: known, link: undefined } : await findHost(code, fault, ended));
  const engine = await loadEngine(found.game);
  ended.throwIfAborted();
  history.replaceState(history.state, "", addressOfRoom(found.code, kind === "watch"));
  const table = new Joining(engine, found.code, kind === "watch", found.link);
  ended.addEventListener("abort", () => table.leave());
  const { isOver, last } = table.remembered ?? {};
  const copy = isOver && last && findSave(last.id)?.save?.outcome ? last.id : undefined;
  return new Promise((done, fail) => {
    const refresh = (): void => {
      const message =
        table.hasHostLeft && last ? t("online.state.left.watching") : (table.fault?.message ?? "");
      if (fault.textContent !== message) fault.textContent = message;
      if (copy && (table.fault ?? table.farewell)) done(copy);
      else if (table.farewell) fail(table.farewell);
      else if (table.status() && (table.isConnected || table.fault)) done(table);
      else if (table.successor) {
        table.leave();
        done(joinFrom({ kind, text: table.successor }, ended, giveUp));
      }
    };
    table.watcher = { refresh, hear: refresh };
  });
}
