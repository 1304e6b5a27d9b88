// Tetro's content, for the workshop.

import { choicesOf, entriesOf } from "../../screens/workshop/entries.ts";
import type { Choice, Context, Entry, Field, Form } from "../../screens/workshop/form.ts";
import {
  nameField,
  numberField,
  textField,
  titleField,
} from "../../screens/workshop/usual-fields.ts";
import { t, wordsOr } from "../../services/words.ts";
import { boardName, boardPainting, shapePainting } from "./paintings.ts";
import { shapeOf, shapesOf } from "./pieces.ts";
import { objectiveCard, objectiveName, printSets } from "./print.ts";

const measures =
  "coins symbols half-rows full-rows columns gold meeples surrounded gaps covered-above pieces-above pieces-in twin-pairs twin-trios".split(
    " ",
  );

function counting(ids: string[]): Field[] {
  return [
    {
      type: "choice",
      key: "count",
      label: "tetro.workshop.count",
      choices: choicesOf("tetro.workshop.count", ids),
      usual: ids[0],
    },
    {
      type: "text",
      key: "columns",
      label: "tetro.workshop.columns",
      usual: "a",
      when: ({ count }) => count === "pieces-in",
      faults: ["tetro.content.columns"],
    },
  ];
}

const bound = (key: string, other: string): Field =>
  numberField(key, `tetro.workshop.${key}`, {
    isOptional: true,
    when: (demand) => demand[other] === undefined,
  });

function cardChoices({ content }: Context): Choice[] {
  const shapes = shapesOf(content);
  const pairs = shapes.flatMap((first, at) =>
    shapes
      .slice(at + 1)
      .map(
        (second): Choice => [
          `${first.letter}/${second.letter}`,
          t("tetro.card", { first: first.name, second: second.name }),
        ],
      ),
  );
  return [["wild", t("tetro.workshop.wild")], ...pairs];
}

const levelsIn = (content: Entry): Entry[] => entriesOf((content.campaign as Entry).levels);
const boardChoices = ({ content }: Context): Choice[] => [
  ["", t("tetro.workshop.usual")],
  ...entriesOf(content.boards).map((board): Choice => [String(board.id), boardName(board)]),
];

export const form: Form = {
  sections: [
    {
      id: "boards",
      label: "tetro.workshop.boards",
      list: { path: ["boards"], naming: "id", keyed: "lines", stem: "board", titleOf: boardName },
      fields: [
        nameField(({ id }) => `tetro.option.side.${id}`),
        textField(({ id }) => `tetro.option.side.${id}.about`),
        {
          type: "painting",
          key: "lines",
          label: "tetro.option.side",
          painting: boardPainting,
          faults: ["tetro.content.size", "tetro.content.narrow", "tetro.content.line"],
        },
      ],
      optionsFor: ({ id }) => ({ side: String(id) }),
    },
    {
      id: "shapes",
      label: "tetro.workshop.shapes",
      list: { path: ["shapes"], naming: "letter", titleOf: (entry) => shapeOf(entry, 0).name },
      fields: [
        nameField(({ letter }) => `tetro.shape.${letter}`),
        {
          type: "painting",
          key: "rows",
          label: "tetro.workshop.shape",
          painting: shapePainting,
          faults: ["tetro.content.form"],
        },
      ],
    },
    {
      id: "objectives",
      label: "tetro.workshop.objectives",
      list: { path: ["objectives"], naming: "id", stem: "goal", titleOf: objectiveName },
      fields: [
        nameField(({ id }) => `tetro.objective.${id}`),
        {
          type: "list",
          key: "terms",
          label: "tetro.workshop.terms",
          fields: [
            ...counting(measures),
            numberField("points", "tetro.workshop.points"),
            numberField("per", "tetro.workshop.per", { isOptional: true }),
          ],
        },
      ],
      pieceOf: objectiveCard,
    },
    {
      id: "levels",
      label: "tetro.workshop.levels",
      list: {
        path: ["campaign", "levels"],
        naming: "id",
        stem: "level",
        titleOf: (level, { content }) =>
          wordsOr(
            `tetro.level.${level.id}`,
            t("campaign.level", { level: levelsIn(content).indexOf(level) + 1 }),
          ),
      },
      fields: [
        nameField(({ id }) => `tetro.level.${id}`),
        textField(({ id }) => `tetro.level.${id}.about`),
        {
          type: "choice",
          key: "board",
          label: "tetro.option.side",
          choices: boardChoices,
          isOptional: true,
          faults: ["problem.choice"],
        },
        { type: "flag", key: "objective", label: "tetro.workshop.objective", isOptional: true },
        {
          type: "list",
          key: "demands",
          label: "tetro.workshop.demands",
          fields: [
            ...counting(["points", ...measures]),
            bound("least", "most"),
            bound("most", "least"),
          ],
        },
      ],
      optionsFor: (_, place) => ({ level: String(place) }),
    },
    {
      id: "general",
      label: "workshop.general",
      fields: [
        titleField("tetro"),
        numberField("rounds", "tetro.workshop.rounds"),
        numberField("copies", "tetro.workshop.copies"),
        { type: "sequence", key: "cards", label: "workshop.print.cards", choices: cardChoices },
      ],
    },
  ],
  // The usual board is the first, as in the game.
  tidy({ content }) {
    const isUsual = ({ id }: Entry): number => Number(id === "standard");
    content.boards = entriesOf(content.boards).sort((a, b) => isUsual(b) - isUsual(a));
  },
  printSets,
  fairness: { fixed: ["objectives=on"] },
};
