import { showWorkshop } from "../screens/workshop/page.tsx";
import { catalogueLanguage, loadFolders, loadWords } from "../services/catalogues.ts";
import { honourComfort } from "../services/comfort.ts";
import { speakAtFirst } from "../services/language.ts";
import { games } from "../services/listing.ts";
import { messageOf, notify } from "../services/notices.ts";
import { loadSite, site } from "../services/site/identity.ts";
import { honourTheme } from "../services/site/theme.ts";
import { keepOffline, wantOffline } from "../services/updates.ts";
import { t } from "../services/words.ts";

async function begin(): Promise<void> {
  honourComfort();
  // The lobby names any fault of the site's file.
  await loadSite();
  await speakAtFirst();
  document.title = `${t("lobby.workshop")} · ${site.name ?? t("product")}`;
  honourTheme(() => {});
  await Promise.all([
    loadWords(...games),
    loadFolders("text/workshop"),
    document.fonts.load("600 1em Oxanium"),
  ]);
  await showWorkshop();
  await Promise.all([wantOffline("workshop"), wantOffline("language", catalogueLanguage)]);
  keepOffline();
}

begin().catch((error: unknown) =>
  notify("visit", messageOf(error), { label: t("retry"), act: () => location.reload() }),
);
