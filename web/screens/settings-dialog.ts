import { closeDialogs, openDialog } from "../services/dialog.ts";
import { button, h, iconButton, select, setPressed } from "../services/dom.ts";
import { languages, speak, usualLanguage } from "../services/language.ts";
import { messageOf } from "../services/notices.ts";
import { settings } from "../services/settings.ts";
import { playSound } from "../services/sound.ts";
import {
  type Preference,
  preference,
  preferenceChanges,
  preferenceChoices,
  remember,
  remembered,
} from "../services/storage/preferences.ts";
import { t } from "../services/words.ts";
import { renameLanguage } from "./rules/opening.ts";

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

/** The player's choice takes the place of the address's `lang`, or it would seem to do nothing. */
function languageField(): HTMLElement {
  const known = Object.keys(languages);
  const chosen = (): string =>
    settings.lang ? document.documentElement.lang : (remembered("language", known) ?? "");
  const control = select(
    [["", t("preference.language.automatic")], ...Object.entries(languages)],
    chosen(),
  );
  for (const option of control.options) option.lang = option.value || document.documentElement.lang;
  const about = h("small", { id: "about-language" }, t("preference.language.about"));
  control.id = "preference-language";
  control.setAttribute("aria-describedby", about.id);
  control.addEventListener("change", async () => {
    const language = control.value;
    try {
      await speak(language || usualLanguage());
      settings.lang = undefined;
      renameLanguage(undefined);
      remember({ language });
      openSettings().querySelector("select")?.focus();
    } catch (error) {
      control.value = chosen();
      Object.assign(about, { role: "alert", className: "fault", textContent: messageOf(error) });
    }
  });
  return h(
    "div",
    { class: "option" },
    h("label", { for: control.id }, t("preference.language")),
    control,
    about,
  );
}

function openSettings(): HTMLDialogElement {
  closeDialogs();
  const done = button(t("preferences.done"), () => dialog.close(), { class: "primary" });
  const fields = (Object.keys(preferenceChoices) as Preference[]).map(field);
  const dialog = openDialog(
    t("preferences"),
    h("div", {}, languageField(), ...fields),
    h("footer", {}, done),
  );
  return dialog;
}

export const settingsButton = (): HTMLButtonElement =>
  iconButton("settings", t("preferences"), openSettings);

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
