// The control for each type of field.

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { sentences, t } from "../../services/words.ts";
import { IconButton, type Naming, Select, Tick } from "./controls.tsx";
import { type Desk, setWords, wordsAt } from "./desk.ts";
import { entriesOf, fieldsFor, listOf, setAt, settle, textsOf, valueAt } from "./entries.ts";
import { type Fault, faultsAt, faultsUnder, wordsFor } from "./faults.ts";
import type { Entry, Field } from "./form.ts";
import { Painter } from "./painter.tsx";
import { PictureField } from "./picture-field.tsx";

export interface FieldProps<Type extends Field["type"] = Field["type"]> {
  desk: Desk;
  field: Field & { type: Type };
  entry: Entry;
  /** Those of this field. */
  faults: Fault[];
  set(value: unknown, gesture?: string): void;
}

/** What is no number stays as it was typed, for the checker to name. */
const asNumber = (typed: string): unknown =>
  typed === "" ? undefined : /^(0|[1-9]\d{0,8})$/.test(typed.trim()) ? Number(typed) : typed;

interface TypingProps extends Naming {
  desk: Desk;
  value: unknown;
  isNumber: boolean;
  set: FieldProps["set"];
}

function Typing({ desk, value, isNumber, set, ...naming }: TypingProps): VNode {
  const gesture = useId();
  return (
    <input
      {...naming}
      class={isNumber ? "number" : ""}
      inputMode={isNumber ? "numeric" : "text"}
      maxLength={isNumber ? 6 : 60}
      autocomplete="off"
      dir="auto"
      value={String(value ?? "")}
      onInput={({ currentTarget: { value: typed } }) =>
        set(isNumber ? asNumber(typed) : typed, gesture)
      }
      onBlur={() => desk.draft.endGesture()}
    />
  );
}

/** For the fields that fit in a cell of the table. */
export function PlainControl({
  desk,
  field,
  entry,
  set,
  naming,
}: Omit<FieldProps, "faults"> & { naming: Naming }): VNode {
  const value = valueAt(entry, field.key.split("."));
  if (field.type !== "choice") {
    // An empty number that is needed stays empty, and does not spring back to the usual one.
    const keep: FieldProps["set"] = (typed, gesture) =>
      set(typed ?? (field.isOptional ? undefined : ""), gesture);
    return (
      <Typing {...naming} desk={desk} value={value} isNumber={field.type === "number"} set={keep} />
    );
  }
  const onChoice = (chosen: string): void =>
    set(typeof field.usual === "number" ? Number(chosen) : chosen || undefined);
  return (
    <Select
      {...naming}
      choices={field.choices(desk.context)}
      value={String(value ?? "")}
      onChoice={onChoice}
    />
  );
}

function Words({
  desk: { draft, rules },
  field,
  entry,
  naming,
}: Omit<FieldProps<"words">, "faults" | "set"> & { naming: Naming }): VNode {
  const key = field.keyOf(entry);
  const shared = {
    ...naming,
    dir: "auto" as const,
    value: wordsAt(draft.work, key),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      draft.change(rules, (_, work) => setWords(work, key, currentTarget.value), key),
    onBlur: () => draft.endGesture(),
  };
  return field.isLong ? (
    <textarea {...shared} rows={2} maxLength={200} />
  ) : (
    <input {...shared} maxLength={40} autocomplete="off" />
  );
}

const swapped = (items: unknown[], at: number): unknown[] =>
  items.with(at - 1, items[at]).with(at, items[at - 1]);

function Sequence({ desk, field, entry, set }: FieldProps<"sequence">): VNode {
  const items = listOf(entry[field.key]);
  const choices = field.choices?.(desk.context);
  const label = t(field.label);
  const item = (value: unknown, at: number): VNode => {
    const naming = { "aria-label": t("workshop.item", { label, number: at + 1 }) };
    const put: FieldProps["set"] = (next, gesture) => set(items.with(at, next ?? ""), gesture);
    if (!choices)
      return (
        <li>
          <Typing {...naming} desk={desk} value={value} isNumber set={put} />
        </li>
      );
    return (
      <li>
        <Select {...naming} choices={choices} value={String(value)} onChoice={put} />
        <IconButton
          icon="previous"
          class="up"
          label={t("workshop.item.up", { number: at + 1 })}
          isOff={at === 0}
          act={() => set(swapped(items, at))}
        />
        <IconButton
          icon="close"
          label={t("workshop.item.remove", { number: at + 1 })}
          act={() => set(items.toSpliced(at, 1))}
        />
      </li>
    );
  };
  return (
    <>
      <ol class={choices ? "sequence" : "figures"}>{items.map(item)}</ol>
      <div class="choices" hidden={field.isFixed === true}>
        <button
          type="button"
          onClick={() => set([...items, items.at(-1) ?? choices?.[0]?.[0] ?? 1])}
        >
          {t("workshop.item.add")}
        </button>
        {!choices && (
          <button type="button" onClick={() => set(items.slice(0, -1))}>
            {t("workshop.item.drop")}
          </button>
        )}
      </div>
    </>
  );
}

