import { addressOf, wantsTextView } from "../address.ts";
import { buyLink, logo } from "../branding.ts";
import { openShelf } from "../decks/shelf.ts";
import { closeDialogs } from "../dialog.ts";
import { fill, h, iconButton, part } from "../dom.ts";
import { openInOwnTab } from "../embed/frame.ts";
import { reportNews, reportStart } from "../embed/reports.ts";
import type { Engine } from "../engine/engine.ts";
import type { Intent, Scene } from "../engine/messages.ts";
import { modeName, playerTitle } from "../games.ts";
import { openHelp } from "../help.ts";
import { resultOf } from "../lobby/saved-list.ts";
import type { Navigation } from "../navigation.ts";
import { announce, messageOf, notify, withdraw } from "../notices.ts";
import { isFramed } from "../settings.ts";
import { openShareDialog } from "../share/dialogs.ts";
import { hearts, standingAround } from "../solo/campaign.ts";
import { settleProgress } from "../storage/progress.ts";
import { findSave, type Save, saveOf, writeSave } from "../storage/saves.ts";
import { Slot } from "../storage/slot.ts";
import { t } from "../text.ts";
import { TableCanvas } from "./canvas.ts";
import { Computers } from "./computers.ts";
import { Cover } from "./cover.ts";
import { hideEnding, showEnding } from "./ending.ts";
import { MoveLog } from "./log.ts";
import { Offers } from "./offers.ts";
import { Pace } from "./pace.ts";
import { Saver } from "./saving.ts";
import { type Change, Session } from "./session.ts";
import { TextView } from "./text-view.ts";
import { RoundTimer } from "./timer.ts";

/** The screen of one open match. It joins the session to everything that shows or drives it. */
export class PlayScreen {
  readonly session: Session;
  private readonly canvas: TableCanvas;
  private readonly slot: Slot;
  private readonly saver: Saver;
  private readonly computers: Computers;
  private readonly pace = new Pace();
  private readonly timer: RoundTimer;
  private readonly offers: Offers;
  private readonly cover: Cover;
  private readonly log: MoveLog;
  private readonly textView: TextView;
  private readonly resultButton = iconButton("result", t("ending.show"), () => this.showEnding());
  private readonly textButton = iconButton("text", t("text.title"), () =>
    this.setTextView(!this.isTextView),
  );
  private readonly running = new AbortController();
  private ending = new AbortController();
  private isTextView = false;

  /** `isDirect` is for an address that starts a match, which puts nothing in the player's way. */
  constructor(
    private readonly engine: Engine,
    private readonly id: string,
    save: Save,
    private readonly navigation: Navigation,
    isDirect: boolean,
  ) {
    this.session = new Session(
      engine,
      save,
      {
        save: () => this.saver.save(),
        show: (change) => this.show(change),
      },
      isDirect,
    );
    this.slot = new Slot(id, save.revision, () => this.giveWay());
    this.saver = new Saver(this.slot, this.session);
    this.computers = new Computers(this.session, this.pace);
    this.timer = new RoundTimer(this.session, this.pace);
    this.offers = new Offers(this.session);
    this.cover = new Cover(this.session, () => this.follow({ kind: "undo", text: "" }));
    this.log = new MoveLog(this.session);
    this.textView = new TextView(this.session, (kind) => this.follow({ kind, text: "" }));
    this.canvas = TableCanvas.of(engine);

    const { setup, players } = this.session.status;
    const names = players.map((_, seat) => playerTitle(setup.game, players, seat));
    this.canvas.attach(setup, names, (intent) => this.follow(intent));
    this.fillBar();
    this.listen();
    if (!this.canvas.works) notify("webgl", t("notice.no-webgl"));
    this.textButton.hidden = !this.canvas.works;
    this.setTextView(wantsTextView() || !this.canvas.works);
    reportStart(this.session);
    if (this.saver.save()) this.show({ news: [], isFresh: false });
    if (this.session.status.outcome)
      this.pace.after(0, this.ending.signal, () => this.showEnding());
  }

  /** Shows the start, to be stepped through. */
  replay(): void {
    this.session.review(0);
  }

  close(): void {
    this.saveClocks();
    this.stop();
    this.canvas.detach();
    hideEnding();
    withdraw("webgl", "elsewhere", "storage", "refused");
  }

  private stop(): void {
    this.running.abort();
    this.session.close();
    this.slot.release();
    this.computers.stop();
    this.offers.stop();
    this.cover.stop();
    this.timer.stop();
    this.ending.abort();
  }

  /** Another tab has opened this match, or deleted it. */
  private giveWay(): void {
    this.stop();
    closeDialogs();
    this.paint(this.session.scene(false));
    const takeBack = (): void => {
      // If the save is gone, this tab has the only copy.
      if (!findSave(this.id))
        writeSave(this.id, saveOf(this.session.status, this.session.record(), 1));
      void this.navigation.open(this.id);
    };
    notify("elsewhere", t("notice.elsewhere"), {
      label: t("play-here"),
      act: takeBack,
      isOnlyWayOn: true,
    });
  }

  private fillBar(): void {
    const { game, options } = this.session.status.setup;
    const lives = standingAround(this.engine, this.session.status)?.before.lives;
    document.title = t("title", { game: t(`${game}.title`) });
    fill(
      part("bar"),
      iconButton("menu", t("menu"), this.navigation.lobby),
      logo(),
      h("h1", {}, modeName(options) || t(`${game}.title`), lives !== undefined && hearts(lives)),
      buyLink(),
      this.resultButton,
      iconButton("help", t("help"), () => openHelp(game)),
      this.textButton,
      iconButton("share", t("share"), () =>
        openShareDialog(this.session.status, this.session.record()),
      ),
      isFramed &&
        iconButton("tab", t("own-tab"), async () => {
          this.saveClocks();
          await openInOwnTab(this.session.record());
          // Otherwise its clock would run on here.
          this.navigation.lobby();
        }),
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
    this.saver.save();
  }

  private setTextView(isOn: boolean): void {
    this.isTextView = isOn;
    part("text-view").hidden = !isOn;
    part("table").hidden = isOn;
    this.textButton.setAttribute("aria-pressed", String(isOn));
    history.replaceState(history.state, "", addressOf(this.id, isOn && this.canvas.works));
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
  private paint(scene: Scene): number {
    this.textView.update(scene);
    this.log.update();
    this.resultButton.hidden = !this.session.status.outcome;
    const busyFor = this.canvas.show(scene);
    this.pace.set(busyFor);
    return busyFor;
  }

  private show({ news, unlogged, isFresh, isQuiet }: Change): void {
    const { session } = this;
    const scene = session.scene(isFresh);
    const busyFor = this.paint(scene);
    if (this.running.signal.aborted) return;
    this.computers.sync();
    this.timer.sync();
    this.offers.sync();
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
    reportNews(session, news);
    announce([...events.map(session.say), prompt].filter(Boolean).join(" "));
    // A computer answers with no dialog, so its refusal would be easy to miss.
    const refusal = events.find(({ key }) => key === "event.draw-declined");
    if (refusal && session.humans.length === 1) notify("refused", session.say(refusal));

    this.ending.abort();
    this.ending = new AbortController();
    hideEnding();
    if (hasJustEnded) this.pace.after(0, this.ending.signal, () => this.showEnding());
  }

  private showEnding(): void {
    showEnding(this.engine, this.session, this.navigation);
  }
}
