import type { VNode } from "preact";
import { saveFile } from "../../../match/files.ts";
import { decodeText } from "../../../services/links/decoding.ts";
import { messageOf, notify, withdraw } from "../../../services/notices.ts";
import { Problem, t } from "../../../services/words.ts";
import { FileButton } from "../controls.tsx";
import { type Desk, removeEntries } from "../desk.ts";
import { faultsOf } from "../draft.ts";
import { entriesIn, isSame, lettersOf, setAt } from "../entries.ts";
import { faultsOfEntry, wordsFor } from "../faults.ts";
import type { Entry, Section } from "../form.ts";
import { csvOf, entriesInCsv, mostCsvKilobytes } from "./csv.ts";

/** Rows are matched with entries by name. Those that the file lacks stay, until the designer says otherwise. */
async function importCsv({ draft, rules }: Desk, section: Section, file: File): Promise<void> {
  if (file.size > mostCsvKilobytes * 1000)
    throw new Problem("workshop.csv.size", { most: mostCsvKilobytes });
  const { path = [], naming = "" } = section.list ?? {};
  const text = await decodeText(file);
  const context = rules.contextOf(draft.contentOf(rules));
  const rows = entriesInCsv(text, section, context);
  const byName = (entries: Entry[]): Map<string, Entry> =>
    new Map(entries.map((entry) => [lettersOf(entry[naming]), entry]));
  const [had, read] = [
    byName(entriesIn(section, context.content)),
    byName(rows.map(({ entry }) => entry)),
  ];
  const edit = (content: Entry): void =>
    setAt(content, path, [...new Map([...had, ...read]).values()]);
  const faults = faultsOf(draft.tried(rules, edit), [rules.game.id]);
  for (const { row, entry } of rows) {
    const [fault] = faultsOfEntry(section, entry, faults);
    if (fault)
      throw new Problem("workshop.csv.row", { row, cause: wordsFor(fault, section.fields) });
  }
  const tooLarge = faults.find(({ cause }) => cause.key === "problem.pack.size");
  if (tooLarge) throw new Problem(tooLarge.cause.key, tooLarge.cause.args);
  draft.change(rules, edit);

  const added = [...read.keys()].filter((name) => !had.has(name)).length;
  const changed = [...read].filter(
    ([name, entry]) => had.has(name) && !isSame(had.get(name), entry),
  ).length;
  const lacking = [...had.keys()].filter((name) => !read.has(name));
  const act = (): void => {
    draft.change(
      rules,
      removeEntries(rules.game.id, section, (entry) => lacking.includes(lettersOf(entry[naming]))),
    );
    withdraw("file");
  };
  const remedies =
    lacking.length > 0 ? [{ label: t("workshop.csv.remove", { count: lacking.length }), act }] : [];
  notify("file", t("workshop.csv.done", { added, changed }), ...remedies);
}

export function SpreadsheetButtons({ desk, section }: { desk: Desk; section: Section }): VNode {
  const bringIn = (file: File): Promise<void> =>
    importCsv(desk, section, file).catch((error: unknown) =>
      notify("file", t("workshop.csv.refused", { cause: messageOf(error) })),
    );
  const save = (): void =>
    saveFile(
      `${desk.rules.game.id}-${section.id}.csv`,
      csvOf(section, desk.context.content),
      "text/csv",
    );
  return (
    <>
      <FileButton label={t("workshop.csv.import")} accept=".csv,.tsv,.txt" onFile={bringIn} />
      <button type="button" onClick={save}>
        {t("workshop.csv.export")}
      </button>
    </>
  );
}
