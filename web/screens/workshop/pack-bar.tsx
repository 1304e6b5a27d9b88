// The top of the workshop: which pack is open, and what can be done with it as a whole.

import type { VNode } from "preact";
import { exportPack } from "../../match/pack-files/archive.ts";
import { addressWith } from "../../services/address.ts";
import { notify } from "../../services/notices.ts";
import { newMatchId } from "../../services/random.ts";
import { allKept, nameOfPack } from "../../services/storage/pack-shelf.ts";
import { t } from "../../services/words.ts";
import { deleteIfSure, openPackImport, openPackLink } from "../packs/dialogs.ts";
import { IconButton, Labelled, Select } from "./controls.tsx";
import type { Desk } from "./desk.ts";
import type { Choice } from "./form.ts";

/** For what needs a pack without faults. */
export function ifSound({ draft }: Desk, act: () => unknown): () => void {
  return () => void (draft.faults.length > 0 ? notify("file", t("workshop.mend-first")) : act());
}

export function PackBar({ desk, open }: { desk: Desk; open(id: string): Promise<void> }): VNode {
  const { draft, rules } = desk;
  const others = allKept().flatMap(({ id, pack }): Choice[] =>
    id === draft.id ? [] : [[id, nameOfPack(pack)]],
  );
  const choices: Choice[] = [[draft.id, nameOfPack(draft.pack)], ...others];
  const bringIn = (): void =>
    openPackImport(async ({ id, words }) => {
      await open(id);
      notify("file", words);
    });
  const remove = async (): Promise<unknown> =>
    (await deleteIfSure(draft.id, draft.pack)) && open(others[0]?.[0] ?? newMatchId());
  const typing = (key: "name" | "author"): VNode => (
    <Labelled label={t(`workshop.pack.${key}`)}>
      <input
        dir="auto"
        maxLength={60}
        autocomplete="off"
        value={draft.work[key]}
        onInput={({ currentTarget: { value } }) =>
          draft.change(rules, (_, work) => Object.assign(work, { [key]: value }), key)
        }
        onBlur={() => draft.endGesture()}
      />
    </Labelled>
  );
  return (
    <header>
      <div class="title">
        <a href={addressWith("", undefined, "index.html")}>{t("product")}</a>
        <h1>{t("lobby.workshop")}</h1>
      </div>
      <div class="pack">
        {others.length > 0 && (
          <Labelled label={t("workshop.pack.open")}>
            <Select choices={choices} value={draft.id} onChoice={open} />
          </Labelled>
        )}
        {typing("name")}
        {typing("author")}
      </div>
      <div class="choices">
        <button type="button" onClick={() => open(newMatchId())}>
          {t("workshop.pack.new")}
        </button>
        <button type="button" onClick={bringIn}>
          {t("import.open")}
        </button>
        <IconButton
          icon="export"
          label={t("saves.export")}
          act={ifSound(desk, () => exportPack(draft.pack))}
        />
        <IconButton
          icon="share"
          label={t("pack.share")}
          act={ifSound(desk, () => openPackLink(draft.pack))}
        />
        <IconButton icon="delete" label={t("workshop.pack.delete")} act={remove} />
      </div>
    </header>
  );
}
