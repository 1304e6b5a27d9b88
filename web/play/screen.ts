import { addressOf, addressOfTable, addressWith, wantsTextView } from "../address.ts";
import { Coach } from "../coach/coach.ts";
import type { Review } from "../coach/review.ts";
import { hideRemark } from "../coach/strip.ts";
import { openDecks } from "../decks/opening.ts";
import { closeDialogs, isDialogOpen } from "../dialog.ts";
import { part } from "../dom.ts";
import { openInOwnTab } from "../embed/frame.ts";
import { reportNews, reportStart } from "../embed/reports.ts";
import type { Engine } from "../engine/engine.ts";
import type { Intent, Scene } from "../engine/messages.ts";
import { resultOf } from "../lobby/saved-list.ts";
import type { Navigation } from "../navigation.ts";
import { announce, messageOf, notify, withdraw } from "../notices.ts";
import { openGoOnline } from "../online/going-online.ts";
import { tables } from "../online/loading.ts";
import type { OnlinePlay } from "../online/play.ts";
import type { OnlineTable } from "../online/table.ts";
import { offerTurnLink } from "../online/turn-links.ts";
import { renameScreen } from "../rules/opening.ts";
import { openShareDialog } from "../share/dialogs.ts";
import { soundEvents } from "../sound/cues.ts";
import { playSound } from "../sound/synth.ts";
import { preference } from "../storage/preferences.ts";
import { settleProgress } from "../storage/progress.ts";
import { noteResult } from "../storage/results.ts";
import { type Company, findSave, type Save, saveOf, writeSave } from "../storage/saves.ts";
import { Slot } from "../storage/slot.ts";
import { later, Problem, t } from "../text.ts";
import { Bar } from "./bar.ts";
import { TableCanvas } from "./canvas.ts";
import { markTheEnd } from "./celebration.ts";
import { Computers } from "./computers.ts";
import { Cover } from "./cover.ts";
import { hideEnding, showEnding } from "./ending.ts";
import type { Guide } from "./guide.ts";
import { Inquiry } from "./inquiry.ts";
import { MoveLog } from "./log.ts";
import { Offers } from "./offers.ts";
import { Pace } from "./pace.ts";
import { Replay } from "./replay.ts";
import { Saver } from "./saving.ts";
import { type Change, Session } from "./session.ts";
import { TextView } from "./text-view.ts";
import { RoundTimer } from "./timer.ts";
import { hideToast, showToast } from "./toast.ts";
import { TurnSignal } from "./turn-signal.ts";

const mostCaughtUp = 12;

/** A match that the engine has open. */
export interface Source {
  id: string;
  /** A guest has none. */
  save?: Save;
  table?: OnlineTable | undefined;
  /** For an address that starts a match, which puts nothing in the player's way. */
  isDirect?: boolean;
  guide?: Guide;
}

/** The screen of one open match. It joins the session to everything that shows or drives it. */
export class PlayScreen {
  readonly session: Session;
  private readonly canvas: TableCanvas;
  private readonly bar: Bar;
  /** A guest has none. */
  private readonly saver: Saver | undefined;
  private readonly online: OnlinePlay | undefined;
  /** How the match is shared, unless a table says so. */
  private company: Company;
  private readonly computers: Computers;
  private readonly pace = new Pace();
  private readonly timer: RoundTimer;
  private readonly offers: Offers;
  private readonly cover: Cover;
  private readonly coach: Coach;
  private review: Review | undefined;
  private readonly log: MoveLog;
  private readonly playback: Replay;
  private readonly inquiry: Inquiry;
  private readonly turnSignal: TurnSignal;
  private readonly textView: TextView;
  private readonly running = new AbortController();
  private ending = new AbortController();
  private isTextView = false;

