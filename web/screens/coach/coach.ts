import type { Scene } from "../../engine/calls.ts";
import { askCoach, coachThought } from "../../match/asking.ts";
import { unrate } from "../../match/rated.ts";
import type { Session } from "../../match/session.ts";
import { button, iconButton } from "../../services/dom.ts";
import { modeName } from "../../services/games.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { hideRemark, type Remark, showRemark } from "./strip.ts";

/** Unless the table says otherwise, hints are for matches in which nobody else has a stake. */
function allowsHints({ status: { setup, room }, posted }: Session): boolean {
  const { hints } = setup.options;
  return hints ? hints === "on" : !room && !posted && !modeName(setup.options);
}

interface Showing {
  /** The decision that it is about. */
  key: string;
  moves: string[];
  remark: Remark;
  /** The teammates' drafts, on which the reason rests. */
  basis?: string;
}

/** Gives hints, and keeps whatever move the coach points at until its moment has passed. */
export class Coach {
  readonly hintButton = iconButton("hint", t("hint"), () => void this.giveHint());
  private scene: Scene | undefined;
  private showing: Showing | undefined;
  private thinking = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly repaint: () => void,
  ) {}

  /** Call with each scene. Returns the moves that the table should point at. */
  follow(scene: Scene): string[] {
    this.scene = scene;
    this.hintButton.hidden =
      !this.session.hasCoach || !allowsHints(this.session) || this.session.status.outcome !== null;
    this.hintButton.setAttribute("aria-disabled", String(scene.legal.length === 0));
    const { showing } = this;
    if (showing && (showing.key !== this.keyOf(scene) || this.session.asked !== undefined))
      this.stop();
    else if (showing?.basis && showing.basis !== this.basisOf(scene))
      showRemark({ ...showing.remark, text: t("hint.stale") });
    return this.showing?.moves ?? [];
  }

  /** Says something about the position on show. */
  private point(moves: string[], remark: Remark, basis?: string): void {
    if (!this.scene) return;
    const close = (): void => {
      this.stop();
      this.repaint();
    };
    const showing = { key: this.keyOf(this.scene), moves, remark: { ...remark, close } };
    this.showing = basis ? { ...showing, basis } : showing;
    showRemark(showing.remark);
    this.repaint();
  }

  stop(): void {
    this.thinking.abort();
    if (this.showing) hideRemark();
    this.showing = undefined;
  }

  private keyOf({ viewer, isPresent, moves, legal }: Scene): string {
    const decision = this.session.status.decisions[viewer];
    return JSON.stringify([viewer, isPresent ? [decision, legal.length > 0] : moves]);
  }

  private basisOf({ viewer }: Scene): string {
    return JSON.stringify(this.session.status.drafts.filter((_, seat) => seat !== viewer));
  }

  private async giveHint(): Promise<void> {
    const { scene, session } = this;
    if (!scene || scene.legal.length === 0) return;
    this.stop();
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    const basis = this.basisOf(scene);
    this.point([], { title: t("hint.thinking") });
    try {
      const advice = await askCoach(
        session,
        "hint",
        coachThought(session, scene.viewer, scene.view),
        signal,
      );
      unrate(session.status.id);
      const kind = session.status.isDrafting ? "draft" : "move";
      const take = button(t(`hint.${kind}`), () => this.take(advice.moves, kind), {
        class: "primary",
      });
      const title = session.say(advice.words);
      this.point(advice.moves, { title, text: session.say(advice.reason), buttons: [take] }, basis);
    } catch (error) {
      if (!signal.aborted) this.point([], { title: messageOf(error), tone: "bad" });
    }
  }

  private take(moves: string[], kind: "move" | "draft"): void {
    this.stop();
    try {
      for (const [at, move] of moves.entries()) this.session.play(move, kind, at > 0);
      this.repaint();
    } catch (error) {
      this.point([], { title: messageOf(error), tone: "bad" });
    }
  }
}
