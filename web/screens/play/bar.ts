import { hearts, standingAround } from "../../match/campaign.ts";
import type { Session } from "../../match/session.ts";
import { siteAddress } from "../../services/address.ts";
import { buyLink, logo } from "../../services/branding.ts";
import { type Child, fill, h, iconButton, part } from "../../services/dom.ts";
import { modeName, modeTitle } from "../../services/games.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { isFramed, settingsAsAsked } from "../../services/settings.ts";
import type { Sharing } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";
import { parBeside } from "../daily/par.ts";
import { openGoOnline } from "../online/going-online.ts";
import { openRules } from "../rules/opening.ts";
import { muteButton, settingsButton } from "../settings-dialog.ts";
import { openShareDialog } from "../sharing.ts";

export interface BarActions {
  menu(): unknown;
  askButton: HTMLElement;
  textButton: HTMLElement;
  /** Each of these is missing where the match cannot do it. */
  result: (() => unknown) | false;
  /** For what is shared in place of the match. */
  share: (() => unknown) | undefined;
  /** Invites others to an online table. */
  invite: (() => unknown) | undefined;
  goOnline: ((sharing: Sharing) => unknown) | false;
  /** Leaves the match, which is about to open in a tab of its own. */
  leaveFor: ((opening: () => Promise<void>) => unknown) | false;
}

/** The match goes in the address, since browsers keep a frame's storage apart from a tab's. */
async function openInOwnTab(record: string): Promise<void> {
  const query = settingsAsAsked(false).join("&");
  open(
    `${siteAddress()}${query && `?${query}`}#record=${await packRecord(record)}`,
    "_blank",
    "noopener",
  );
}

/** Buttons that stand in the bar where there is room, and otherwise drop down from one. */
function overflow(signal: AbortSignal, ...buttons: Child[]): HTMLElement[] {
  const list = h("div", { class: "extras" }, ...buttons);
  const isOpen = (): boolean => toggle.getAttribute("aria-expanded") === "true";
  const setOpen = (is: boolean): void => toggle.setAttribute("aria-expanded", String(is));
  const toggle = iconButton("more", t("more"), () => setOpen(!isOpen()));
  const close = (): void => {
    // A dialog gives the focus back to where it was, which must not be hidden by then.
    if (isOpen() && list.contains(document.activeElement)) toggle.focus();
    setOpen(false);
  };
  const isOutside = ({ target }: Event): boolean =>
    ![toggle, list].some((element) => element.contains(target as Node));
  list.addEventListener("click", close, true);
  addEventListener("pointerdown", (event) => isOutside(event) && close(), { signal });
  addEventListener("focusin", (event) => isOutside(event) && close(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
  setOpen(false);
  return [toggle, list];
}

/** The title and the buttons above a match. */
export class Bar {
  private readonly resultButton: HTMLButtonElement | false;
  private readonly onlineButton: HTMLButtonElement | false;
  private readonly lives = h("span");
  private wasOver: boolean | undefined;

  /** A guide's match has that `title`, and is not shared. */
  constructor(
    private readonly session: Session,
    actions: BarActions,
    signal: AbortSignal,
    title?: string,
  ) {
    const { game, options } = session.status.setup;
    const { result, invite, goOnline, leaveFor } = actions;
    // A guest has no record until the end.
    const share = (): unknown =>
      session.record() ? openShareDialog(session.status, session.record()) : invite?.();
    this.resultButton = result && iconButton("result", t("ending.show"), result);
    this.onlineButton =
      goOnline &&
      !modeName(options) &&
      iconButton("people", t("online.go"), () => openGoOnline(session, goOnline));
    document.title = t("title", { game: t(`${game}.title`) });
    fill(
      part("bar"),
      iconButton("menu", t("menu"), actions.menu),
      logo(),
      h(
        "h1",
        {},
        title || modeTitle(session.summary) || t(`${game}.title`),
        this.lives,
        " ",
        !title && parBeside(session),
      ),
      buyLink(game),
      this.resultButton,
      actions.askButton,
      iconButton("rules", t("help"), () => openRules(game)),
      actions.textButton,
      ...overflow(
        signal,
        buyLink(game),
        this.onlineButton,
        (!title || actions.share) && iconButton("share", t("share"), actions.share ?? share),
        isFramed &&
          leaveFor &&
          iconButton("tab", t("own-tab"), () => leaveFor(() => openInOwnTab(session.record()))),
        muteButton(signal),
        settingsButton(),
      ),
    );
  }

  sync(): void {
    const { outcome } = this.session.status;
    if (this.wasOver !== (outcome !== null)) {
      this.wasOver = outcome !== null;
      const lives = standingAround(this.session.engine, this.session.status)?.after.lives;
      fill(this.lives, lives !== undefined && hearts(lives));
    }
    if (this.resultButton) this.resultButton.hidden = !outcome;
    if (this.onlineButton) this.onlineButton.hidden = outcome !== null;
    part("bar").classList.toggle("over", Boolean(outcome && this.resultButton));
  }
}
