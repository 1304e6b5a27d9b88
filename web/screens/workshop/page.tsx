// The workshop's one screen.

import { render, type VNode } from "preact";
import { isDialogOpen } from "../../services/dialog.ts";
import { part } from "../../services/dom.ts";
import { messageOf, notify, withdraw } from "../../services/notices.ts";
import { newMatchId } from "../../services/random.ts";
import { settings } from "../../services/settings.ts";
import { findKept, keptKey } from "../../services/storage/kept-packs.ts";
import { allKept, gamesIn } from "../../services/storage/pack-shelf.ts";
import { prefix, read } from "../../services/storage/store.ts";
import { t } from "../../services/words.ts";
import type { Desk } from "./desk.ts";
import { Draft, loadRules } from "./draft.ts";
import { entriesIn } from "./entries.ts";
import { Fairness } from "./fairness/panel.tsx";
import { PackBar } from "./pack-bar.tsx";
import { type Place, placeAsked, rememberPlace } from "./place.ts";
import { Printing } from "./print/panel.tsx";
import type { Rules } from "./rules.ts";
import { SectionView } from "./section.tsx";
import { StatusBar } from "./status-bar.tsx";

let open: { draft: Draft; rules: Rules; place: Place } | undefined;
/** While its files are fetched. A further change adds to it. */
let coming: Place | undefined;

function Screen({ draft, rules, place }: NonNullable<typeof open>): VNode {
  const desk: Desk = { draft, rules, context: rules.contextOf(draft.contentOf(rules)) };
  const { game, form } = rules;
  const parts = [
    ...form.sections,
    { id: "fair", label: "workshop.fair" },
    { id: "print", label: "workshop.print" },
  ];
  const shown = parts.find(({ id }) => id === place.part) ?? parts[0];
  const section = form.sections.find((one) => one === shown);
  const entries = section ? entriesIn(section, desk.context.content) : [];
  const chosen = Math.max(Math.min(place.entry, entries.length - 1), 0);
  const needsMending = !section && draft.faults.length > 0;
  return (
    <>
      <PackBar desk={desk} open={(kept) => go({ kept, entry: 0 })} />
      <nav class="games" aria-label={t("lobby.games")}>
        {settings.games.map(({ id, files }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === game.id}
            onClick={() => go({ game: id, part: section ? "" : place.part, entry: 0 })}
          >
            <img src={files.cover} alt="" />
            <span>{t(`${id}.title`)}</span>
          </button>
        ))}
      </nav>
      <nav class="parts" aria-label={t("workshop.parts")}>
        {parts.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === shown?.id}
            onClick={() => go({ part: id, entry: 0 })}
          >
            {t(label)}
          </button>
        ))}
      </nav>
      <main key={`${draft.id} ${game.id} ${shown?.id}`}>
        {section && (
          <SectionView
            desk={desk}
            section={section}
            chosen={chosen}
            choose={(entry) => go({ entry })}
          />
        )}
        {needsMending && <p class="notice">{t("workshop.mend-first")}</p>}
        {!needsMending && shown?.id === "fair" && <Fairness desk={desk} />}
        {!needsMending && shown?.id === "print" && <Printing desk={desk} />}
      </main>
      <StatusBar
        desk={desk}
        options={section?.optionsFor?.(entries[chosen] ?? {}, chosen + 1) ?? {}}
        go={go}
      />
    </>
  );
}

function draw(): void {
  if (open) render(<Screen {...open} />, part("workshop"));
}

async function go(change: Partial<Place>): Promise<void> {
  const place = { ...(coming ?? open?.place ?? placeAsked()), ...change };
  coming = place;
  try {
    const rules = open?.rules.game.id === place.game ? open.rules : await loadRules(place.game);
    const draft = open?.draft.id === place.kept ? open.draft : await Draft.open(place.kept);
    if (coming !== place) return;
    if (!open) part("workshop").replaceChildren();
    draft.addEventListener("change", draw);
    open = { draft, rules, place };
    withdraw("visit");
    rememberPlace(place);
  } catch (error) {
    notify("visit", messageOf(error), { label: t("retry"), act: () => location.reload() });
  }
  if (coming === place) coming = undefined;
  draw();
}

function takeKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.altKey ||
    !["z", "y"].includes(key) ||
    isDialogOpen()
  )
    return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) open?.draft.redo();
  else open?.draft.undo();
}

export function showWorkshop(): Promise<void> {
  addEventListener("keydown", takeKey);
  addEventListener("storage", ({ key }) =>
    key === prefix + keptKey + open?.draft.id ? open?.draft.follow() : draw(),
  );
  // A page that Back restores has missed what other tabs saved.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const asked = placeAsked();
  const isUnreadable = read(keptKey + asked.kept) !== undefined && !findKept(asked.kept);
  if (isUnreadable) notify("file", t("workshop.unreadable"));
  const kept = (!isUnreadable && asked.kept) || allKept()[0]?.id || newMatchId();
  const pack = findKept(kept)?.pack;
  const wanted = [asked.game, ...(pack ? gamesIn(pack).map(({ id }) => id) : [])];
  const offered = settings.games.map(({ id }) => id);
  const usual = settings.games.find(({ screen }) => screen) ?? settings.games[0];
  return go({ kept, game: wanted.find((id) => offered.includes(id)) ?? usual?.id ?? "" });
}
