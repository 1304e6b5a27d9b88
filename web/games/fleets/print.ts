// Fleets' cards and counters on paper.

import { callerOf } from "../../engine/engine.ts";
import { entriesOf, lettersOf, textsOf } from "../../screens/workshop/entries.ts";
import type { Context, Entry, Piece, PrintSet } from "../../screens/workshop/form.ts";
import {
  type CardFace,
  card,
  cardBack,
  night,
  token,
} from "../../screens/workshop/print/frames.ts";
import type { Pen, Point } from "../../screens/workshop/print/pen.ts";
import type { Phrase } from "../../services/shapes.ts";
import { locale, say, sentences, t, wordsOr } from "../../services/words.ts";
import { type CardSet, ownCalls } from "./calls.ts";

const colours: Record<string, string> = {
  homeworld: "#ffd166",
  asset: "#7fe0a8",
  ship: "#a9c8ff",
  upgrade: "#d4a8ff",
};

export const cardSetOf = ({ exchange }: Context): CardSet =>
  callerOf(ownCalls, exchange)("cards", {});
export const isWorld = ({ kind }: Entry): boolean => kind === "homeworld" || kind === "asset";

/** As the rules make it from the name. */
export const idOf = ({ name }: Entry): string =>
  String(name).split(/\s+/).map(lettersOf).filter(Boolean).join("-");

/** One of ours has a name in each language. */
export const titleOf = (entry: Entry): string =>
  locale.startsWith("en")
    ? String(entry.name)
    : wordsOr(`fleets.card.${idOf(entry)}`, String(entry.name));

const named = (key: string): Phrase => ({ key, args: {} });

function classNames(classes: unknown): Phrase[] {
  const names = textsOf(classes).map((id) => named(`fleets.class.${id}`));
  return names.length > 0 ? names : [named("fleets.none")];
}

function figuresOf(entry: Entry): NonNullable<CardFace["figures"]> {
  const ofShip = ["population", "accuracy", "armor", "deltaVee", "bombardment"];
  const keys =
    entry.kind === "ship"
      ? ofShip
      : isWorld(entry)
        ? ["power", "population", "resistance"]
        : ["resistance"];
  return keys.map((key) => {
    const name = key.replace("V", "-v");
    return {
      icon: `figure-${name}`,
      value: String(entry[key] ?? ""),
      label: t(`fleets.figure.${name}`),
    };
  });
}

function textOf(entry: Entry): string {
  const yards =
    isWorld(entry) &&
    t("fleets.table.yards", {
      facilities: classNames(entry.facilities),
      orbitals: textsOf(entry.orbitals).join("\u2060·\u2060"),
    });
  const abilities = entriesOf(entry.abilities).map(({ does, amount, classes }) =>
    t(`fleets.ability.${does}`, { count: Number(amount) || 0, classes: classNames(classes) }),
  );
  const hull =
    entry.kind === "ship" ? t("fleets.table.hull", { class: classNames([entry.class]) }) : "";
  return [yards, sentences(abilities)].filter(Boolean).join("\n") || hull;
}

/** The transfer costs stand round a world, clockwise from the top, for the orbit counter to go along. */
function drawTrack(pen: Pen, [x, y]: Point, costs: string[]): void {
  const corners: Point[] = [
    [-21, -11.5],
    [21, -11.5],
    [21, 11.5],
    [-21, 11.5],
  ];
  pen.box([x - 21, y - 11.5, 42, 23], { line: "#56619c", weight: 0.25 }, 2);
  for (const [at, [across, down]] of corners.entries()) {
    pen.disc([x + across, y + down], 3.4, {
      fill: at === 0 ? "#f3f1ff" : night,
      line: "#8f9ad6",
      weight: at === 0 ? 0.8 : 0.3,
    });
    pen.label(costs[at] ?? "", [x + across, y + down], 4, at === 0 ? night : undefined);
  }
}

const back = (pen: Pen): void =>
  cardBack(t("fleets.title"), colours.homeworld ?? "", (_, middle) =>
    pen.picture("card-back", middle, 48, { livery: "#52e0ff" }),
  )(pen);

export function cardPiece(entry: Entry, context: Context): Piece {
  const id = idOf(entry);
  const borrowed =
    cardSetOf(context).cards.find((known) => known.id === id)?.picture ?? `${id}|debris`;
  const isShip = entry.kind === "ship";
  const picture = (pen: Pen, middle: Point): void => {
    pen.scenery(() => pen.picture("nebula", middle, 56));
    if (isWorld(entry)) drawTrack(pen, middle, textsOf(entry.track));
    // Ours point upwards, and look better at a slant.
    const isOurs = !pen.press.art.isBrought(id);
    pen.picture(borrowed, middle, isOurs ? 37 : 53, { turns: isShip && isOurs ? 0.5 : 0 });
    if (isWorld(entry) && !isOurs) drawTrack(pen, middle, textsOf(entry.track));
  };
  const kind = t(isShip ? `fleets.class.${entry.class}` : `fleets.kind.${entry.kind}`);
  const face = {
    title: titleOf(entry),
    colour: colours[String(entry.kind)] ?? "#ffffff",
    kind,
    picture,
    text: textOf(entry),
    figures: figuresOf(entry),
  };
  return card({ ...face, cost: entry.cost?.toString() }, back);
}

function counters(): Piece[] {
  const counter = (colour: string, copies: number, name: string, tint?: string): Piece =>
    token(
      15,
      colour,
      (pen, middle) => pen.picture(name, middle, tint ? 8.5 : 11, { tint }),
      copies,
    );
  return [
    counter("#ff6b7a", 24, "figure-bombardment", "#ffffff"),
    counter("#52e0ff", 24, "figure-delta-vee", "#ffffff"),
    counter("#ffd166", 24, "figure-power", "#ffffff"),
    counter("#b0abd6", 22, "debris"),
    counter("#f3f1ff", 2, "icon-turn", "#ffffff"),
  ];
}

export function printSets(context: Context): PrintSet[] {
  const faces = new Map(
    entriesOf(context.content.cards).map((entry) => [idOf(entry), cardPiece(entry, context)]),
  );
  const decks = cardSetOf(context).decks.map(({ name, cards }) => ({
    name: t("fleets.workshop.print.deck", { name: say(name) }),
    pieces: cards.flatMap((id) => faces.get(id) ?? []),
    isOptional: true,
  }));
  return [
    { name: t("fleets.workshop.print.each"), pieces: [...faces.values()] },
    { name: t("fleets.workshop.print.counters"), pieces: counters() },
    ...decks,
  ];
}
