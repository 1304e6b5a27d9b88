// Tetro's boards, cards and pieces on paper.

import { entriesOf, range, textsOf } from "../../screens/workshop/entries.ts";
import type { Context, Entry, Piece, PrintSet } from "../../screens/workshop/form.ts";
import { type CardFace, card, cardBack, token } from "../../screens/workshop/print/frames.ts";
import type { Pen, Point } from "../../screens/workshop/print/pen.ts";
import { allOf, t, wordsOr } from "../../services/words.ts";
import { boardPiece, squareSide } from "./board.ts";
import { boardName } from "./paintings.ts";
import { drawShape, drawSquares, pinkSquare, type Shape, shapesOf } from "./pieces.ts";

// The box has so many.
const [players, coins, pinkSquares, lifeCards] = [4, 60, 16, 7];
const neon = "#ff5fd2";

const backOf = (label: string, colour: string, picture: string): Piece["back"] =>
  cardBack(t(label), colour, (pen, middle) => pen.picture(picture, middle, 34));
const showing =
  (name: string): CardFace["picture"] =>
  (pen, [x, y]) =>
    pen.picture(name, [x, y - 1], 28);

export const objectiveName = ({ id }: Entry): string =>
  wordsOr(`tetro.objective.${id}`, String(id));

export function objectiveCard(objective: Entry): Piece {
  const terms = entriesOf(objective.terms).map(({ count, columns = "", per = 1, points }) => {
    const what = t(`tetro.count.${count}${per === 1 ? ".each" : ""}`, {
      count: Number(per) || 0,
      columns: [...String(columns)].join(", "),
    });
    return t("tetro.term", { count: Number(points) || 0, what });
  });
  const picture: CardFace["picture"] = (pen, [x, y]) =>
    pen.picture("star", [x, y - 1], 30, { tint: "#ffe45c" });
  const face = {
    title: objectiveName(objective),
    colour: neon,
    kind: t("tetro.pad.objective"),
    picture,
    text: allOf(terms),
  };
  return card(face, backOf("tetro.pad.objective", neon, "gift"));
}

function shapeCards(content: Entry, shapes: Shape[]): Piece[] {
  const back = backOf("tetro.title", "#35dbf2", "shape-5");
  return textsOf(content.cards).map((text) => {
    const offered = shapes.filter(
      ({ letter }) => text === "wild" || text.split("/").includes(letter),
    );
    const [first, second] = offered.map(({ name }) => name);
    const isWild = offered.length > 2;
    const picture = (pen: Pen, [x, y]: Point): void => {
      for (const [at, shape] of offered.entries()) {
        if (isWild)
          drawShape(pen, shape, [x + ((at % 4) - 1.5) * 12.6, y + (at < 4 ? -8 : 6)], 2.8);
        else drawShape(pen, shape, [x + (at - 0.5) * 26, y - 1], 6.02);
      }
    };
    const title = isWild
      ? t("tetro.workshop.wild")
      : t("tetro.card", { first: first ?? "", second: second ?? "" });
    return card(
      {
        title,
        colour: "#35dbf2",
        kind: t("tetro.workshop.shapes"),
        picture,
        text: t("tetro.workshop.card"),
      },
      back,
    );
  });
}

function otherCards(): Piece[] {
  const marks = ["symbol", "half-row", "column", "gold", "meeple", "gift", "trap"].map((mark) =>
    t("tetro.workshop.mark", {
      name: t(`tetro.what.${mark}`),
      rule: t(`tetro.legend.${mark}.short`),
    }),
  );
  return [
    card(
      {
        title: t("tetro.workshop.life"),
        colour: "#52d96b",
        kind: t("campaign"),
        picture: showing("meeple-safe"),
        text: t("tetro.workshop.life.about"),
      },
      backOf("campaign", "#52d96b", "meeple-calm"),
      lifeCards,
    ),
    card(
      {
        title: t("tetro.reference.marks"),
        colour: "#ffe45c",
        kind: t("help"),
        picture: showing("coin"),
        text: marks.join("\n"),
      },
      backOf("help", "#ffe45c", "coin"),
    ),
  ];
}

/** A piece may be turned over, so its back is its mirror image. */
function polyomino(shape: Shape, copies: number): Piece {
  const mirrored = shape.squares.map(([x, y]): Point => [shape.width - 1 - x, y]);
  return {
    width: shape.width * squareSide,
    height: shape.height * squareSide,
    copies,
    draw: (pen) => drawSquares(pen, shape, shape.squares, squareSide),
    back: (pen) => drawSquares(pen, shape, mirrored, squareSide),
  };
}

function scorepad(): Piece {
  const lines = ["coins", "columns", "gold", "meeples", "objective", "total"].map((line) =>
    t(`tetro.pad.${line}`),
  );
  const draw = (pen: Pen): void => {
    for (const [y, words] of [t("tetro.title"), ...lines].entries()) {
      pen.text(words, [4, 4 + y * 8, 28, 8], {
        size: 3.4,
        colour: "#222222",
        align: "left",
        isBold: true,
      });
      for (const x of range(0, players - 1))
        pen.box([34 + x * 14, 4 + y * 8, 14, 8], { line: "#555555" });
    }
  };
  return { width: 94, height: 64, copies: 8, draw };
}

export function printSets({ content }: Context): PrintSet[] {
  const shapes = shapesOf(content);
  const boards = entriesOf(content.boards).map((board) => ({
    name: t("tetro.workshop.print.boards", { name: boardName(board), count: players }),
    pieces: [{ ...boardPiece(textsOf(board.lines), shapes, boardName(board)), copies: players }],
    isOptional: board.id === "advanced",
  }));
  return [
    {
      name: t("workshop.print.cards"),
      pieces: [
        ...shapeCards(content, shapes),
        ...entriesOf(content.objectives).map(objectiveCard),
        ...otherCards(),
      ],
    },
    {
      name: t("tetro.workshop.print.pieces"),
      pieces: [
        ...shapes.map((shape) => polyomino(shape, players * Number(content.copies))),
        polyomino(pinkSquare(), pinkSquares),
      ],
    },
    {
      name: t("tetro.pad.coins"),
      pieces: [token(15, "#ffc93c", (pen, middle) => pen.picture("coin", middle, 13), coins)],
    },
    ...boards,
    { name: t("tetro.workshop.print.scorepad"), pieces: [scorepad()] },
  ];
}
