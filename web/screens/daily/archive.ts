// A calendar of past dailies.

import type { Navigation } from "../../match/navigation.ts";
import { daysAfter, today, written } from "../../services/calendar.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, fill, h, iconButton, select } from "../../services/dom.ts";
import type { Game } from "../../services/listing.ts";
import { type Daily, dailiesOf, firstDaily } from "../../services/storage/dailies.ts";
import { t } from "../../services/words.ts";
import { scoreOf } from "./score.ts";

const monthOf = (date: string): string => `${date.slice(0, 7)}-01`;
const daysSinceMonday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

function dayButton(
  game: Game,
  date: string,
  daily: Daily | undefined,
  navigation: Navigation,
): HTMLElement {
  const isDone = daily?.score !== undefined;
  const name = written(date, { dateStyle: "long" });
  const day = button(String(Number(date.slice(-2))), () => navigation.daily(game.id, date), {
    class: isDone && "solved",
    disabled: date > today(),
    "aria-current": date === today() && "date",
    "aria-label": isDone ? t("daily.day", { date: name, score: scoreOf(game, daily) }) : name,
  });
  if (isDone) day.append(h("small", {}, [daily.score, daily.par ?? []].flat().join("/")));
  day.style.gridColumn = String(daysSinceMonday(date) + 1);
  return day;
}

export function openArchive(games: Game[], navigation: Navigation): void {
  const choice = select(
    games.map(({ id }) => [id, t(`${id}.title`)]),
    "",
    t("history.game"),
  );
  const title = h("h3", { "aria-live": "polite" });
  const days = h("div", { class: "calendar puzzles" });
  let month = monthOf(today());
  const turn = (by: number): void => {
    const wanted = monthOf(daysAfter(month, by));
    if (wanted >= firstDaily && wanted <= today()) month = wanted;
    draw();
  };
  const back = iconButton("previous", t("daily.earlier"), () => turn(-1));
  const forth = iconButton("next", t("daily.later"), () => turn(31));

  function draw(): void {
    const game = games[choice.selectedIndex];
    if (!game) return;
    const dailies = dailiesOf(game.id);
    const from = (first: string, length: number): string[] =>
      Array.from({ length }, (_, at) => daysAfter(first, at));
    title.textContent = written(month, { month: "long", year: "numeric" });
    back.setAttribute("aria-disabled", String(month === firstDaily));
    forth.setAttribute("aria-disabled", String(month === monthOf(today())));
    fill(
      days,
      ...from(daysAfter(month, -daysSinceMonday(month)), 7).map((date) =>
        h("small", { "aria-hidden": "true" }, written(date, { weekday: "narrow" })),
      ),
      ...from(month, 31)
        .filter((date) => monthOf(date) === month)
        .map((date) => dayButton(game, date, dailies.get(date), navigation)),
    );
  }

  choice.addEventListener("change", draw);
  draw();
  openDialog(
    t("daily.archive"),
    games.length > 1 && choice,
    h("div", { class: "month" }, back, title, forth),
    days,
    h("small", {}, t("daily.archive.about")),
  );
}
