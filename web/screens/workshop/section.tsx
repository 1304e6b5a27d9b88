// One section of a game's content: its entries in a table, and the chosen one in full.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../services/words.ts";
import { Drawing } from "./controls.tsx";
import { addCopy, type Desk, removeEntries, setField } from "./desk.ts";
import { entriesIn, isSame, lettersOf } from "./entries.ts";
import { type Fault, faultsAt, faultsOfEntry } from "./faults.ts";
import { Fields, PlainControl } from "./fields.tsx";
import type { Entry, Section } from "./form.ts";
import { SpreadsheetButtons } from "./spreadsheet/buttons.tsx";

interface SectionProps {
  desk: Desk;
  section: Section;
  /** The place of the chosen entry. */
  chosen: number;
  choose(at: number): void;
}

const faultsIn = ({ draft, rules }: Desk, section: Section, entry: Entry): Fault[] =>
  faultsOfEntry(
    section,
    entry,
    draft.faults.filter(({ game }) => game === rules.game.id),
  );

function setterOf({ draft, rules }: Desk, section: Section, at: number) {
  return (key: string, value: unknown, gesture?: string): void =>
    draft.change(rules, setField(rules.game.id, section, at, key, value), gesture);
}

function Table({ desk, section, chosen, choose }: SectionProps): VNode {
  const { list, fields } = section;
  const columns = fields.filter(({ isColumn }) => isColumn);
  const frame = useRef<HTMLDivElement>(null);
  const nameOf = (entry: Entry): string => lettersOf(entry[list?.naming ?? ""]);
  const stock = new Map(
    entriesIn(section, desk.rules.stock).map((entry) => [nameOf(entry), entry]),
  );
  useEffect(() => {
    const row = frame.current?.querySelector<HTMLElement>(".chosen");
    const { scrollTop = 0, clientHeight = 0 } = frame.current ?? {};
    if (
      row &&
      (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)
    )
      frame.current?.scrollTo({ top: row.offsetTop - clientHeight / 2 });
  }, [chosen]);

  const row = (entry: Entry, at: number): VNode => {
    const faults = faultsIn(desk, section, entry);
    const title = list?.titleOf(entry, desk.context).trim() || t("workshop.untitled");
    const ours = stock.get(nameOf(entry));
    const state = faults.length > 0 ? "faulty" : ours ? !isSame(ours, entry) && "changed" : "new";
    const set = setterOf(desk, section, at);
    return (
      <tr class={at === chosen ? "chosen" : ""} onFocusIn={() => choose(at)}>
        <th scope="row">
          <button type="button" aria-current={at === chosen} onClick={() => choose(at)}>
            <bdi>{title}</bdi>{" "}
            {state && <small class={state}>{t(`workshop.state.${state}`)}</small>}
          </button>
        </th>
        {columns.map((field) => {
          const naming = {
            "aria-label": t("workshop.cell", { label: t(field.label), title }),
            "aria-invalid": faultsAt(field, entry, faults).length > 0,
          };
          return (
            <td key={field.key}>
              {field.when?.(entry) !== false && (
                <PlainControl
                  desk={desk}
                  field={field}
                  entry={entry}
                  naming={naming}
                  set={(value, gesture) => set(field.key, value, gesture)}
                />
              )}
            </td>
          );
        })}
      </tr>
    );
  };
  return (
    <div class="table" ref={frame}>
      <table aria-label={t(section.label)}>
        {columns.length > 0 && (
          <thead>
            <tr>
              <th scope="col">{t("workshop.name")}</th>
              {columns.map(({ key, label }) => (
                <th key={key} scope="col">
                  {t(label)}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>{entriesIn(section, desk.context.content).map(row)}</tbody>
      </table>
    </div>
  );
}

function Actions({ desk, section, chosen, choose }: SectionProps): VNode {
  const { draft, rules, context } = desk;
  const count = entriesIn(section, context.content).length;
  const add = (): void => {
    const name = t(`${section.label}.new`);
    draft.change(
      rules,
      addCopy(section, chosen, (number) => (number > 1 ? `${name} ${number}` : name)),
    );
    choose(count);
  };
  const remove = (): unknown =>
    count > 1 &&
    draft.change(
      rules,
      removeEntries(rules.game.id, section, (_, at) => at === chosen),
    );
  return (
    <div class="choices">
      <button type="button" onClick={add}>
        {t("workshop.add")}
      </button>
      <button type="button" aria-disabled={count < 2} onClick={remove}>
        {t("workshop.remove")}
      </button>
      {section.list?.hasSpreadsheet && <SpreadsheetButtons desk={desk} section={section} />}
    </div>
  );
}

export function SectionView(props: SectionProps): VNode {
  const { desk, section, chosen } = props;
  const { context, rules } = desk;
  const entry = entriesIn(section, context.content)[chosen] ?? {};
  const piece = section.pieceOf?.(entry, context);
  const note = section.noteOn?.(entry, context);
  const title = section.list?.titleOf(entry, context).trim() || t(section.label);
  const isWide = section.fields.some(({ isColumn }) => isColumn);
  return (
    <div class={`section ${section.list ? "listed" : ""} ${isWide ? "wide" : ""}`}>
      {section.list && (
        <div class="list">
          {section.list.stem && <Actions {...props} />}
          <Table {...props} />
        </div>
      )}
      <section class="entry" aria-label={title}>
        {piece && (
          <div class="preview">
            <Drawing
              art={rules.art}
              piece={piece}
              pixels={630}
              label={t("workshop.preview", { title })}
            />
          </div>
        )}
        {note && <p class="notice">{note}</p>}
        <Fields
          key={section.fields.some(({ type }) => type === "picture") ? chosen : 0}
          desk={desk}
          fields={section.fields}
          entry={entry}
          faults={faultsIn(desk, section, entry)}
          set={setterOf(desk, section, chosen)}
        />
      </section>
    </div>
  );
}
