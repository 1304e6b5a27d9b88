// Fleets' content, for the workshop.

import { callerOf } from "../../engine/engine.ts";
import { choicesOf, entriesOf, textsOf } from "../../screens/workshop/entries.ts";
import type { Choice, Context, Entry, Field, Form, Section } from "../../screens/workshop/form.ts";
import {
  nameField,
  numberField,
  pictureField,
  textField,
  titleField,
} from "../../screens/workshop/usual-fields.ts";
import { listed, messages, say, t, wordsOr } from "../../services/words.ts";
import { ownCalls } from "./calls.ts";
import { cardPiece, cardSetOf, idOf, isWorld, printSets, titleOf } from "./print.ts";

const classes = choicesOf("fleets.class", ["fighter", "corvette", "frigate", "cruiser"]);
const looks = "ocean desert giant ringed rock moon city station factory".split(" ");
const abilities =
  "fortify guard lighter-crews cheap-burns attack-limit missiles sweep reclaim research spy boosters facility ship-discount asset-discount screen".split(
    " ",
  );

const isShip = ({ kind }: Entry): boolean => kind === "ship";
const doesAny =
  (ids: string[]) =>
  ({ does }: Entry): boolean =>
    ids.includes(String(does));
const figure = (key: string, when: (entry: Entry) => boolean): Field =>
  numberField(key, `fleets.figure.${key.replace("V", "-v")}`, { when, isColumn: true });

const abilityFields: Field[] = [
  {
    type: "choice",
    key: "does",
    label: "fleets.workshop.ability",
    choices: choicesOf("fleets.workshop.does", abilities),
    usual: abilities[0],
    faults: ["fleets.content.ability", "problem.record.twice"],
  },
  numberField("amount", "fleets.workshop.amount", {
    when: (ability) => !doesAny(["spy", "boosters", "facility"])(ability),
  }),
  {
    type: "choices",
    key: "classes",
    label: "fleets.workshop.classes",
    choices: classes,
    usual: ["fighter"],
    when: doesAny(["lighter-crews", "cheap-burns", "facility"]),
  },
];

const cards: Section = {
  id: "cards",
  label: "fleets.workshop.cards",
  list: {
    path: ["cards"],
    naming: "name",
    stem: "card",
    hasSpreadsheet: true,
    titleOf,
    rename(content, from, to) {
      for (const deck of entriesOf(content.decks))
        deck.cards = textsOf(deck.cards).map((name) => (name === from ? to : name));
    },
  },
  fields: [
    {
      type: "text",
      key: "name",
      label: "workshop.name",
      faults: ["fleets.content.name", "problem.pack.twice"],
    },
    {
      type: "choice",
      key: "kind",
      label: "fleets.workshop.kind",
      choices: choicesOf("fleets.kind", ["homeworld", "asset", "ship", "upgrade"]),
      isColumn: true,
    },
    {
      type: "choice",
      key: "class",
      label: "fleets.workshop.class",
      choices: classes,
      usual: "fighter",
      when: isShip,
    },
    {
      type: "choice",
      key: "look",
      label: "fleets.workshop.look",
      choices: choicesOf("fleets.workshop.look", looks),
      usual: "rock",
      when: isWorld,
    },
    numberField("cost", "fleets.workshop.cost", {
      when: ({ kind }) => kind !== "homeworld",
      isColumn: true,
    }),
    figure("power", isWorld),
    figure("population", ({ kind }) => kind !== "upgrade"),
    figure("resistance", (entry) => !isShip(entry)),
    ...["accuracy", "armor", "deltaVee", "bombardment"].map((key) => figure(key, isShip)),
    {
      type: "choices",
      key: "facilities",
      label: "fleets.workshop.facilities",
      choices: classes,
      usual: [],
      when: isWorld,
    },
    {
      type: "sequence",
      key: "orbitals",
      label: "fleets.workshop.orbitals",
      usual: [1],
      when: isWorld,
      faults: ["fleets.content.orbitals"],
    },
    {
      type: "sequence",
      key: "track",
      label: "fleets.workshop.track",
      usual: [2, 2, 2, 2],
      when: isWorld,
      faults: ["fleets.content.track"],
      isFixed: true,
    },
    {
      type: "list",
      key: "abilities",
      label: "fleets.workshop.abilities",
      fields: abilityFields,
      isOptional: true,
    },
    pictureField(idOf),
  ],
  pieceOf: cardPiece,
};

const cardChoices = (context: Context): Choice[] =>
  entriesOf(context.content.cards).map((card) => [String(card.name), titleOf(card)]);

function deckName(id: string, context: Context): string {
  const known = cardSetOf(context).decks.find((deck) => deck.id === id);
  return wordsOr(`fleets.deck.${id}`, known ? say(known.name) : id);
}

const decks: Section = {
  id: "decks",
  label: "fleets.workshop.decks",
  list: {
    path: ["decks"],
    naming: "id",
    keyed: "cards",
    stem: "deck",
    titleOf: ({ id }, context) => deckName(String(id), context),
  },
  fields: [
    nameField(({ id }) => `fleets.deck.${id}`),
    textField(({ id }) =>
      `fleets.sample.${id}` in messages ? `fleets.sample.${id}` : `fleets.deck.${id}.plan`,
    ),
    { type: "sequence", key: "cards", label: "fleets.workshop.deck", choices: cardChoices },
  ],
  noteOn: ({ id }, context) =>
    cardSetOf(context).decks.some((deck) => deck.id === id)
      ? undefined
      : t("fleets.workshop.deck.left-out"),
};

export const form: Form = {
  sections: [
    cards,
    decks,
    {
      id: "general",
      label: "workshop.general",
      fields: [
        titleField("fleets"),
        numberField("deckSize", "fleets.workshop.deck-size"),
        numberField("handSize", "fleets.workshop.hand-size"),
        { ...pictureField(() => "card-back"), label: "fleets.workshop.back" },
      ],
    },
  ],
  /** A deck may be written with counts and ids, and the form wants one name for each card. */
  tidy(context) {
    const stock = callerOf(ownCalls, context.stockExchange)("cards", {});
    const sets = [cardSetOf(context), stock];
    const nameOf = (id: string): string =>
      sets.flatMap((set) => set.cards).find((card) => card.id === id)?.written ?? id;
    for (const deck of entriesOf(context.content.decks))
      deck.cards =
        sets
          .flatMap((set) => set.decks)
          .find(({ id }) => id === deck.id)
          ?.cards.map(nameOf) ?? deck.cards;
  },
  printSets,
  fairness: {
    // The ready-made decks are a fair match at this level.
    level: "hard",
    nameOf: (kind, id, context) =>
      kind === "deck"
        ? deckName(id, context)
        : (cardSetOf(context).cards.find((card) => card.id === id)?.name ?? id),
    notes(context) {
      const { decks: all, cards: known } = cardSetOf(context);
      const isPlayed = all.some(({ isSample }) => !isSample)
        ? all.filter(({ isSample }) => !isSample)
        : all;
      const used = new Set(isPlayed.flatMap((deck) => deck.cards));
      const names = known.flatMap(({ id, name }) => (used.has(id) ? [] : name));
      return names.length > 0 ? [t("fleets.workshop.unplayed", { names: listed(names) })] : [];
    },
  },
};
