// Dragons has no content for a pack to change, so the workshop only words it and prints it.

import { range } from "../../screens/workshop/entries.ts";
import type { Context, Form, Piece, PrintSet } from "../../screens/workshop/form.ts";
import { card, cardBack, night, token } from "../../screens/workshop/print/frames.ts";
import type { Pen, Point } from "../../screens/workshop/print/pen.ts";
import { nameField, titleField } from "../../screens/workshop/usual-fields.ts";
import { gameNamed } from "../../services/games.ts";
import { t } from "../../services/words.ts";

/** By power. A position writes each by its first letter. */
const kinds = ["spore", "hatchling", "drake", "wyrm", "leviathan", "elder"];
const armies = ["gold", "azure"];
/** Four pages make the board, and its outermost spaces are then as wide as a piece. */
const side = 376;
/** The outer edge of each circle, and last of the rim. */
const edges = [0, 20, 43, 66, 90, 115, 141, 172, 182];
const middle: Point = [side / 2, side / 2];

/** Spaces count anticlockwise from Gold's edge, at the bottom. */
function pointAt(circle: number, index: number, distance: number): Point {
  const angle = (2 * Math.PI * index) / 2 ** (circle - 1);
  return [middle[0] + Math.sin(angle) * distance, middle[1] + Math.cos(angle) * distance];
}

function drawCircle(pen: Pen, circle: number): void {
  const [inner = 0, outer = 0] = edges.slice(circle - 1);
  pen.disc(middle, outer, {
    fill: circle === 1 ? "#000000" : circle % 2 ? "#171a44" : "#20255a",
    line: "#8f9ad6",
    weight: 0.5,
  });
  for (const index of circle > 1 ? range(0, 2 ** (circle - 1) - 1) : []) {
    pen.path([pointAt(circle, index, inner), pointAt(circle, index, outer)], {
      line: "#8f9ad6",
      weight: 0.4,
    });
    pen.label(`${circle}.${index}`, pointAt(circle, index + 0.5, outer - 3.4), 2.9, "#a9b0e6");
  }
}

interface Starter {
  seat: number;
  power: number;
  circle: number;
  index: number;
}

function startersOf({ exchange }: Context): Starter[] {
  const { answer } = exchange("opening", {}) as { answer: string };
  return [...answer.matchAll(/([a-z])(\d)\.(\d+)/gi)].map(([, letter = "", circle, index]) => ({
    seat: letter === letter.toUpperCase() ? 0 : 1,
    power: kinds.findIndex((kind) => kind.startsWith(letter.toLowerCase())),
    circle: Number(circle),
    index: Number(index),
  }));
}

function board(starters: Starter[], colours: string[]): Piece {
  const draw = (pen: Pen): void => {
    pen.box([0, 0, side, side], { fill: night });
    pen.glow(middle, side * 0.68, "#5a2f9c");
    pen.disc(middle, edges[8] ?? 0, { fill: "#3a1f6c", line: "#c9a0ff", weight: 0.8 });
    for (const circle of range(1, 7).reverse()) drawCircle(pen, circle);
    pen.disc(middle, (edges[1] ?? 0) - 1.5, { line: "#ff9d52", weight: 1.2 });
    pen.text(t("dragons.title"), [6, 6, 62, 24], {
      size: 9,
      isBold: true,
      align: "left",
      colour: "#ffc24d",
    });
    for (const { seat, power, circle, index } of starters) {
      const at = pointAt(circle, index + 0.5, (edges[circle - 1] ?? 0) + 10);
      pen.disc(at, 5.6, { line: colours[seat], weight: 0.6, isNeeded: true });
      pen.label(power > 0 ? String(power) : "★", at, 6, colours[seat]);
    }
  };
  return { width: side, height: side, draw, bleed: night };
}

function printSets(context: Context): PrintSet[] {
  const { colours } = gameNamed("dragons");
  const starters = startersOf(context);
  const pieces = starters.map(({ seat, power }) =>
    token(17, colours[seat] ?? "", (pen, at) =>
      pen.picture(`${armies[seat]}-${kinds[power]}`, at, 15),
    ),
  );
  const colour = colours[0] ?? "";
  const back = cardBack(t("dragons.title"), colour, (pen, at) =>
    pen.picture("azure-spore", at, 42),
  );
  const cards = kinds.map((kind, power) =>
    card(
      {
        title: t(`dragons.${kind}`),
        colour,
        kind: t("help"),
        picture: (pen, [x, y]) => pen.picture(`gold-${kind}`, [x, y - 1], 30),
        text: t(power > 0 ? "dragons.what.dragon" : "dragons.what.spore", { count: power }),
      },
      back,
    ),
  );
  return [
    { name: t("dragons.workshop.print.board"), pieces: [board(starters, colours)] },
    { name: t("reference.pieces"), pieces },
    { name: t("dragons.workshop.print.cards"), pieces: cards },
  ];
}

export const form: Form = {
  sections: [
    {
      id: "general",
      label: "workshop.general",
      fields: [
        titleField("dragons"),
        ...kinds.map((kind) => ({
          ...nameField(() => `dragons.${kind}`),
          key: kind,
          label: `dragons.workshop.name.${kind}`,
        })),
      ],
      noteOn: () => t("dragons.workshop.fixed"),
    },
  ],
  printSets,
  fairness: { level: "easy", fixed: ["auto-draw=on"] },
};
