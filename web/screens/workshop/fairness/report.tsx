// A table of `retro balance` as charts, each beside the stock content's.

import type { VNode } from "preact";
import { choiceName, optionStem } from "../../../services/games.ts";
import type { Game } from "../../../services/listing.ts";
import { t } from "../../../services/words.ts";
import type { Desk } from "../desk.ts";
import { entriesIn } from "../entries.ts";
import { type Bar, Bars, inPercent, Matrix, verdictOf } from "./charts.tsx";
import type { BalanceTable, Tally } from "./table.ts";
import type { Share } from "./verdicts.ts";

/** A card that is built in fewer of the games in which it is drawn is worth a look. */
const seldom = 0.1;
/** After so many draws without a build, the true share is below `seldom` with 95% confidence. */
const drawsToTell = 30;

interface ReportProps {
  desk: Desk;
  own: BalanceTable;
  stock: BalanceTable | undefined;
}

const shareOf = (standing?: { score: number; interval: number[] }): Share | undefined =>
  standing && { value: standing.score, interval: standing.interval };

function pairIn(table: BalanceTable | undefined, one: string, other: string): Share | undefined {
  const find = (first: string, second: string): Share | undefined =>
    shareOf(table?.pairs.find(({ decks }) => decks[0] === first && decks[1] === second));
  const turned = find(other, one);
  return (
    find(one, other) ??
    (turned && {
      value: 1 - turned.value,
      interval: turned.interval.map((end) => 1 - end).reverse(),
    })
  );
}

const nameOf = ({ rules, context }: Desk, kind: "deck" | "card", id: string): string =>
  rules.form.fairness?.nameOf?.(kind, id, context) ?? id;

function IdleCards({ desk, own, stock }: ReportProps): VNode {
  const lines = own.cards
    .filter(({ built, drawn }) => built <= seldom * drawn)
    .sort((a, b) => a.built - b.built)
    .map(({ card, games, drawn, built }) => {
      const count = Math.round(games * drawn);
      const was = stock?.cards.find((other) => other.card === card);
      return (
        <li key={card}>
          <strong>{nameOf(desk, "card", card)}</strong>
          {t(built === 0 ? "workshop.fair.never" : "workshop.fair.seldom", {
            count,
            share: inPercent(built / drawn),
          })}{" "}
          {was &&
            was.drawn > 0 &&
            t("workshop.fair.built.was", { share: inPercent(was.built / was.drawn) })}{" "}
          {count < drawsToTell && t("workshop.fair.cards.unknown")}
        </li>
      );
    });
  return (
    <section>
      <h2>{t("workshop.fair.cards")}</h2>
      <ul>
        {lines.length > 0 ? lines : <li>{t("workshop.fair.cards.none")}</li>}
        {desk.rules.form.fairness?.notes?.(desk.context).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

function tallyBar(game: Game, label: string, own: Tally, stock: Tally | undefined): Bar {
  const winsOf = (tally: Tally | undefined): Share | undefined =>
    tally && { value: (tally.wins[0] ?? 0) / tally.games, interval: tally.win_intervals[0] ?? [] };
  const meanOf = ({ mean_scores }: Tally): number =>
    Math.round(mean_scores.reduce((sum, one) => sum + one) / mean_scores.length);
  const note =
    game.points === true &&
    t(stock ? "workshop.fair.points.was" : "workshop.fair.points", {
      count: meanOf(own),
      was: meanOf(stock ?? own),
    });
  const bar = { label, own: winsOf(own), stock: winsOf(stock), note };
  // Draws and shared wins change how many wins there are to go round.
  const even = own.wins.reduce((sum, one) => sum + one) / own.games / own.seats;
  return game.cooperative || own.seats === 1 ? bar : { ...bar, even };
}

function levelName({ rules, context }: Desk, level: string): string {
  for (const section of rules.form.sections) {
    const entry = entriesIn(section, context.content).find(
      (one, at) => section.optionsFor?.(one, at + 1).level === level,
    );
    if (entry && section.list) return section.list.titleOf(entry, context);
  }
  return t("campaign.level", { level });
}

function chartsOf({ desk, own, stock }: ReportProps): { title: string; bars: Bar[] }[] {
  const { game } = desk.rules;
  const measure = game.cooperative ? "workshop.fair.team" : "workshop.fair.first";
  const byOption = [...new Set(own.options.flatMap(({ options }) => Object.keys(options)))].map(
    (key) => ({
      title:
        key === "level"
          ? t("workshop.fair.levels")
          : t(`${measure}.by`, { option: t(optionStem(game.id, key)) }),
      bars: own.options.flatMap((tally) => {
        const choice = tally.options[key];
        if (choice === undefined) return [];
        const label = key === "level" ? levelName(desk, choice) : choiceName(game.id, key, choice);
        return tallyBar(
          game,
          label,
          tally,
          stock?.options.find(({ options }) => options[key] === choice),
        );
      }),
    }),
  );
  const bySeats = own.seats
    .filter(({ seats }) => seats > 1 || game.cooperative)
    .map((tally) =>
      tallyBar(
        game,
        t("new.count", { count: tally.seats }),
        tally,
        stock?.seats.find(({ seats }) => seats === tally.seats),
      ),
    );
  const first = own.first_player && {
    label: t("workshop.fair.begins"),
    own: shareOf(own.first_player),
    stock: shareOf(stock?.first_player),
    even: 0.5,
  };
  const decks = own.decks.map((standing) => ({
    label: nameOf(desk, "deck", standing.deck),
    own: shareOf(standing),
    stock: shareOf(stock?.decks.find(({ deck }) => deck === standing.deck)),
    even: 0.5,
  }));
  return [
    { title: t("workshop.fair.decks"), bars: decks },
    ...byOption,
    { title: t(measure), bars: first ? [first] : bySeats },
  ];
}

export function Report(props: ReportProps): VNode {
  const { desk, own, stock } = props;
  const charts = chartsOf(props);
  const ids = own.decks.map(({ deck }) => deck);
  const cellOf = (one: number, other: number): Bar => {
    const [first = "", second = ""] = [ids[one], ids[other]];
    return {
      label: "",
      own: pairIn(own, first, second),
      stock: pairIn(stock, first, second),
      even: 0.5,
    };
  };
  const pairs = ids.flatMap((_, one) => ids.slice(0, one).map((_, other) => cellOf(one, other)));
  const isUnsure = [...charts.flatMap(({ bars }) => bars), ...pairs].some(
    (bar) => verdictOf(bar) === "unknown",
  );
  return (
    <>
      {isUnsure && <p class="notice">{t("workshop.fair.too-few")}</p>}
      {charts.map((chart) => (
        <Bars key={chart.title} {...chart} hasStock={stock !== undefined} />
      ))}
      {ids.length > 1 && (
        <Matrix
          title={t("workshop.fair.pairs")}
          names={ids.map((id) => nameOf(desk, "deck", id))}
          cellOf={cellOf}
        />
      )}
      {ids.length > 0 && <IdleCards {...props} />}
    </>
  );
}
