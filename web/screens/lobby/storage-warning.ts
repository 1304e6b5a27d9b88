import { exportBackup } from "../../match/backup.ts";
import { button, fill, h, iconButton } from "../../services/dom.ts";
import { askToPersist, riskToSaves } from "../../services/storage/persistence.ts";
import { isPutOff, remember } from "../../services/storage/preferences.ts";
import { t } from "../../services/words.ts";

const day = 86_400_000;
const quietDays = { idle: 7, room: 60 };

/** Hidden unless the browser turns out not to have promised to keep the saves. */
export function storageWarning(): HTMLElement {
  const warning = h("aside", { class: "warning", hidden: true, "aria-label": t("risk") });
  if (isPutOff("warning")) return warning;
  void riskToSaves().then((risk) => {
    if (!risk) return;
    const words = h("p", { "aria-live": "polite" }, t(`risk.${risk}`));
    const putOff = (): void => {
      remember({ warning: String(Date.now() + quietDays[risk] * day) });
      warning.hidden = true;
    };
    const keep = button(t("risk.ask"), async () => {
      warning.hidden = await askToPersist();
      words.textContent = t("risk.refused");
    });
    const backUp = button(t("risk.backup"), async () => (await exportBackup()) && putOff());
    fill(
      warning,
      words,
      h("div", { class: "choices" }, backUp, keep),
      iconButton("close", t("risk.dismiss"), putOff),
    );
    warning.hidden = false;
  });
  return warning;
}
