// Rogues' tiles, cards and tokens on paper.

import { entriesOf, isEntry, textsOf } from "../../screens/workshop/entries.ts";
import type { Context, Entry, Piece, PrintSet } from "../../screens/workshop/form.ts";
import { type CardFace, card, cardBack, token } from "../../screens/workshop/print/frames.ts";
import type { Pen, Point } from "../../screens/workshop/print/pen.ts";
import { gameNamed } from "../../services/games.ts";
import { t, wordsOr } from "../../services/words.ts";
import { hazard, planPiece } from "./floor.ts";
import { floorLines } from "./plan.ts";

const tokenSide = 18;
const lucky = "#6ff0b4";
const ourRetros = ["treadbot", "shotbot", "nanobot"];
/** The last two are the boss and the minion. */
const ourRogues = {
  servobot: "#ffb04a",
  hazbot: "#f2e94e",
  lasbot: "#ff5a66",
  grillbot: "#ff7f3f",
  visebot: "#7f9fff",
  progbot: "#ff7ad9",
  bossbot: "#c470ff",
  minionbot: "#bcd23c",
};
/** The two on one token, and how many of it a player gets, so that any program can be laid. */
const instructions: [string, string, number][] = [
  ["left", "right", 7],
  ["f1", "f2", 7],
  ["f3", "back", 4],
  ["about", "shove", 4],
  ["tractor", "forcer", 2],
  ["program", "program", 4],
];

export const nameOf = ({ id }: Entry): string => wordsOr(`rogues.name.${id}`, String(id));
export const floorName = ({ id }: Entry): string =>
  wordsOr(`rogues.option.scenario.${id}`, String(id));
const textOf = ({ id, amount = 0 }: Entry): string =>
  t(`rogues.card.${id}`, { count: Number(amount) || 0 });

const showing =
  (name: string, livery?: string): CardFace["picture"] =>
  (pen, [x, y]) =>
    pen.picture(name, [x, y - 1], 31, { livery });
const sign =
  (name: string, tint: string): CardFace["picture"] =>
  (pen, [x, y]) =>
    pen.picture(name, [x, y - 1], 28, { tint });

function faceFor(
  entry: Entry,
  group: string,
  colour: string,
  picture: CardFace["picture"],
): CardFace {
  return {
    title: nameOf(entry),
    colour,
    kind: t(`rogues.workshop.kind.${group}`),
    picture,
    text: textOf(entry),
  };
}

const backOf = (group: string, colour: string, picture: CardFace["picture"]): Piece["back"] =>
  cardBack(t(`rogues.reference.${group}`), colour, picture);

/** As the table chooses: its own if the pack has one, and else one of ours. */
function lookOf(rogue: Entry, content: Entry): { picture: string; colour: string } {
  const looks = Object.entries(ourRogues);
  const place = [content.boss, content.minion].indexOf(rogue);
  const byPlace =
    place >= 0
      ? looks.at(place - 2)
      : looks[entriesOf(content.rogues).indexOf(rogue) % (looks.length - 2)];
  const [ours = "", colour = hazard] = looks.find(([id]) => id === rogue.id) ?? byPlace ?? [];
  return { picture: `${rogue.id}|${ours}`, colour };
}

function retroPicture(retro: Entry, content: Entry): string {
  const ours =
    ourRetros.find((id) => id === retro.id) ??
    ourRetros[entriesOf(content.retros).indexOf(retro) % ourRetros.length];
  return `${retro.id}|${ours}`;
}

export function rogueCard(rogue: Entry, { content }: Context): Piece {
  const { picture, colour } = lookOf(rogue, content);
  const text = t(`rogues.rogue.${rogue.turn}`, {
    count: Number(rogue.move) || 0,
    special: textOf(rogue),
  });
  return card(
    { ...faceFor(rogue, "rogues", colour, showing(picture)), text },
    backOf("rogues", "#ff5a66", sign("sign-eye", "#ff5a66")),
  );
}

export function retroCard(retro: Entry, { content }: Context): Piece {
  const figures = ["loader", "shooter", "hacker"].map((key) => ({
    value: String(retro[key] ?? ""),
    label: t(`rogues.stripes.${key}`),
  }));
  return card(
    { ...faceFor(retro, "retros", "#4fd2ff", showing(retroPicture(retro, content))), figures },
    backOf("retros", "#4fd2ff", showing("treadbot")),
  );
}

