// Passing a match by link. Each device keeps a copy, and plays only its own seats in it.

import { engineForRecord } from "../../engine/engine.ts";
import type { Session } from "../../match/session.ts";
import { saveOf } from "../../match/slot.ts";
import { ask, isDialogOpen, openDialog } from "../../services/dialog.ts";
import { h } from "../../services/dom.ts";
import { playerName } from "../../services/games.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { unpackRecord } from "../../services/links/link.ts";
import { findGame } from "../../services/listing.ts";
import { addressForOthers } from "../../services/network/network.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { newSeed } from "../../services/random.ts";
import { settings } from "../../services/settings.ts";
import { findSave, type Post, type Sharing, writeSave } from "../../services/storage/saves.ts";
import { Problem, t } from "../../services/words.ts";
import { linkPanel } from "./link-panel.ts";

/** The end goes once round the table, from whoever brought it about. */
function nextToSeeTheEnd(session: Session): number[] {
  const { status, humans } = session;
  const people = [...status.players.keys()].filter(
    (seat) => status.players[seat]?.kind === "human",
  );
  const last = session.publicLog(0).findLast(({ seat }) => people.includes(seat));
  const first = people.indexOf(last?.seat ?? people[0] ?? 0);
  const round = [...people.slice(first), ...people.slice(0, first)];
  return round.filter(
    (seat, at) => !humans.includes(seat) && humans.some((own) => own === round[at - 1]),
  );
}

/** Who the match must go to, once nobody at this device has anything left to do. */
function recipientsOf(session: Session): number[] {
  const { status, humans } = session;
  const { players, queue, isDrafting, outcome } = status;
  if (outcome) return nextToSeeTheEnd(session);
  const isFriend = (seat: number): boolean =>
    players[seat]?.kind === "human" && !humans.includes(seat);
  // A computer that drafts is waiting for the friend.
  const isBusy = queue.some((seat) => humans.includes(seat) || (!isFriend(seat) && !isDrafting));
  return isBusy ? [] : queue.filter(isFriend).slice(0, 1);
}

/** Offers the link that is due, and remembers that it was made. */
export class TurnLinks {
  constructor(
    private readonly session: Session,
    private post: Post,
    private readonly save: () => void,
  ) {}

  sharing(): Sharing {
    return { post: { ...this.post, unsent: this.unsent() } };
  }

  /** Call after every change. */
  sync(): void {
    const { session } = this;
    const unsent = this.unsent();
    const seat = unsent ?? recipientsOf(session).at(-1);
    withdraw("turn");
    if (seat === undefined) return;
    const { outcome } = session.status;
    notify("turn", t(outcome ? "turn.over" : "turn.due", { player: session.nameOf(seat) }), {
      label: t("turn.send"),
      act: () => this.send(seat),
      isOnlyWayOn: !outcome,
    });
  }

  private sent(): number[] {
    return this.post.sent?.steps === this.session.status.steps ? this.post.sent.seats : [];
  }

  private unsent(): number | undefined {
    return recipientsOf(this.session).find((seat) => !this.sent().includes(seat));
  }

  private async send(seat: number): Promise<void> {
    const { session } = this;
    const { setup, outcome, steps } = session.status;
    // The answer must come back to where this copy is stored.
    const home = settings.page?.href ?? (await addressForOthers(["storage"]));
    const link = `${home}#turn=${seat}.${await packRecord(session.record())}`;
    if (isDialogOpen()) return;
    const hasSecrets = findGame(setup.game)?.secrets && !outcome;
    openDialog(
      t("turn.title", { player: session.nameOf(seat) }),
      h("p", {}, t(hasSecrets ? "turn.trust" : "turn.about")),
      linkPanel(t("share.link"), link),
    );
    this.post = { ...this.post, sent: { steps, seats: [...new Set([...this.sent(), seat])] } };
    this.save();
    this.sync();
  }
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
