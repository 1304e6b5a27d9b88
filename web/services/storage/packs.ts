// The content packs that saved matches carry. Each is stored once, and its matches name its id.
import * as store from "./store.ts";

const keyStart = "pack:";
const wholeLine = /^pack (\w+) (\{[^\n]*)$/m;
const bareLine = /^pack (\w+)$/m;

/** The JSON in a record as the product writes it. */
export function packIn(record: string): string | undefined {
  return wholeLine.exec(record)?.[2];
}

export function withoutPack(record: string): string {
  const [, id, pack] = wholeLine.exec(record) ?? [];
  if (!id || !pack) return record;
  const stored = store.readStored(keyStart + id);
  if (stored === undefined && store.write(keyStart + id, pack) !== "saved") {
    store.forgetUnsaved(keyStart + id);
    return record;
  }
  // Another text with the same id is a forgery or damage, and must not stand in for this one.
  return (stored ?? pack) === pack ? record.replace(wholeLine, "pack $1") : record;
}

export function withPack(
  record: string,
  find = (id: string): unknown => store.read(keyStart + id),
): string {
  return record.replace(bareLine, (line, id: string) => {
    const pack = find(id);
    return typeof pack === "string" ? `${line} ${pack}` : line;
  });
}

/** `saves` is the stored text of every save, readable or not. */
export function deleteUnusedPacks(saves: string[]): void {
  for (const id of Object.keys(store.allFrom(keyStart))) {
    if (!saves.some((raw) => raw.includes(id))) store.remove(keyStart + id);
  }
}
