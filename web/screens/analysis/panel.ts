import { button, fill, h, part } from "../../services/dom.ts";
import { t } from "../../services/words.ts";
import type { Desk, Tab } from "./desk.ts";
import { Evaluation } from "./evaluation.ts";
import { luckTab } from "./luck.ts";
import { positionTab } from "./position.ts";
import { ReviewTab } from "./review.ts";
import { variationsTab } from "./variations.ts";

/** Beside the table: the coach's view of the position, and one tab at a time. */
export class Panel {
  private readonly evaluation: Evaluation;
  private readonly tabs: { name: string; tab: Tab; control: HTMLElement }[];
  private readonly element: HTMLElement;
  private open: Tab | undefined;

  constructor(desk: Desk) {
    const hasCoach = desk.session.hasCoach;
    const tabs = {
      ...(hasCoach && { review: new ReviewTab(desk) }),
      lines: variationsTab(desk),
      luck: luckTab(desk),
      position: positionTab(desk),
    };
    this.evaluation = new Evaluation(desk);
    this.tabs = Object.entries(tabs).map(([name, tab]) => ({
      name,
      tab,
      control: button("", () => this.toggle(tab), { class: "quiet" }),
    }));
    const isRoomy = matchMedia("(min-width: 1200px)").matches;
    this.open = (desk.notebook.origin && tabs.review) || (isRoomy ? tabs.lines : undefined);
    this.element = h(
      "section",
      { id: "analysis", "aria-label": t("analysis") },
      this.evaluation.element,
      h("nav", { "aria-label": t("analysis.tools") }, ...this.tabs.map(({ control }) => control)),
      h("div", { class: "tabs" }, ...this.tabs.map(({ tab }) => tab.body)),
    );
    part("coach").before(this.element);
    desk.signal.addEventListener("abort", () => {
      this.open?.close?.();
      this.element.remove();
      part("play").scrollTop = 0;
    });
  }

  sync(isExercising: boolean): void {
    this.element.hidden = isExercising;
    this.evaluation.sync(isExercising);
    for (const { name, tab, control } of this.tabs) {
      const count = tab.count?.() ?? 0;
      fill(control, t(`analysis.tab.${name}`), count > 0 && h("b", {}, String(count)));
      control.setAttribute("aria-expanded", String(tab === this.open));
      tab.body.hidden = tab !== this.open;
    }
    this.open?.sync();
  }

  private toggle(tab: Tab): void {
    this.open?.close?.();
    this.open = this.open === tab ? undefined : tab;
    this.sync(false);
    // scrollIntoView would also scroll a page that embeds this one.
    part("play").scrollTop = this.open ? part("play").scrollHeight : 0;
  }
}
