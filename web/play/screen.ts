import { addressOf, addressOfTable, addressWith, wantsTextView } from "../address.ts";
import { Coach } from "../coach/coach.ts";
import { Review } from "../coach/review.ts";
import { hideRemark } from "../coach/strip.ts";
import { openShelf } from "../decks/shelf.ts";
import { closeDialogs } from "../dialog.ts";
import { part } from "../dom.ts";
import { openInOwnTab } from "../embed/frame.ts";
import { reportNews, reportStart } from "../embed/reports.ts";
import type { Engine } from "../engine/engine.ts";
import type { Intent, Scene } from "../engine/messages.ts";
import { playerTitle } from "../games.ts";
import { resultOf } from "../lobby/saved-list.ts";
import type { Navigation } from "../navigation.ts";
import { announce, messageOf, notify, withdraw } from "../notices.ts";
import { openGoOnline } from "../online/going-online.ts";
import { OnlinePlay } from "../online/play.ts";
import type { OnlineTable } from "../online/table.ts";
import { offerTurnLink } from "../online/turn-links.ts";
import { openShareDialog } from "../share/dialogs.ts";
import { settleProgress } from "../storage/progress.ts";
import { type Company, findSave, type Save, saveOf, writeSave } from "../storage/saves.ts";
import { Slot } from "../storage/slot.ts";
import { t } from "../text.ts";
import { Bar } from "./bar.ts";
import { TableCanvas } from "./canvas.ts";
import { Computers } from "./computers.ts";
import { Cover } from "./cover.ts";
import { hideEnding, showEnding } from "./ending.ts";
import type { Guide } from "./guide.ts";
import { MoveLog } from "./log.ts";
import { Offers } from "./offers.ts";
import { Pace } from "./pace.ts";
import { Saver } from "./saving.ts";
import { type Change, Session } from "./session.ts";
import { TextView } from "./text-view.ts";
import { RoundTimer } from "./timer.ts";

const catchUpBeat = 350;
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
  private readonly review: Review;
  private readonly log: MoveLog;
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
    this.review = new Review(engine, this.session, this.coach, navigation);
    this.log = new MoveLog(this.session, guide ? undefined : this.coach.hintButton);
    this.textView = new TextView(this.session, (kind) => this.follow({ kind, text: "" }));
    this.canvas = TableCanvas.of(engine);

    this.canvas.attach(this.session.status.setup, (intent) => this.follow(intent));
    this.online =
      table &&
      new OnlinePlay(engine, table, this.session, navigation, {
        spots: () => this.canvas.spots(),
        save: () => this.save(),
      });
    this.bar = this.makeBar();
    this.listen();
    if (!this.canvas.works) notify("webgl", t("notice.no-webgl"));
    this.bar.textButton.hidden = !this.canvas.works;
    this.setTextView(wantsTextView() || !this.canvas.works);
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
    const { session } = this;
    const stepFrom = (moves: number): void => {
      session.review(moves);
      this.pace.after(catchUpBeat, this.running.signal, () => {
        if (session.shownMoves === moves && moves < session.status.moves) stepFrom(moves + 1);
      });
    };
    stepFrom(Math.max(seen, session.status.moves - mostCaughtUp));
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
        share: source.guide ? undefined : share,
        online: isAlone ? () => openGoOnline(session, goOnline) : undefined,
        ownTab: isAlone ? ownTab : undefined,
      },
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
        const step = steps[event.key];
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
    this.bar.textButton.setAttribute("aria-pressed", String(isOn));
    const { id, save, table, guide } = this.source;
    const isAsked = isOn && this.canvas.works;
    const own = guide ? addressWith(guide.query, isAsked) : addressOf(id, isAsked);
    history.replaceState(
      history.state,
      "",
      table && !save ? addressOfTable(table.code, false, isAsked) : own,
    );
  }

  private async follow({ kind, text }: Intent): Promise<void> {
    try {
      withdraw("refused");
      if (kind === "announce") announce(text);
      else if (kind === "pace") this.pace.set(Number(text));
      else if (kind === "move" || kind === "draft") this.session.play(text, kind);
      else if (kind === "decks") this.offerDecks();
      else await this.offers.act(kind);
    } catch (error) {
      notify("refused", messageOf(error));
      this.paint(this.session.scene(false));
    }
  }

  private offerDecks(): void {
    openShelf({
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
    this.log.update();
    const { setup, players } = this.session.status;
    this.bar.update(this.session.status);
    this.canvas.setNames(players.map((_, seat) => playerTitle(setup.game, players, seat)));
    const busyFor = this.canvas.show(scene);
    this.pace.set(busyFor);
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
    if (!guide) reportNews(session, news);
    if (news.length > 0) this.review.forget();
    announce([...events.map(session.say), prompt].filter(Boolean).join(" "));
    // A computer answers with no dialog, so its refusal would be easy to miss.
    const refusal = events.find(({ key }) => key === "event.draw-declined");
    if (refusal && session.humans.length === 1) notify("refused", session.say(refusal));

    guide?.sync();
    this.ending.abort();
    this.ending = new AbortController();
    hideEnding();
    if (hasJustEnded && !guide) this.pace.after(0, this.ending.signal, () => this.showEnding());
  }

  private showEnding(): void {
    const { online } = this;
    showEnding(
      this.engine,
      this.session,
      this.navigation,
      () => this.review.open(),
      online && (() => online.askRematch()),
    );
  }
}