export function calamityCard(calamity: Entry): Piece {
  const isLucky = ["stun-rogues", "repair", "upgrade", "nothing"].includes(String(calamity.effect));
  const colour = isLucky ? lucky : calamity.id === "catastrophe" ? "#ff6b7a" : hazard;
  const face = faceFor(
    calamity,
    "calamities",
    colour,
    sign(isLucky ? "icon-tick" : "sign-warning", colour),
  );
  return card(
    face,
    backOf("calamities", hazard, sign("sign-burst", hazard)),
    Number(calamity.copies) || 1,
  );
}

export function upgradeCard(upgrade: Entry): Piece {
  return card(
    faceFor(upgrade, "upgrades", lucky, showing(`upgrade-${upgrade.effect}`)),
    backOf("upgrades", lucky, sign("sign-chevron", lucky)),
  );
}

/** An arrow shows which way it faces. */
function figure(picture: string, livery?: string) {
  return (pen: Pen, [x, y]: Point): void => {
    pen.picture(picture, [x, y + 0.4], 14.5, { livery });
    pen.path(
      [
        [x, y - 8.6],
        [x + 1.6, y - 6.8],
        [x - 1.6, y - 6.8],
      ],
      { fill: "#ffffff", line: "#000000", weight: 0.15 },
    );
  };
}

function stunned(picture: string, livery?: string) {
  return (pen: Pen, [x, y]: Point): void => {
    figure(picture, livery)(pen, [x, y]);
    pen.picture("sign-burst", [x, y], 10, { tint: "#ffffff" });
  };
}

const instruction =
  (id: string) =>
  (pen: Pen, [x, y]: Point): void => {
    pen.picture(`instruction-${id}`, [x, y - 1.6], 9, { tint: "#ffffff" });
    pen.text(t(`rogues.name.${id}`), [x - 5.6, y + 3.2, 11.2, 2.6], { size: 2.2, isBold: true });
  };

function tokens(content: Entry, rogues: Entry[]): Piece[] {
  const { colours } = gameNamed("rogues");
  const bot = (picture: string, colour: string, copies: number, livery?: string): Piece =>
    token(tokenSide, colour, figure(picture, livery), copies, stunned(picture, livery));
  const floors = [...entriesOf(content.scenarios), ...entriesOf(content.missions)];
  const crates = Math.max(
    ...floors.map((floor) => floorLines(floor, content).join().split("[]").length - 1),
  );
  return [
    ...rogues.map((rogue) =>
      bot(lookOf(rogue, content).picture, lookOf(rogue, content).colour, Number(rogue.figures)),
    ),
    ...colours.flatMap((colour) =>
      entriesOf(content.retros).map((retro) =>
        bot(retroPicture(retro, content), colour, 1, colour),
      ),
    ),
    token(tokenSide, hazard, (pen, middle) => pen.picture("crate", middle, 13), crates),
    token(tokenSide, hazard, (pen, middle) =>
      pen.picture("sign-pry-bar", middle, 12, { tint: hazard }),
    ),
    ...colours.flatMap((colour) =>
      instructions.map(([front, back, copies]) =>
        token(tokenSide, colour, instruction(front), copies, instruction(back)),
      ),
    ),
  ];
}

/** As many of each as any one floor takes. */
function tiles(content: Entry): Piece[] {
  return entriesOf(content.tiles).map(({ id, plan }) => {
    const uses = entriesOf(content.scenarios).map(
      (floor) => entriesOf(floor.tiles).filter(({ tile }) => tile === id).length,
    );
    return { ...planPiece(textsOf(plan), false), copies: Math.max(1, ...uses) };
  });
}

export function printSets(context: Context): PrintSet[] {
  const { content } = context;
  const rogues = entriesOf([...entriesOf(content.rogues), content.boss, content.minion]);
  const catastrophes = Math.max(
    ...Object.values(isEntry(content.catastrophes) ? content.catastrophes : {}).map(Number),
  );
  const cards = [
    ...entriesOf(content.retros).map((retro) => retroCard(retro, context)),
    ...rogues.map((rogue) => rogueCard(rogue, context)),
    ...[{ id: "catastrophe", copies: catastrophes }, ...entriesOf(content.calamities)].map(
      calamityCard,
    ),
    ...entriesOf(content.upgrades).map(upgradeCard),
  ];
  const whole = (floors: unknown): Piece[] =>
    entriesOf(floors).flatMap(({ plan }) => (plan ? planPiece(textsOf(plan), true) : []));
  return [
    { name: t("workshop.print.cards"), pieces: cards },
    { name: t("workshop.print.tokens"), pieces: tokens(content, rogues) },
    {
      name: t("rogues.workshop.print.tiles"),
      pieces: [...tiles(content), ...whole(content.scenarios)],
    },
    { name: t("rogues.workshop.missions"), pieces: whole(content.missions), isOptional: true },
  ];
}
