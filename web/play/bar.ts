import { buyLink, logo } from "../branding.ts";
import { muteButton, settingsButton } from "../comfort/settings-dialog.ts";
import { type Child, fill, h, iconButton, part } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Status } from "../engine/messages.ts";
import { modeName } from "../games.ts";
import { openRules } from "../rules/opening.ts";
import { isFramed } from "../settings.ts";
import { hearts, standingAround } from "../solo/campaign.ts";
import { t } from "../text.ts";

export interface BarActions {
  menu(): unknown;
  text(): unknown;
  askButton: HTMLElement;
  /** Each of these is left out where the match cannot do it. */
  share: (() => unknown) | undefined;
  result: (() => unknown) | undefined;
  online: (() => unknown) | undefined;
  ownTab: (() => unknown) | undefined;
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
  readonly textButton: HTMLButtonElement;
  private readonly resultButton: HTMLButtonElement | undefined;
  private readonly onlineButton: HTMLButtonElement | undefined;

  constructor(
    engine: Engine,
    status: Status,
    actions: BarActions,
    signal: AbortSignal,
    title?: string,
  ) {
    const { game, options } = status.setup;
    const lives = standingAround(engine, status)?.before.lives;
    this.textButton = iconButton("text", t("text.title"), actions.text);
    this.resultButton = actions.result && iconButton("result", t("ending.show"), actions.result);
    this.onlineButton =
      actions.online && !modeName(options)
        ? iconButton("people", t("online.go"), actions.online)
        : undefined;
    document.title = t("title", { game: t(`${game}.title`) });
    fill(
      part("bar"),
      iconButton("menu", t("menu"), actions.menu),
      logo(),
      h(
        "h1",
        {},
        title || modeName(options) || t(`${game}.title`),
        lives !== undefined && hearts(lives),
      ),
      buyLink(),
      this.resultButton,
      actions.askButton,
      iconButton("rules", t("help"), () => openRules(game)),
      this.textButton,
      ...overflow(
        signal,
        this.onlineButton,
        actions.share && iconButton("share", t("share"), actions.share),
        isFramed && actions.ownTab && iconButton("tab", t("own-tab"), actions.ownTab),
        muteButton(signal),
        settingsButton(),
      ),
    );
  }

  update({ outcome }: Status): void {
    if (this.resultButton) this.resultButton.hidden = !outcome;
    if (this.onlineButton) this.onlineButton.hidden = outcome !== null;
    part("bar").classList.toggle("over", Boolean(outcome && this.resultButton));
  }
}
