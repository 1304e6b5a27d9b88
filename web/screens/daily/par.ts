// What the screen of a daily match says of its par.

import { resultToPaste } from "../../match/daily.ts";
import type { Navigation } from "../../match/navigation.ts";
import { computersTry, parOf } from "../../match/par.ts";
import type { Session } from "../../match/session.ts";
import { button, type Child, fill, h } from "../../services/dom.ts";
import { isSet } from "../../services/games.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { messageOf, notify } from "../../services/notices.ts";
import type { Outcome } from "../../services/shapes.ts";
import { dailiesOf, streakOf } from "../../services/storage/dailies.ts";
import { findProgress } from "../../services/storage/progress.ts";
import { say, t } from "../../services/words.ts";
import { openResultDialog } from "../sharing.ts";

const complain = (error: unknown): void => notify("visit", messageOf(error));

/** It fills in once the computer has played the same deal. */
export function parBeside({ engine, status }: Session): Child {
  const { daily } = status.setup.options;
  if (!isSet(daily)) return false;
  const label = h("small", { class: "par" });
  parOf(engine, daily).then((par) => fill(label, t("daily.par", { par })), complain);
  return label;
}

export function dailyEnding(
  { engine, status }: Session,
  outcome: Outcome,
  navigation: Navigation,
): [Child, Child] {
  const { game, options } = status.setup;
  const date = options.daily ?? "";
  const score = outcome.scores[0] ?? 0;
  const verdict = parOf(engine, date).then((par) => {
    const how = ["under", "level", "over"][Math.sign(score - par) + 1];
    return t(`daily.against-par.${how}`, { par, count: Math.abs(score - par) });
  });
  const line = h("strong", { role: "status" });
  verdict.then((text) => fill(line, text), complain);
  const watch = async (): Promise<void> =>
    navigation.follow(`analysis=${await packRecord((await computersTry(engine, date)).record)}`);
  const share = async (): Promise<void> => {
    const points = (outcome.scorepad ?? []).filter(({ kind }) => kind === "points");
    openResultDialog(
      resultToPaste(game, date, findProgress(game)?.daily[date] === status.id, [
        say(outcome.reason),
        ...points.map(({ label, values }) =>
          t("daily.line", { label: [label], points: values[0] ?? 0 }),
        ),
        await verdict,
      ]),
    );
  };
  const count = streakOf(dailiesOf(game));
  return [
    h(
      "p",
      { class: "aftermath" },
      line,
      h(
        "small",
        {},
        count > 0 && t("daily.streak", { count }),
        t("language.sentence-gap"),
        t("daily.tomorrow"),
      ),
      button(t("daily.watch"), () => watch().catch(complain), { class: "quiet link" }),
    ),
    outcome.scorepad &&
      button(t("daily.share"), () => share().catch(complain), { class: "primary" }),
  ];
}
