// The foot of the workshop, which is always in view: undo, the checker's word, and the way to a match.

import type { VNode } from "preact";
import { addressWith } from "../../services/address.ts";
import { untimed } from "../../services/games.ts";
import { notify } from "../../services/notices.ts";
import { findKept } from "../../services/storage/kept-packs.ts";
import { t } from "../../services/words.ts";
import { IconButton } from "./controls.tsx";
import type { Desk } from "./desk.ts";
import { rulesOf } from "./draft.ts";
import { type Fault, placeOf, wordsFor } from "./faults.ts";
import { ifSound } from "./pack-bar.tsx";
import type { Place } from "./place.ts";

interface StatusProps {
  desk: Desk;
  /** Those that show off what is being edited. */
  options: Record<string, string>;
  go(place: Partial<Place>): void;
}

function FirstFault({
  desk: { draft },
  fault,
  go,
}: Omit<StatusProps, "options"> & { fault: Fault }): VNode {
  const rules = rulesOf(fault.game ?? "");
  const content = rules ? draft.contentOf(rules) : {};
  const sections = rules?.form.sections ?? [];
  const place = placeOf(fault, sections, content);
  const section =
    place?.section ??
    sections.find(({ list }) => list?.path.includes(String(fault.cause.args.text)));
  const title =
    (rules && place?.section.list?.titleOf(place.entry, rules.contextOf(content))) ||
    (section && t(section.label));
  const lists = sections.flatMap(({ list, label }) =>
    list ? { type: "text" as const, key: list.path.at(-1) ?? "", label } : [],
  );
  const cause = wordsFor(place?.fault ?? fault, place?.section.fields ?? lists);
  const show = (): void =>
    go({
      ...(rules && { game: rules.game.id }),
      ...(section && { part: section.id, entry: place?.at ?? 0 }),
    });
  return (
    <button type="button" class="quiet fault" onClick={show}>
      <b>{t("workshop.faults", { count: draft.faults.length })}</b>{" "}
      {title ? t("problem.within", { place: title, cause }) : cause}
    </button>
  );
}

export function StatusBar({ desk, options, go }: StatusProps): VNode {
  const { draft, rules } = desk;
  const [fault] = draft.faults;
  const play = (): void => {
    const { id } = rules.game;
    const asked = new URLSearchParams({
      game: id,
      seats: "usual",
      ...untimed(id),
      ...options,
      ...(findKept(draft.id) && { kept: draft.id }),
    });
    if (draft.isSaved) location.assign(addressWith(String(asked), undefined, "index.html"));
    else notify("file", t("workshop.play.unsaved"));
  };
  const standing = !findKept(draft.id)
    ? "workshop.fresh"
    : draft.isSaved
      ? "workshop.saved"
      : "workshop.sound";
  return (
    <footer class="status">
      <IconButton
        icon="undo"
        label={t("workshop.undo")}
        isOff={!draft.canUndo}
        act={() => draft.undo()}
      />
      <IconButton
        icon="undo"
        class="redo"
        label={t("workshop.redo")}
        isOff={!draft.canRedo}
        act={() => draft.redo()}
      />
      <div role="status">
        {fault ? <FirstFault desk={desk} fault={fault} go={go} /> : <p>{t(standing)}</p>}
      </div>
      <button type="button" class="primary" onClick={ifSound(desk, play)}>
        {t("workshop.play")}
      </button>
    </footer>
  );
}
