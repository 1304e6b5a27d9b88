// In the set-up dialog: a computer's first move, such as its deck, chosen for it or left to chance.

import { h, select } from "../../services/dom.ts";
import { sideName } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { remember, remembered } from "../../services/storage/preferences.ts";
import { t } from "../../services/words.ts";
import type { Preset } from "../game-screen.ts";

/** The choices come with the game, a moment after the dialog. */
export function presetField(
  game: Game,
  seat: number,
  coming: Promise<Preset[]>,
): { control: HTMLElement; read(): Promise<string> } {
  const memory = `${game.id}.preset.${seat}`;
  const label = t("seat.preset", { side: sideName(game.id, seat), what: t(`${game.id}.preset`) });
  const control = select([["", t(`${game.id}.preset.chance`)]], "", label);
  const listed = coming.then((presets) => {
    for (const label of new Set(presets.map(({ group }) => group))) {
      const members = presets.filter(({ group }) => group === label);
      const options = members.map(({ id, name }) => h("option", { value: id }, name));
      control.append(h("optgroup", { label }, ...options));
    }
    control.value =
      remembered(
        memory,
        presets.map(({ id }) => id),
      ) ?? "";
    return presets;
  });
  const read = async (): Promise<string> => {
    const chosen = (await listed).find(({ id }) => id === control.value);
    remember({ [memory]: control.value });
    return chosen?.move ?? "";
  };
  return { control, read };
}
