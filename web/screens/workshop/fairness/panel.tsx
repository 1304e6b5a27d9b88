// "Is it fair?"

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { levels } from "../../../services/games.ts";
import { messageOf } from "../../../services/notices.ts";
import { locale, t } from "../../../services/words.ts";
import { Labelled, Select } from "../controls.tsx";
import type { Desk } from "../desk.ts";
import type { Choice } from "../form.ts";
import { Report } from "./report.tsx";
import { Survey } from "./survey.ts";

const counts = [10, 30, 100, 400];
const redrawTime = 700;

/** The last of each pack and game. It goes on while the designer looks at something else. */
const surveys = new Map<string, Survey>();

export function Fairness({ desk }: { desk: Desk }): VNode {
  const { draft, rules } = desk;
  const { id } = rules.game;
  const { level: usualLevel = "medium", fixed = [] } = rules.form.fairness ?? {};
  const [level, setLevel] = useState(usualLevel);
  const [games, setGames] = useState(100);
  const [, redraw] = useState({});
  const { [id]: changes } = draft.pack.games;
  const pack = changes && JSON.stringify({ retroPack: 2, games: { [id]: changes } });
  const survey = surveys.get(`${draft.id} ${id}`);
  useEffect(() => {
    const timer = survey?.isRunning ? setTimeout(() => redraw({}), redrawTime) : undefined;
    return () => clearTimeout(timer);
  });

  const startOrStop = (): void => {
    const wasRunning = survey?.isRunning;
    for (const other of surveys.values()) other.stop();
    if (!wasRunning)
      surveys.set(
        `${draft.id} ${id}`,
        new Survey(rules, pack, { "--level": [level], "--option": fixed }, games),
      );
    redraw({});
  };
  const { rounds = 0, tables: [own, stock] = [] } = survey?.soFar() ?? {};
  return (
    <div class="fairness">
      <p>{t(pack ? "workshop.fair.about" : "workshop.fair.about.stock")}</p>
      <div class="settings">
        <Labelled label={t("workshop.fair.level")}>
          <Select
            choices={levels.slice(1, -1).map((name): Choice => [name, t(`level.${name}`)])}
            value={level}
            onChoice={setLevel}
          />
        </Labelled>
        <Labelled label={t("workshop.fair.games")}>
          <Select
            choices={counts.map((count): Choice => [String(count), count.toLocaleString(locale)])}
            value={String(games)}
            onChoice={(to) => setGames(Number(to))}
          />
        </Labelled>
        <button type="button" class="primary" onClick={startOrStop}>
          {t(survey?.isRunning ? "workshop.fair.stop" : "workshop.fair.start")}
        </button>
      </div>
      {survey?.isRunning && (
        <Labelled label={t("workshop.fair.progress", { done: survey.done, total: survey.total })}>
          <progress value={survey.done} max={survey.total} />
        </Labelled>
      )}
      <p role="status">
        {survey &&
          !survey.isRunning &&
          t(rounds > 0 ? "workshop.fair.done" : "workshop.fair.none", { count: rounds })}
      </p>
      {survey?.error !== undefined && (
        <p class="fault" role="alert">
          {messageOf(survey.error)}
        </p>
      )}
      {own && survey?.pack !== pack && <p class="notice">{t("workshop.fair.stale")}</p>}
      {own && <Report desk={desk} own={own} stock={stock} />}
    </div>
  );
}
