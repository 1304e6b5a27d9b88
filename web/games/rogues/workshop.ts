// Rogues' content, for the workshop.

import { choicesOf, entriesOf, range } from "../../screens/workshop/entries.ts";
import type { Choice, Context, Entry, Field, Form, Section } from "../../screens/workshop/form.ts";
import {
  nameField,
  numberField,
  pictureField,
  textField,
  titleField,
} from "../../screens/workshop/usual-fields.ts";
import { t } from "../../services/words.ts";
import { planPainting } from "./floor.ts";
import {
  calamityCard,
  floorName,
  nameOf,
  printSets,
  retroCard,
  rogueCard,
  upgradeCard,
} from "./print.ts";

const label = (key: string): string => `rogues.workshop.${key}`;
const named = (entries: unknown): Choice[] =>
  entriesOf(entries).map((entry) => [String(entry.id), nameOf(entry)]);
const choice = (key: string, stem: string, ids: string): Field => ({
  type: "choice",
  key,
  label: label(stem),
  choices: choicesOf(label(stem), ids.split(" ")),
});
const isTiled = ({ plan }: Entry): boolean => plan === undefined;

function plan(isWhole: boolean): Field {
  const faults = "size door no-door shut-in starts crates uncast figures"
    .split(" ")
    .map((fault) => `rogues.content.${fault}`);
  return {
    type: "painting",
    key: "plan",
    label: label("plan"),
    painting: planPainting(isWhole),
    isOptional: true,
    faults,
  };
}

const floorWords = [
  nameField(({ id }) => `rogues.option.scenario.${id}`),
  textField(({ id }) => `rogues.option.scenario.${id}.about`),
];
const tileChoices = ({ content }: Context): Choice[] =>
  entriesOf(content.tiles).map(({ id }) => [String(id), String(id)]);

const floors: Section = {
  id: "floors",
  label: label("floors"),
  list: { path: ["scenarios"], naming: "id", stem: "floor", titleOf: floorName },
  fields: [
    ...floorWords,
    plan(true),
    numberField("mostOfAType", label("most"), { isOptional: true }),
    {
      type: "choice",
      key: "columns",
      label: label("across"),
      usual: 1,
      when: isTiled,
      choices: () => range(1, 4).map((count) => [String(count), String(count)]),
    },
    {
      type: "list",
      key: "tiles",
      label: label("tiles"),
      when: isTiled,
      faults: ["rogues.content.tiles"],
      fields: [
        {
          type: "choice",
          key: "tile",
          label: label("tile"),
          choices: tileChoices,
          usual: "standard",
          faults: ["problem.choice"],
        },
        {
          type: "choice",
          key: "turns",
          label: label("turns"),
          choices: choicesOf(label("turns"), ["0", "1", "2", "3"]),
          usual: 0,
        },
      ],
    },
  ],
  noteOn: (floor) => (isTiled(floor) ? t(label("tiled")) : undefined),
  optionsFor: ({ id }) => ({ scenario: String(id) }),
};

const tiles: Section = {
  id: "tiles",
  label: label("tiles"),
  list: {
    path: ["tiles"],
    naming: "id",
    stem: "tile",
    titleOf: ({ id }) => String(id),
    rename(content, from, to) {
      for (const laid of entriesOf(content.scenarios).flatMap((floor) => entriesOf(floor.tiles))) {
        if (laid.tile === from) laid.tile = to;
      }
    },
  },
  fields: [
    {
      type: "text",
      key: "id",
      label: "workshop.name",
      faults: ["rogues.content.id", "problem.pack.twice"],
    },
    plan(false),
  ],
};

const missions: Section = {
  id: "missions",
  label: label("missions"),
  list: { path: ["missions"], naming: "id", stem: "mission", titleOf: floorName },
  fields: [
    ...floorWords,
    plan(true),
    {
      type: "choice",
      key: "retro",
      label: label("kind.retros"),
      choices: ({ content }) => named(content.retros),
    },
    numberField("catastrophes", label("catastrophes")),
    {
      type: "sequence",
      key: "starRounds",
      label: label("stars"),
      isFixed: true,
      faults: ["rogues.content.stars"],
    },
    {
      type: "sequence",
      key: "cast",
      label: label("cast"),
      choices: ({ content }) => named([...entriesOf(content.rogues), content.boss, content.minion]),
      faults: ["rogues.content.lead"],
    },
  ],
  optionsFor: (_, place) => ({ level: String(place) }),
};

function cards(
  id: string,
  stem: string,
  pieceOf: NonNullable<Section["pieceOf"]>,
  fields: Field[],
): Section {
  const words = [
    nameField((card) => `rogues.name.${card.id}`),
    textField((card) => `rogues.card.${card.id}`),
  ];
  return {
    id,
    label: label(id),
    list: { path: [id], naming: "id", stem, titleOf: nameOf },
    fields: [...words, ...fields],
    pieceOf,
  };
}

const picture = pictureField(({ id }) => String(id));

export const form: Form = {
  sections: [
    floors,
    tiles,
    missions,
    cards("retros", "retro", retroCard, [
      ...["loader", "shooter", "hacker"].map((key) => numberField(key, `rogues.stripes.${key}`)),
      { type: "flag", key: "small", label: label("small"), isOptional: true },
      picture,
    ]),
    cards("rogues", "rogue", rogueCard, [
      numberField("figures", label("figures")),
      numberField("move", label("move")),
      choice("turn", "turn", "left right"),
      choice("special", "special", "none shock laser flames push force"),
      picture,
    ]),
    cards("calamities", "calamity", calamityCard, [
      choice(
        "effect",
        "effect",
        "surplus haste jam turn-rogues turn-retros stun-rogues repair upgrade nothing",
      ),
      numberField("amount", label("amount"), {
        when: ({ effect }) => effect === "haste" || effect === "jam",
      }),
      numberField("copies", "workshop.copies"),
    ]),
    cards("upgrades", "upgrade", upgradeCard, [
      choice("effect", "perk", "slot loader shooter hacker armour tether firewall gyro anchor"),
    ]),
    {
      id: "general",
      label: "workshop.general",
      fields: [
        titleField("rogues"),
        ...["gentle", "normal", "brutal"].map((level) =>
          numberField(`catastrophes.${level}`, label(`catastrophes.${level}`)),
        ),
        ...["boss", "minion"].map((bot) => numberField(`${bot}.move`, label(`move.${bot}`))),
      ],
    },
  ],
  printSets,
  fairness: {
    fixed: ["difficulty=normal", "timer=off", "crates=on", "bossbot=off", "minionbot=off"],
  },
};
