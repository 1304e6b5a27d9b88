// Passing a match by link. Each device keeps a copy, and plays only its own seats in it.

import { engineForRecord } from "../../engine/engine.ts";
import type { Session } from "../../match/session.ts";
import { saveOf } from "../../match/slot.ts";
import { siteAddress } from "../../services/address.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { h } from "../../services/dom.ts";
import { playerName } from "../../services/games.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { unpackRecord } from "../../services/links/link.ts";
import { findGame } from "../../services/listing.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { newSeed } from "../../services/random.ts";
import { findSave, writeSave } from "../../services/storage/saves.ts";
import { Problem, t } from "../../services/words.ts";
import { linkPanel } from "./link-panel.ts";

/** Who the match must go to, once nobody at this device has anything left to do. */
function recipientOf({ status, humans }: Session): number | undefined {
  const { players, queue, isDrafting, outcome } = status;
  const isFriend = (seat: number): boolean =>
    players[seat]?.kind === "human" && !humans.includes(seat);
  if (outcome) return [...players.keys()].find(isFriend);
  // A computer that drafts is waiting for the friend.
  const isBusy = queue.some((seat) => humans.includes(seat) || (!isFriend(seat) && !isDrafting));
  return isBusy ? undefined : queue.find(isFriend);
}

/** Call after every change. */
export function offerTurnLink(session: Session): void {
  const seat = recipientOf(session);
  if (seat === undefined) {
    withdraw("turn");
    return;
  }
  const { setup, outcome } = session.status;
  const player = session.nameOf(seat);
  const act = async (): Promise<void> => {
    const link = `${siteAddress()}#turn=${seat}.${await packRecord(session.record())}`;
    const hasSecrets = findGame(setup.game)?.secrets && !outcome;
    openDialog(
      t("turn.title", { player }),
      h("p", {}, t(hasSecrets ? "turn.trust" : "turn.about")),
      linkPanel(t("share.link"), link),
    );
  };
  notify("turn", t(outcome ? "turn.over" : "turn.due", { player }), {
    label: t("turn.send"),
    act,
    isOnlyWayOn: !outcome,
  });
}

/** Returns the match, and how many of its moves this device had seen. */
export async function takeTurnLink(fragment: string): Promise<{ id: string; seen: number }> {
  const [, digit, packed = ""] = /^(\d)\.(.*)$/s.exec(fragment) ?? [];
  const seat = Number(digit);
  const sent = await unpackRecord(packed);
  const engine = await engineForRecord(sent);
  const { record, status } = engine.call("examine", {
    record: sent,
    seed: newSeed(),
  });
  const { id } = status;
  if (!id || status.players[seat]?.kind !== "human" || status.clocks.length > 0)
    throw new Problem("problem.link");
  const known = findSave(id);
  if (known && !known.save) throw new Problem("saves.unreadable.about");
  const own = known?.save?.post?.seats ?? [seat];
  const isNews =
    !known?.save || engine.call("continues", { ours: known.save.record, theirs: record, own });
  const isLatest = isNews || known?.save?.record === record;
  const player = playerName(status.setup.game, status.players, seat);
  const question = {
    title: t("turn.seat.title", { player }),
    text: t("turn.seat.about", { player }),
    yes: t("turn.seat.yes"),
  };
  // With two humans, such a link can only be the one that this browser made.
  const mayShare =
    isLatest &&
    !own.includes(seat) &&
    status.players.filter(({ kind }) => kind === "human").length > own.length + 1;
  if (mayShare && (await ask(question))) {
    own.push(seat);
  } else if (!isNews) {
    notify("imported", t("turn.known"));
    return { id, seen: known?.save?.moves ?? 0 };
  }
  writeSave(id, {
    ...saveOf(status, record, (known?.save?.revision ?? 0) + 1),
    post: { seats: own },
  });
  return { id, seen: known?.save?.moves ?? 0 };
}