  constructor(
    private readonly engine: Engine,
    private readonly source: Source,
    private readonly navigation: Navigation,
  ) {
    const { id, save, table, guide, isDirect = false } = source;
    this.company = save?.post ? { post: save.post } : {};
    const listener = {
      save: () => this.save(),
      show: (change: Change) => this.show(change),
      allows: (move: string) => guide?.allows(move) ?? true,
    };
    this.session = new Session(engine, listener, isDirect, save?.post?.seats);
    this.saver =
      save &&
      new Saver(
        new Slot(id, save.revision, () => this.giveWay()),
        this.session,
        () => this.online?.company() ?? this.company,
      );
    this.computers = new Computers(this.session, this.pace);
    this.timer = new RoundTimer(this.session, this.pace);
    this.offers = new Offers(this.session);
    this.cover = new Cover(this.session, () => this.follow({ kind: "undo", text: "" }));
    const repaint = (): void => void this.paint(this.session.scene(false));
    this.coach = new Coach(this.session, repaint);
    this.playback = new Replay(this.session, this.pace);
    this.log = new MoveLog(
      this.session,
      this.pace,
      guide ? [] : [this.coach.hintButton, this.playback.button],
    );
    part("play").classList.toggle("lesson", guide?.isLesson === true);
    this.textView = new TextView(this.session, (kind) => this.follow({ kind, text: "" }));
    this.canvas = TableCanvas.of(engine);
    this.inquiry = new Inquiry(this.canvas, this.session, this.running.signal);

    this.canvas.attach(this.session.status.setup, (intent) => this.follow(intent));
    this.online =
      table &&
      tables &&
      new tables.OnlinePlay(engine, table, this.session, navigation, {
        spots: () => this.canvas.spots(),
        save: () => this.save(),
      });
    this.bar = this.makeBar();
    this.turnSignal = new TurnSignal(this.session, this.running.signal);
    this.listen();
    if (!this.canvas.works) notify("webgl", t("notice.no-webgl"));
    this.bar.textButton.hidden = !this.canvas.works;
    this.setTextView(wantsTextView() || preference("view") === "text" || !this.canvas.works);
    if (guide)
      guide.begin({ session: this.session, pace: this.pace, repaint, signal: this.running.signal });
    else reportStart(this.session);
    if (this.save()) this.show({ news: [], isFresh: false });
    if (this.session.status.outcome)
      this.pace.after(0, this.ending.signal, () => this.showEnding());
  }

  /** Shows the start, to be stepped through. */
  replay(): void {
    this.session.review(0);
  }

  /** Plays out the latest of the moves that this device has not seen. */
  catchUpFrom(seen: number): void {
    this.playback.playFrom(Math.max(seen, this.session.status.moves - mostCaughtUp));
  }

  playBack(): void {
    this.playback.playFrom(0);
  }

  close(): void {
    this.saveClocks();
    this.stop();
    this.canvas.detach();
    hideEnding();
    withdraw("webgl", "elsewhere", "storage", "refused", "turn");
  }

  private stop(): void {
    this.running.abort();
    this.session.close();
    this.saver?.release();
    this.online?.stop();
    this.computers.stop();
    this.coach.stop();
    this.playback.stop();
    this.log.stop();
    hideToast();
    hideRemark();
    this.offers.stop();
    this.cover.stop();
    this.timer.stop();
    this.ending.abort();
  }

  private save(): boolean {
    const isOurs = this.saver?.save() ?? true;
    this.online?.send();
    return isOurs;
  }

  /** Another tab has opened this match, or deleted it. */
  private giveWay(): void {
    const { id, table } = this.source;
    this.stop();
    closeDialogs();
    this.paint(this.session.scene(false));
    table?.leave();
    const takeBack = (): void => {
      // If the save is gone, this tab has the only copy.
      if (!findSave(id)) writeSave(id, saveOf(this.session.status, this.session.record(), 1));
      void this.navigation.open(id);
    };
    notify("elsewhere", t("notice.elsewhere"), {
      label: t("play-here"),
      act: takeBack,
      isOnlyWayOn: true,
    });
  }

  private makeBar(): Bar {
    const { session, source } = this;
    const goOnline = (company: Company): void => {
      this.company = company;
      this.save();
      void this.navigation.open(source.id);
    };
    const ownTab = async (): Promise<void> => {
      this.saveClocks();
      await openInOwnTab(session.record());
      // Otherwise its clock would run on here.
      this.navigation.lobby();
    };
    const isAlone = !source.table && !session.posted && !source.guide;
    // A guest has no record until the end.
    const share = (): unknown =>
      session.record() ? openShareDialog(session.status, session.record()) : this.online?.invite();
    return new Bar(
      this.engine,
      session.status,
      {
        menu: this.navigation.lobby,
        result: source.guide ? undefined : () => this.showEnding(),
        text: () => this.setTextView(!this.isTextView),
        askButton: this.inquiry.button,
        share: source.guide ? undefined : share,
        online: isAlone ? () => openGoOnline(session, goOnline) : undefined,
        ownTab: isAlone ? ownTab : undefined,
      },
      this.running.signal,
      source.guide?.title,
    );
  }

