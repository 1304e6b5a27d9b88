import type { Engine } from "../../engine/engine.ts";
import { Computers } from "../../match/computers.ts";
import { reportNews, reportStart } from "../../match/embed-events.ts";
import type { Guide } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import type { Hosting } from "../../match/online/hosting.ts";
import type { Joining } from "../../match/online/joining.ts";
import { Pauses } from "../../match/pauses.ts";
import { unrate } from "../../match/rated.ts";
import { type Change, Session } from "../../match/session.ts";
import { RoundTimer } from "../../match/timer.ts";
import { addressOf, addressOfRoom, addressWith } from "../../services/address.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import { focusTable } from "../../services/dom.ts";
import { announce, withdraw } from "../../services/notices.ts";
import { findSave, type Save, type Sharing } from "../../services/storage/saves.ts";
import type { OnlinePlay } from "../online/play.ts";
import { TurnLinks } from "../online/turn-links.ts";
import { Bar } from "./bar.ts";
import { Cover } from "./cover.ts";
import { hideEnding } from "./ending.ts";
import { Finale } from "./finale.ts";
import { narrate } from "./narration.ts";
import { Saver } from "./saving.ts";
import { TurnSignal } from "./turn-signal.ts";
import { Views } from "./views.ts";

const mostCaughtUp = 12;

/** A match that the engine has open. */
export interface Source {
  id: string;
  /** A guest has none. */
  save?: Save;
  online?: { room: Hosting | Joining; Play: typeof OnlinePlay } | undefined;
  /** For an address that starts a match, which puts nothing in the player's way. */
  isDirect?: boolean;
  guide?: Guide;
  /** Its screen has only been made anew. */
  isResumed?: boolean;
}

/** Something that keeps up with the match, from each change until the screen closes. */
interface Follower {
  sync(busyFor: number): void;
  stop?(): void;
}

function addressIn({ id, save, online, guide }: Source, isTextView: boolean): string {
  if (guide) return addressWith(guide.query, isTextView);
  return online && !save
    ? addressOfRoom(online.room.code, false, isTextView)
    : addressOf(id, isTextView);
}

/** The screen of one open match. It passes each change of the session on to the screen's parts. */
export class PlayScreen {
  readonly session: Session;
  readonly views: Views;
  private readonly running = new AbortController();
  private readonly followers: Follower[];
  private readonly finale: Finale;
  private readonly saver: Saver | undefined;
  private readonly online: OnlinePlay | undefined;
  /** How the match is shared, unless an online table or its links say so. */
  private sharing: Sharing;

  constructor(
    engine: Engine,
    private readonly source: Source,
    private readonly navigation: Navigation,
  ) {
    const { id, save, online, guide, isDirect = false } = source;
    const { signal } = this.running;
    const listener = {
      save: () => this.save(),
      show: (change: Change) => this.show(change),
      allows: (move: string, follows: boolean) => guide?.allows(move, follows) ?? true,
      isOpenHanded: guide?.study !== undefined,
    };
    const session = new Session(engine, listener, isDirect, save?.post?.seats);
    const views = new Views(session, guide, (isTextView) => addressIn(source, isTextView), signal);
    [this.session, this.views] = [session, views];
    this.sharing = { ...(save?.table && { table: save.table }) };
    const links = save?.post && new TurnLinks(session, save.post, listener.save);
    const sharing = (): Sharing => (this.online ?? links)?.sharing() ?? this.sharing;
    this.saver =
      save &&
      new Saver(
        session,
        { id, revision: save.revision },
        sharing,
        () => this.giveWay(),
        () => navigation.open(id),
      );
    this.online =
      online &&
      new online.Play(online.room, session, navigation, {
        spots: () => views.canvas.spots(),
        save: listener.save,
        repaint: () => views.repaint(),
      });
    this.finale = new Finale(session, views, navigation, this.online?.askRematch.bind(this.online));
    this.followers = [
      this.makeBar(),
      ...(guide ? [] : [new Computers(session, views.pace)]),
      new RoundTimer(session, views.pace),
      new Pauses(session, signal),
      new TurnSignal(session, signal),
      views.offers,
      ...(this.online ? [this.online] : []),
      ...(links ? [links] : []),
      new Cover(session, () => views.follow({ kind: "undo", text: "" })),
    ];
    // Moves are saved as they are made. This keeps a reload from handing back thinking time.
    addEventListener("pagehide", () => this.saveClocks(), { signal });
    document.addEventListener("visibilitychange", () => this.saveClocks(), { signal });
    if (!guide && !source.isResumed) reportStart(session);
    guide?.begin({
      session,
      pace: views.pace,
      repaint: () => views.repaint(),
      show: (isFresh) => this.show({ news: [], isFresh }),
      spots: () => views.canvas.spots(),
      signal,
    });
    if (this.save()) this.show({ news: [], isFresh: false });
    if (!isDialogOpen()) focusTable();
    if (session.status.outcome && !guide) this.finale.whenStill(() => this.finale.show());
  }

