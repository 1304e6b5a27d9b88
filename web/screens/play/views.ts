import type { Control, Intent, Scene } from "../../engine/calls.ts";
import type { Guide } from "../../match/guide.ts";
import { Pace } from "../../match/pace.ts";
import type { Session } from "../../match/session.ts";
import type { Timeline } from "../../match/timeline.ts";
import { wantsTextView } from "../../services/address.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import { iconButton, part } from "../../services/dom.ts";
import { nameOfKey } from "../../services/keys.ts";
import { announce, notify, withdraw } from "../../services/notices.ts";
import { playSound } from "../../services/sound.ts";
import { preference } from "../../services/storage/preferences.ts";
import { Problem, t } from "../../services/words.ts";
import { Coach } from "../coach/coach.ts";
import { hideRemark } from "../coach/strip.ts";
import { openGameScreen } from "../game-screen.ts";
import { renameScreen } from "../rules/opening.ts";
import { TableCanvas } from "./canvas.ts";
import { keepKeysAlive } from "./focus.ts";
import { Inquiry } from "./inquiry.ts";
import { MoveLog } from "./log.ts";
import { Offers } from "./offers.ts";
import { Replay } from "./replay.ts";
import { TextView } from "./text-view.ts";
import { hideToast, showToast } from "./toast.ts";

/** Everything that shows a scene, and what the player asks for through it. */
export class Views {
  readonly pace = new Pace();
  readonly canvas: TableCanvas;
  readonly textView: TextView;
  readonly inquiry: Inquiry;
  readonly coach: Coach;
  readonly playback: Replay;
  readonly offers: Offers;
  readonly textButton = iconButton("text", t("text.title"), () => {
    this.setTextView(!this.isTextView);
    this.log.reword();
  });
  private readonly log: MoveLog;
  private readonly timeline: Timeline;
  private isTextView = false;
  private viewer: number | undefined;

  /** `addressIn` gives the screen's own address, with or without the text view. */
  constructor(
    private readonly session: Session,
    private readonly guide: Guide | undefined,
    private readonly addressIn: (isTextView: boolean) => string,
    signal: AbortSignal,
  ) {
    this.offers = new Offers(session);
    this.coach = new Coach(session, () => this.repaint());
    this.timeline = guide?.study?.timeline ?? session;
    this.playback = new Replay(session, this.pace);
    this.log = new MoveLog(
      session,
      this.timeline,
      this.pace,
      guide ? [] : [this.coach.hintButton, this.playback.button],
      (line) => this.canvas.pointAt(line),
    );
    this.textView = new TextView(session, (kind) => this.follow({ kind, text: "" }));
    this.canvas = TableCanvas.of(session.engine);
    this.canvas.attach(session.status.setup, (intent) => this.follow(intent));
    this.inquiry = new Inquiry(this.canvas, session, signal);
    part("play").classList.toggle("lesson", guide?.isLesson === true);
    if (!guide?.isLesson) addEventListener("keydown", (event) => this.step(event), { signal });
    keepKeysAlive(this.canvas, signal);
    if (session.status.clocks.length > 0) {
      const ticking = setInterval(() => this.isTextView && this.textView.showClocks(), 1000);
      signal.addEventListener("abort", () => clearInterval(ticking));
    }
    if (!this.canvas.works) notify("webgl", t("notice.no-webgl"));
    this.textButton.hidden = !this.canvas.works;
    this.setTextView(wantsTextView() || preference("view") === "text" || !this.canvas.works);
  }

  /** Returns the milliseconds that the table needs to play the scene out. */
  paint(plain: Scene): number {
    const { guide, session } = this;
    const scene = guide
      ? {
          ...plain,
          actions: plain.actions.filter((action) => action === "screen" && guide.study),
          hint: plain.isPresent ? guide.hint : [],
          nearSeat: guide.study?.nearSeat ?? plain.nearSeat,
        }
      : { ...plain, hint: this.coach.follow(plain) };
    // It may have been one seat's secret.
    if (scene.viewer !== this.viewer) hideToast();
    this.viewer = scene.viewer;
    this.textView.update(scene);
    this.inquiry.follow(scene);
    this.canvas.setNames(session.status);
    const isFresh = scene.isFresh && !this.pace.isSkipping;
    this.pace.follow(scene.actors);
    const actions: Control[] = this.canSkip(scene) ? [...scene.actions, "skip"] : scene.actions;
    const busyFor = this.canvas.show({ ...scene, isFresh, actions });
    this.pace.set(busyFor);
    this.log.updateAfter(busyFor);
    this.playback.button.hidden = !session.status.outcome;
    return busyFor;
  }

  repaint(): void {
    this.paint(this.session.scene(false));
  }

  async follow({ kind, text, follows }: Intent): Promise<void> {
    try {
      if (kind !== "sound") withdraw("refused");
      if (kind === "move" || kind === "draft") hideToast();
      if (kind === "announce") announce(text, kind);
      else if (kind === "refuse") showToast(text);
      else if (kind === "sound") playSound(text);
      else if (kind === "pace") this.pace.set(Number(text));
      else if (kind === "move" || kind === "draft") this.session.play(text, kind, follows);
      else if (kind === "skip") this.skip();
      else if (kind === "screen") await this.openScreen();
      else await this.offers.act(kind);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notify("refused", error.message);
      this.repaint();
    }
  }

  stop(): void {
    for (const one of [this.coach, this.playback, this.log]) one.stop();
    hideToast();
    hideRemark();
  }

  /** Another person's turn takes as long as it takes, unless it is being played back. */
  private canSkip({ actors, isPresent }: Scene): boolean {
    if (this.guide || this.pace.isSkipping) return false;
    if (!isPresent) return this.playback.isPlaying;
    return (
      actors.length > 0 &&
      actors.every((seat) => this.session.status.players[seat]?.kind !== "human")
    );
  }

  private skip(): void {
    const { session } = this;
    if (this.playback.isPlaying) {
      this.playback.stop();
      session.review(session.status.moves);
    } else {
      this.pace.skip(session.status.actors);
    }
    this.repaint();
  }

  private openScreen(): Promise<void> {
    const { engine, status, humans } = this.session;
    const play = (text: string): unknown => this.follow({ kind: "move", text });
    return openGameScreen(engine.game, {
      setup: status.setup,
      play,
      sharedBy: humans.length > 1 ? `${status.id} ${this.viewer}` : undefined,
    });
  }

  private step(event: KeyboardEvent): void {
    const by = { ",": -1, ".": 1, Home: -1e9, End: 1e9 }[nameOfKey(event)];
    if (
      !by ||
      isDialogOpen() ||
      (event.target instanceof Element && event.target.matches("input, textarea, select")) ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    event.preventDefault();
    this.timeline.review(this.timeline.shownMoves + by);
  }

  private setTextView(isOn: boolean): void {
    this.isTextView = isOn;
    this.session.isPictured = !isOn;
    part("text-view").hidden = !isOn;
    part("table").hidden = isOn;
    this.inquiry.button.hidden = isOn;
    this.inquiry.set(false);
    this.textButton.setAttribute("aria-pressed", String(isOn));
    renameScreen(this.addressIn(isOn && this.canvas.works && preference("view") !== "text"));
  }
}