  private listen(): void {
    const { signal } = this.running;
    const { session } = this;
    const steps: Record<string, number> = { ",": -1, ".": 1, Home: -1e9, End: 1e9 };
    part("play").addEventListener(
      "keydown",
      (event) => {
        const step = !this.source.guide?.isLesson && steps[event.key];
        if (!step || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey)
          return;
        event.preventDefault();
        session.review(session.shownMoves + step);
      },
      { signal },
    );
    if (session.status.clocks.length === 0) return;
    // Moves are saved as they are made. This keeps a reload from handing back thinking time.
    addEventListener("pagehide", () => this.saveClocks(), { signal });
    document.addEventListener("visibilitychange", () => this.saveClocks(), { signal });
    const ticking = setInterval(() => this.isTextView && this.textView.showClocks(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  private saveClocks(): void {
    const { clocks, outcome } = this.session.status;
    if (this.running.signal.aborted || clocks.length === 0 || outcome) return;
    this.session.tick();
    this.save();
  }

  private setTextView(isOn: boolean): void {
    this.isTextView = isOn;
    part("text-view").hidden = !isOn;
    part("table").hidden = isOn;
    this.inquiry.button.hidden = isOn;
    this.inquiry.set(false);
    this.bar.textButton.setAttribute("aria-pressed", String(isOn));
    const { id, save, table, guide } = this.source;
    const isAsked = isOn && this.canvas.works && preference("view") !== "text";
    const own = guide ? addressWith(guide.query, isAsked) : addressOf(id, isAsked);
    renameScreen(table && !save ? addressOfTable(table.code, false, isAsked) : own);
  }

  private async follow({ kind, text }: Intent): Promise<void> {
    try {
      if (kind !== "sound") withdraw("refused");
      if (kind === "move" || kind === "draft") hideToast();
      if (kind === "announce") announce(text);
      else if (kind === "refuse") showToast(text);
      else if (kind === "sound") playSound(text);
      else if (kind === "pace") this.pace.set(Number(text));
      else if (kind === "move" || kind === "draft") this.session.play(text, kind);
      else if (kind === "decks") this.offerDecks();
      else await this.offers.act(kind);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notify("refused", error.message);
      this.paint(this.session.scene(false));
    }
  }

  private offerDecks(): void {
    openDecks({
      play: (text) => this.follow({ kind: "move", text }),
      isShared: this.session.humans.length > 1,
    });
  }

  /** Returns the milliseconds that the table needs to play the scene out. */
  private paint(plain: Scene): number {
    const { guide } = this.source;
    const scene = guide
      ? { ...plain, actions: [], hint: plain.isPresent ? guide.hint : [] }
      : { ...plain, hint: this.coach.follow(plain) };
    this.textView.update(scene);
    this.inquiry.follow(scene);
    this.bar.update(this.session.status);
    this.canvas.names.set(this.session.status);
    const busyFor = this.canvas.show(scene);
    this.pace.set(busyFor);
    this.log.updateAfter(busyFor);
    this.playback.button.hidden = !this.session.status.outcome;
    return busyFor;
  }

  private show({ news, unlogged, isFresh, isQuiet }: Change): void {
    const { session } = this;
    const { guide } = this.source;
    if (guide && news.length > 0) guide.hint.length = 0;
    const scene = session.scene(isFresh);
    const busyFor = this.paint(scene);
    if (this.running.signal.aborted) return;
    if (!guide) this.computers.sync();
    this.timer.sync();
    this.turnSignal.sync();
    this.offers.sync();
    this.online?.update();
    if (session.posted) offerTurnLink(session);
    this.cover.sync(busyFor);
    if (session.awaited !== undefined) withdraw("refused");
    if (isQuiet) {
      if (unlogged?.[0]) announce(session.say(unlogged[0]));
      return;
    }

    const { outcome, setup, players } = session.status;
    const hasJustEnded = outcome !== null && news.length > 0;
    const events = unlogged
      ? [...unlogged, ...news.flatMap((entry) => entry.events)]
      : scene.events;
    const prompt = hasJustEnded
      ? resultOf({ game: setup.game, players, outcome })
      : this.textView.promptOf(scene);
    if (hasJustEnded) settleProgress();
    if (hasJustEnded && !guide) noteResult(session);
    if (!guide) reportNews(session, news);
    if (news.length > 0) this.review?.forget();
    if (!guide?.hurries) {
      announce([...events.map(session.say), prompt].filter(Boolean).join(" "));
      if (isFresh && !document.hidden) soundEvents(setup.game, events);
    }
    // A computer answers with no dialog, so its refusal would be easy to miss.
    const refusal = events.find(({ key }) => key === "event.draw-declined");
    if (refusal && session.humans.length === 1) notify("refused", session.say(refusal));

    guide?.sync();
    this.ending.abort();
    this.ending = new AbortController();
    hideEnding();
    if (!hasJustEnded) return;
    this.pace.after(0, this.ending.signal, () => {
      markTheEnd(session);
      if (!guide) this.showEnding();
    });
  }

  private async openReview(): Promise<void> {
    const { Review } = await later(import("../coach/review.ts"));
    this.review ??= new Review(this.engine, this.session, this.coach, this.navigation);
    if (!this.running.signal.aborted && !isDialogOpen()) this.review.open();
  }

  private showEnding(): void {
    const { online } = this;
    this.playback.stop();
    showEnding(
      this.engine,
      this.session,
      this.navigation,
      () => this.openReview().catch((error: unknown) => notify("visit", messageOf(error))),
      online && (() => online.askRematch()),
    );
  }
}