  /** Plays out the latest of the moves that this device has not seen. */
  catchUpFrom(seen: number): void {
    this.views.playback.playFrom(Math.max(seen, this.session.status.moves - mostCaughtUp));
  }

  /** Closes this screen, and makes it anew over the same match, in the language that is now in force. */
  reworded(): PlayScreen {
    // Another tab has the match.
    if (this.running.signal.aborted) return this;
    this.close();
    const { id, guide, save: before } = this.source;
    const save = before && (findSave(id)?.save ?? before);
    const source = {
      ...this.source,
      ...(save && { save }),
      isDirect: guide !== undefined,
      isResumed: true,
    };
    return new PlayScreen(this.session.engine, source, this.navigation);
  }

  close(): void {
    this.saveClocks();
    this.stop();
    this.views.canvas.detach();
    hideEnding();
    withdraw("webgl", "elsewhere", "storage", "refused", "turn", "offer");
  }

  private stop(): void {
    this.running.abort();
    this.session.close();
    for (const one of [this.saver, this.views, this.finale, ...this.followers]) one?.stop?.();
  }

  private save(): boolean {
    this.source.guide?.study?.keep();
    const isOurs = this.saver?.save() ?? true;
    this.online?.send();
    return isOurs;
  }

  private saveClocks(): void {
    const { clocks, outcome } = this.session.status;
    if (this.running.signal.aborted || clocks.length === 0 || outcome) return;
    this.session.tick();
    this.save();
  }

  private giveWay(): void {
    this.stop();
    this.views.repaint();
    this.source.online?.room.leave();
  }

  private makeBar(): Bar {
    const { session, source, navigation, views, online } = this;
    const isAlone = !online && !session.posted && !source.guide;
    const goOnline = (sharing: Sharing): void => {
      this.sharing = sharing;
      this.save();
      void navigation.open(source.id);
    };
    const leaveFor = async (opening: () => Promise<void>): Promise<void> => {
      this.saveClocks();
      await opening();
      // Otherwise its clock would run on here.
      navigation.lobby();
    };
    const actions = {
      menu: async () => (!online || (await online.mayLeave())) && navigation.lobby(),
      askButton: views.inquiry.button,
      textButton: views.textButton,
      result: !source.guide && (() => this.finale.show()),
      share: source.guide?.study?.share,
      invite: online && (() => online.invite()),
      goOnline: isAlone && goOnline,
      leaveFor: isAlone && leaveFor,
    };
    return new Bar(session, actions, this.running.signal, source.guide?.title);
  }

  private show(change: Change): void {
    const { session, views } = this;
    const { guide } = this.source;
    if (guide && change.news.length > 0) guide.hint.length = 0;
    const scene = session.scene(change.isFresh);
    const busyFor = views.paint(scene);
    if (this.running.signal.aborted) return;
    for (const follower of this.followers) follower.sync(busyFor);
    if (session.awaited !== undefined) withdraw("refused");
    if (change.isQuiet) {
      if (change.unlogged?.[0]) announce(session.say(change.unlogged[0]));
      return;
    }
    if (change.hasGoneBack) unrate(this.source.id);
    if (!guide?.study) this.finale.follow(change, guide !== undefined);
    if (!guide) reportNews(session, change);
    if (!guide?.hurries) narrate(session, change, scene, views.textView.promptOf(scene));
    guide?.sync();
  }
}
