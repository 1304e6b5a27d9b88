import { loadEngine } from "../../engine/engine.ts";
import { checkSitePack, putPackInForce, siteReading } from "../../match/packs.ts";
import { isDialogOpen, openDialog } from "../../services/dialog.ts";
import { button, fill, h, part, select } from "../../services/dom.ts";
import { choiceName, colourOf, levels, optionStem, sideName } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { messageOf } from "../../services/notices.ts";
import { settings } from "../../services/settings.ts";
import type { NewMatch, PackChoice } from "../../services/shapes.ts";
import { remember, remembered } from "../../services/storage/preferences.ts";
import { t, wordsOr } from "../../services/words.ts";
import { type Preset, presetsOf } from "../game-screen.ts";
import { packField } from "./pack-field.ts";
import { presetField } from "./preset-field.ts";

function seatRow(
  game: Game,
  seat: number,
  chosen: string,
  presets: Promise<Preset[]> | undefined,
): { row: HTMLElement; read(): NewMatch["players"][0]; readPreset(): Promise<string> } {
  const side = sideName(game.id, seat);
  const computers = levels.map((level): [string, string] => [
    level,
    t("seat.computer", { level: t(`level.${level}`) }),
  ]);
  const people = ["human", ...(settings.isOnline ? ["online"] : []), "link"].map(
    (name): [string, string] => [name, t(`seat.${name}`)],
  );
  const kind = select([...people, ...computers], chosen, t("seat.kind", { side }));
  const name = h("input", {
    maxlength: "40",
    dir: "auto",
    autocomplete: "off",
    placeholder: t("seat.name.hint"),
    "aria-label": t("seat.name", { side }),
  });
  const preset = presets && presetField(game, seat, presets);
  const showDetails = (): void => {
    if (preset) preset.control.hidden = !levels.includes(kind.value);
    name.hidden = kind.value !== "human" && kind.value !== "link";
  };
  kind.addEventListener("change", showDetails);
  showDetails();
  const row = h(
    "div",
    { class: "seat" },
    h("span", { class: "side" }, side),
    kind,
    name,
    preset?.control,
  );
  row.style.setProperty("--seat", colourOf(game.id, seat));
  return {
    row,
    read: () => ({ kind: kind.value, name: name.hidden ? "" : name.value }),
    readPreset: async () => (preset?.control.hidden === false ? preset.read() : ""),
  };
}

function optionField(
  game: Game,
  key: string,
  choices: string[],
): { field: HTMLElement; read(): [string, string]; fitTo(seats: number): void } {
  const stem = optionStem(game.id, key);
  const named = choices.map((choice): [string, string] => [
    choice,
    choiceName(game.id, key, choice),
  ]);
  const control = select(named, remembered(`${game.id}.${key}`, choices) ?? choices[0] ?? "");
  const about = h("small", { id: `about-${key}` });
  control.id = `option-${key}`;
  control.setAttribute("aria-describedby", about.id);
  const explain = (): void =>
    fill(
      about,
      key !== "first" &&
        wordsOr(key === "clock" ? `${stem}.about` : `${stem}.${control.value}.about`, ""),
    );
  control.addEventListener("change", explain);
  explain();
  const field = h(
    "div",
    { class: "option" },
    h("label", { for: control.id }, t(stem)),
    control,
    about,
  );
  // The choices of who begins are the seats.
  const fitTo = (seats: number): void => {
    if (key !== "first") return;
    const chosen = Number(control.value) < seats ? control.value : "0";
    fill(control, ...select(named.slice(0, seats), chosen).options);
    control.value = chosen;
    field.hidden = seats === 1;
  };
  return { field, read: () => [key, control.value], fitTo };
}

/** `listed` has the choices of the options that the pack in force gives. */
function matchForm(
  game: Game,
  opponent: string,
  listed: Record<string, string[]> | undefined,
  start: (match: NewMatch) => Promise<void>,
): HTMLFormElement {
  const level = levels.includes(opponent) ? remembered(`${game.id}.rival`, levels) : undefined;
  const presets = game.presets ? presetsOf(game).catch(() => []) : undefined;
  const seats = Array.from({ length: game.seats.most }, (_, seat) =>
    seatRow(game, seat, seat === 0 ? "human" : (level ?? opponent), presets),
  );
  const counts = seats.slice(game.seats.fewest - 1).map((_, at): [string, string] => {
    const count = game.seats.fewest + at;
    return [String(count), t("new.count", { count })];
  });
  const count = select(counts, String(game.seats.usual), t("new.count.label"));
  const showSeats = (): void => {
    for (const [seat, { row }] of seats.entries()) row.hidden = seat >= Number(count.value);
    for (const { fitTo } of options) fitTo(Number(count.value));
  };
  count.addEventListener("change", showSeats);
  const options = game.options
    .filter(({ hidden }) => !hidden)
    .map(({ key, choices }) => optionField(game, key, listed?.[key] ?? choices));
  showSeats();
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = button(t("new.start"), () => {}, {
    type: "submit",
    class: "primary",
    autofocus: true,
  });
  const progress = h("progress", {
    class: "download",
    "aria-label": t("loading.progress"),
    hidden: true,
  });
  const form = h(
    "form",
    {},
    h(
      "fieldset",
      {},
      h("legend", {}, t("new.players")),
      counts.length > 1 && h("div", { class: "count" }, count),
      ...seats.map(({ row }) => row),
    ),
    h("fieldset", {}, h("legend", {}, t("new.options")), ...options.map(({ field }) => field)),
    fault,
    h("footer", {}, progress, submit),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    progress.hidden = false;
    submit.textContent = t("loading");
    try {
      const taken = seats.slice(0, Number(count.value));
      const players = taken.map(({ read }) => read());
      const chosen = options.map(({ read }) => read());
      await start({
        game: game.id,
        players,
        options: Object.fromEntries(chosen),
        presets: await Promise.all(taken.map(({ readPreset }) => readPreset())),
      });
      const rival = players.find(({ kind }) => levels.includes(kind));
      if (rival) chosen.push(["rival", rival.kind]);
      remember(Object.fromEntries(chosen.map(([key, value]) => [`${game.id}.${key}`, value])));
    } catch (error) {
      fault.textContent = messageOf(error);
      submit.disabled = false;
      progress.hidden = true;
      submit.textContent = t("new.start");
    }
  });
  return form;
}

/** `opponent` fills every seat but the first. The level and the options start as they were left. */
export async function openNewMatchDialog(
  game: Game,
  opponent: string,
  start: (match: NewMatch) => Promise<void>,
): Promise<void> {
  // The game is fetched while the player chooses. A failure is reported once they have.
  loadEngine(game.id).catch(() => undefined);
  if (game.options.some(({ list }) => list)) await checkSitePack([game]).catch(() => undefined);
  if (isDialogOpen()) return;
  const formUnder = (under?: PackChoice, listed = siteReading(game.id)?.choices): HTMLFormElement =>
    matchForm(game, opponent, listed, (match) => start({ ...match, under }));
  let form = formUnder();
  const packs = packField(game, (under, listed) => {
    if (!dialog.open) return;
    putPackInForce(under && { game: game.id, pack: under.share || undefined });
    const next = formUnder(under, listed);
    form.replaceWith(next);
    form = next;
  });
  const dialog = openDialog(t(`${game.id}.title`), packs, form);
  // A match that has begun puts its own pack in force.
  dialog.addEventListener("close", () => part("lobby").hidden || putPackInForce());
}
