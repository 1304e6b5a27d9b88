import { openDialog } from "../services/dialog.ts";
import { button, h, iconButton, select, setPressed } from "../services/dom.ts";
import { playSound } from "../services/sound.ts";
import {
  type Preference,
  preference,
  preferenceChanges,
  preferenceChoices,
  remember,
} from "../services/storage/preferences.ts";
import { t } from "../services/words.ts";

function field(name: Preference): HTMLElement {
  const choices = preferenceChoices[name].map((choice): [string, string] => [
    choice,
    t(`preference.${name}.${choice}`),
  ]);
  const control = select(choices, preference(name));
  control.id = `preference-${name}`;
  control.addEventListener("change", () => {
    remember({ [name]: control.value });
    if (name === "sound") playSound("coin");
  });
  const label = h("label", { for: control.id }, t(`preference.${name}`));
  return h("div", { class: "option" }, label, control);
}

export function settingsButton(): HTMLButtonElement {
  return iconButton("settings", t("preferences"), () => {
    const done = button(t("preferences.done"), () => dialog.close(), { class: "primary" });
    const fields = (Object.keys(preferenceChoices) as Preference[]).map(field);
    const dialog = openDialog(t("preferences"), h("div", {}, ...fields), h("footer", {}, done));
  });
}

export function muteButton(signal: AbortSignal): HTMLButtonElement {
  const isMuted = (): boolean => preference("sound") === "off";
  const control = iconButton("mute", t("mute"), () => {
    remember({ sound: isMuted() ? "on" : "off" });
    playSound("coin");
  });
  const show = (): void => setPressed(control, isMuted(), isMuted() ? "mute" : "sound");
  preferenceChanges.addEventListener("change", show, { signal });
  show();
  return control;
}
