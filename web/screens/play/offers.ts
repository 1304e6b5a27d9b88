import type { Action, Request } from "../../engine/calls.ts";
import { standingAround } from "../../match/campaign.ts";
import type { Session } from "../../match/session.ts";
import { type Answer, ask, choose } from "../../services/dialog.ts";
import { h } from "../../services/dom.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { allOf, t } from "../../services/words.ts";

type Grave = "resign" | "offer-draw";

/** The questions put to the humans at this device: to confirm an action, or to answer an offer. */
export class Offers {
  private current: { key: string; withdraw: AbortController } | undefined;

  constructor(private readonly session: Session) {}

  async act(action: Action): Promise<void> {
    const { session } = this;
    if (action === "undo" || action === "redo")
      return session.request({ kind: action, seat: session.seatFor(action) });
    const request = await (this.isAnyonesHand()
      ? this.askWho(action)
      : this.confirm(action, session.seatFor(action)));
    if (request && !session.status.outcome) session.request(request);
  }

  /** Call after every change. */
  sync(): void {
    const { session } = this;
    const { offer, room } = session.status;
    const key = JSON.stringify([offer, session.humans]);
    if (key === this.current?.key) return;
    this.stop();
    this.current = { key, withdraw: new AbortController() };
    const seat = session.asked;
    withdraw("offer");
    if (offer && seat === undefined && room) {
      const players = allOf(offer.waiting.map(session.nameOf));
      notify(
        "offer",
        t(`offer.${offer.kind}.pending`, { from: session.nameOf(offer.from), players }),
      );
    }
    if (!offer || seat === undefined) return;

    const { signal } = this.current.withdraw;
    const names = { from: session.nameOf(offer.from), player: session.nameOf(seat) };
    const question = {
      title: t(`offer.${offer.kind}.title`),
      text: t(`offer.${offer.kind}`, names),
      signal,
    };
    const mayWithdraw =
      !room &&
      session.humans.includes(offer.from) &&
      (offer.kind === "undo" || session.log.at(-1)?.mover === null);
    const answers: Answer<"withdraw" | "decline" | "accept">[] = [
      { label: t("offer.decline"), value: "decline" },
      { label: t("offer.accept"), value: "accept", isPrimary: true },
    ];
    if (mayWithdraw) answers.unshift({ label: t("offer.withdraw"), value: "withdraw" });
    // Closing the dialog must not answer in another's name.
    void choose(question, answers).then((kind = mayWithdraw ? "withdraw" : "decline") => {
      if (!signal.aborted) session.request({ kind, seat: kind === "withdraw" ? offer.from : seat });
    });
  }

  stop(): void {
    this.current?.withdraw.abort();
    this.current = undefined;
  }

  /** Without a cover between them, either of two rivals may have pressed. */
  private isAnyonesHand(): boolean {
    const { engine, humans, status } = this.session;
    return (
      humans.length === 2 &&
      status.players.length === 2 &&
      !engine.game.secrets &&
      !engine.game.cooperative
    );
  }

  private async askWho(kind: Grave): Promise<Request | undefined> {
    const { humans, nameOf, status } = this.session;
    const able = humans.filter((seat) => kind === "resign" || !status.haveOffered.includes(seat));
    // One resigns in place of a move, and offers a draw after one.
    const likely =
      able.find((seat) => status.actors.includes(seat) === (kind === "resign")) ?? able[0];
    const options = able.map((seat) => ({
      seat,
      box: h("input", { type: "radio", name: "who", checked: seat === likely }),
    }));
    const form = h(
      "fieldset",
      { class: "ticks" },
      h("legend", {}, t(`${kind}.who`)),
      ...options.map(({ seat, box }) => h("label", {}, box, h("bdi", {}, nameOf(seat)))),
    );
    const isSure = await ask({ title: t(`${kind}.title`), form, yes: t(`text.${kind}`) });
    const seat = options.find(({ box }) => box.checked)?.seat;
    return isSure && seat !== undefined ? { kind, seat } : undefined;
  }

  private async confirm(kind: Grave, seat: number): Promise<Request | undefined> {
    const { engine, humans, nameOf, status } = this.session;
    const title = t(`${kind}.title`);
    const yes = t(`text.${kind}`);
    // A person is asked about a draw anyway, but a computer would accept a slip at once.
    if (kind === "offer-draw")
      return humans.length > 1 || (await ask({ title, text: t("offer-draw.about"), yes }))
        ? { kind, seat }
        : undefined;

    const { players, setup, room } = status;
    const lives = standingAround(engine, status)?.before.lives;
    const endsForOthers = players.length > (engine.game.cooperative ? 1 : 2);
    const mayHandOver = endsForOthers && (room !== undefined || setup.options.timer !== "on");
    const forOthers = mayHandOver ? "hand-over" : "all";
    const about = lives !== undefined ? "life" : endsForOthers ? forOthers : "about";
    const answers: Answer<Request | undefined>[] = [
      { label: t("cancel"), value: undefined },
      { label: yes, value: { kind, seat }, isPrimary: !mayHandOver },
    ];
    if (mayHandOver)
      answers.push({
        label: t("resign.computer"),
        value: { kind: "hand-over", seat },
        isPrimary: true,
      });
    return choose(
      { title, text: t(`resign.${about}`, { player: nameOf(seat), count: lives ?? 0 }) },
      answers,
    );
  }
}
