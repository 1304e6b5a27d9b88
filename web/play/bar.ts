import { buyLink, logo } from "../branding.ts";
import { fill, h, iconButton, part } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Status } from "../engine/messages.ts";
import { modeName } from "../games.ts";
import { openHelp } from "../help.ts";
import { isFramed } from "../settings.ts";
import { hearts, standingAround } from "../solo/campaign.ts";
import { t } from "../text.ts";

export interface BarActions {
  menu(): unknown;

  text(): unknown;
  /** Each of these is left out where the match cannot do it. */
  share: (() => unknown) | undefined;
  result: (() => unknown) | undefined;
  online: (() => unknown) | undefined;
  ownTab: (() => unknown) | undefined;
}

/** The title and the buttons above a match. */
export class Bar {
  readonly textButton: HTMLButtonElement;
  private readonly resultButton: HTMLButtonElement | undefined;
  private readonly onlineButton: HTMLButtonElement | undefined;

  constructor(engine: Engine, status: Status, actions: BarActions, title?: string) {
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
      this.onlineButton,
      iconButton("help", t("help"), () => openHelp(game)),
      this.textButton,
      actions.share && iconButton("share", t("share"), actions.share),
      isFramed && actions.ownTab && iconButton("tab", t("own-tab"), actions.ownTab),
    );
  }

  update({ outcome }: Status): void {
    if (this.resultButton) this.resultButton.hidden = !outcome;
    if (this.onlineButton) this.onlineButton.hidden = outcome !== null;
  }
}