function List({ desk, field, entry, faults, set }: FieldProps<"list">): VNode {
  const items = entriesOf(entry[field.key]);
  const settled = (item: Entry): Entry => {
    settle(field.fields, item);
    return item;
  };
  const row = (item: Entry, at: number): VNode => {
    const put = (key: string, value: unknown, gesture?: string): void => {
      const next = structuredClone(item);
      setAt(next, [key], value);
      set(items.with(at, settled(next)), gesture);
    };
    return (
      <li>
        <Fields
          desk={desk}
          fields={field.fields}
          entry={item}
          faults={faultsUnder([field.key, String(at + 1)], faults)}
          set={put}
        />
        <IconButton
          icon="close"
          label={t("workshop.item.remove", { number: at + 1 })}
          act={() => set(items.toSpliced(at, 1))}
        />
      </li>
    );
  };
  return (
    <>
      <ol class="items">{items.map(row)}</ol>
      <div class="choices">
        <button type="button" onClick={() => set([...items, settled({})])}>
          {t("workshop.item.add")}
        </button>
      </div>
    </>
  );
}

function Choices({ desk, field, entry, set }: FieldProps<"choices" | "choice">): VNode {
  const chosen = textsOf(entry[field.key]);
  const choices = field.choices(desk.context);
  const tick = (id: string, isOn: boolean): void =>
    set(
      choices.flatMap(([other]) => ((other === id ? isOn : chosen.includes(other)) ? other : [])),
    );
  return (
    <div class="ticks">
      {choices.map(([id, label]) => (
        <Tick key={id} label={label} isOn={chosen.includes(id)} onTick={(isOn) => tick(id, isOn)} />
      ))}
    </div>
  );
}

function severalControls(props: FieldProps): VNode | undefined {
  const { field } = props;
  if (field.type === "choices") return <Choices {...props} field={field} />;
  if (field.type === "sequence") return <Sequence {...props} field={field} />;
  if (field.type === "list") return <List {...props} field={field} />;
  if (field.type === "painting") return <Painter {...props} painting={field.painting} />;
  return field.type === "picture" ? (
    <PictureField desk={props.desk} name={field.nameOf(props.entry)} />
  ) : undefined;
}

const faultLines = (faults: Fault[], fields: Field[], id?: string): ComponentChildren =>
  faults.length > 0 && (
    <p class="fault" id={id}>
      {sentences(faults.map((fault) => wordsFor(fault, fields)))}
    </p>
  );

function OneField(props: FieldProps): VNode {
  const { field, entry, faults, set } = props;
  const id = useId();
  // An item of a list shows its own.
  const own = faults.filter(({ trail }) => field.type !== "list" || trail.length === 0);
  const faultId = own.length > 0 ? `${id}-fault` : undefined;
  const lines = faultLines(own, [field], faultId);
  const label = t(field.label);
  const several = severalControls(props);
  if (several)
    return (
      <fieldset class={`field ${field.type}-field`} aria-describedby={faultId}>
        <legend>{label}</legend>
        {several}
        {lines}
      </fieldset>
    );
  if (field.type === "flag")
    return (
      <div class="field flag-field">
        <Tick
          label={label}
          isOn={entry[field.key] === true}
          onTick={(isOn) => set(isOn || undefined)}
        />
      </div>
    );
  const naming = { id, "aria-invalid": own.length > 0, "aria-describedby": faultId };
  return (
    <div class={`field ${field.type}-field`}>
      <label for={id}>{label}</label>
      {field.type === "words" ? (
        <Words {...props} field={field} naming={naming} />
      ) : (
        <PlainControl {...props} naming={naming} />
      )}
      {lines}
    </div>
  );
}

interface FieldsProps {
  desk: Desk;
  fields: Field[];
  entry: Entry;
  faults: Fault[];
  set(key: string, value: unknown, gesture?: string): void;
}

export function Fields({ desk, fields, entry, faults, set }: FieldsProps): VNode {
  const shown = fieldsFor(fields, entry);
  const placed = shown.flatMap((field) => faultsAt(field, entry, faults));
  return (
    <div class="fields">
      {shown.map((field) => (
        <OneField
          key={field.key}
          desk={desk}
          field={field}
          entry={entry}
          faults={faultsAt(field, entry, faults)}
          set={(value, gesture) => set(field.key, value, gesture)}
        />
      ))}
      {faultLines(
        faults.filter((fault) => !placed.includes(fault)),
        fields,
      )}
    </div>
  );
}
