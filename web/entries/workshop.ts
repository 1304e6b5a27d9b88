import words from "../../assets/text/workshop/en.json" with { type: "json" };
import { showWorkshop } from "../screens/workshop/page.tsx";
import { loadWords } from "../services/catalogues.ts";
import { honourComfort } from "../services/comfort.ts";
import { games } from "../services/listing.ts";
import { messageOf, notify } from "../services/notices.ts";
import { loadSite } from "../services/site/identity.ts";
import { honourTheme } from "../services/site/theme.ts";
import { keepOffline, keepPartOffline } from "../services/updates.ts";
import { english, t } from "../services/words.ts";

async function begin(): Promise<void> {
  Object.assign(english, words);
  honourComfort();
  // The lobby names any fault of the site's file.
  await loadSite();
  honourTheme(() => {});
  await Promise.all([loadWords(...games), document.fonts.load("600 1em Oxanium")]);
  await showWorkshop();
  keepOffline();
  await keepPartOffline("workshop");
}

begin().catch((error: unknown) =>
  notify("visit", messageOf(error), { label: t("retry"), act: () => location.reload() }),
);
