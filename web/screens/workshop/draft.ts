// The pack that is being edited. Every change is checked and saved at once, and can be undone.

import { gameNamed } from "../../services/games.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { showKeptArt } from "../../services/site/art.ts";
import { findKept, type PackFile } from "../../services/storage/kept-packs.ts";
import { gamesIn, writeKept } from "../../services/storage/pack-shelf.ts";
import { setWording, t } from "../../services/words.ts";
import { changesBetween } from "./changes.ts";
import { inOwnShape, isSame } from "./entries.ts";
import { type Fault, readFault } from "./faults.ts";
import type { Entry } from "./form.ts";
import { Rules } from "./rules.ts";

/** A pack with each game's content in full, in place of its changes. */
export interface Work extends Omit<PackFile, "retroPack" | "games"> {
  contents: Record<string, Entry>;
}

const mostUndone = 200;
const loaded = new Map<string, Rules>();

export const rulesOf = (game: string): Rules | undefined => loaded.get(game);

export async function loadRules(game: string): Promise<Rules> {
  const rules = loaded.get(game) ?? (await Rules.of(gameNamed(game)));
  loaded.set(game, rules);
  return rules;
}

function packOf({ name, author, text, languages, art, contents }: Work): PackFile {
  const games = Object.entries(contents).flatMap(([game, content]) => {
    const { form, stock = {} } = loaded.get(game) ?? {};
    const sections = form?.sections ?? [];
    const changes = changesBetween(inOwnShape(sections, stock), inOwnShape(sections, content));
    return Object.keys(changes).length > 0 ? [[game, changes]] : [];
  });
  return { retroPack: 2, name, author, games: Object.fromEntries(games), text, languages, art };
}

export function faultsOf(work: Work, games = [...loaded.keys()]): Fault[] {
  const text = JSON.stringify(packOf(work));
  const found = games.flatMap((game) => loaded.get(game)?.faultsIn(text) ?? []);
  // Every game's module finds the faults that belong to no game.
  return [...new Map(found.map((fault) => [JSON.stringify(fault), fault])).values()].map(readFault);
}

async function storedWork(id: string): Promise<Work> {
  const kept = findKept(id);
  if (!kept) return { name: "", author: "", text: {}, languages: {}, art: {}, contents: {} };
  const { name, author, text, languages, art } = kept.pack;
  const contents: Work["contents"] = {};
  for (const { id: game } of gamesIn(kept.pack)) {
    const rules = await loadRules(game);
    contents[game] = kept.unfinished?.[game] ?? rules.contentUnder(JSON.stringify(kept.pack));
  }
  return { name, author, text, languages, art, contents };
}

/** It has a `change` event. */
export class Draft extends EventTarget {
  pack: PackFile;
  faults: Fault[] = [];
  isSaved = true;
  private past: Work[] = [];
  private future: Work[] = [];
  private gesture: string | undefined;

  private constructor(
    readonly id: string,
    public work: Work,
  ) {
    super();
    this.pack = packOf(work);
    this.show(work);
  }

  /** An id that is not stored yet begins an empty pack. */
  static async open(id: string): Promise<Draft> {
    return new Draft(id, await storedWork(id));
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  contentOf({ game, stock }: Rules, work = this.work): Entry {
    return work.contents[game.id] ?? stock;
  }

  /** What an edit would lead to. */
  tried(rules: Rules, edit: (content: Entry, work: Work) => void, from = this.work): Work {
    const work = structuredClone(from);
    const content = structuredClone(this.contentOf(rules, work));
    work.contents[rules.game.id] = content;
    edit(content, work);
    return work;
  }

  /** The edits of one `gesture`, such as typing in a field, each start from before it, and are undone together. */
  change(rules: Rules, edit: (content: Entry, work: Work) => void, gesture?: string): void {
    const goesOn = gesture !== undefined && gesture === this.gesture;
    const work = this.tried(rules, edit, goesOn ? this.past.at(-1) : this.work);
    if (!goesOn && isSame(packOf(work), this.pack)) return;
    if (!goesOn) this.past = [...this.past.slice(1 - mostUndone), this.work];
    this.future = [];
    this.gesture = gesture;
    this.commit(work);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Takes up what another tab has saved, as one more change. */
  async follow(): Promise<void> {
    const work = await storedWork(this.id);
    this.past.push(this.work);
    this.endGesture();
    this.show(work);
  }

  private step(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.endGesture();
    this.commit(work);
  }

  private commit(work: Work): void {
    this.show(work);
    const result = writeKept(
      this.id,
      this.pack,
      this.faults.length > 0 ? work.contents : undefined,
    );
    this.isSaved = result === "saved";
    if (this.isSaved) withdraw("storage");
    else notify("storage", t(`workshop.unsaved.${result}`));
  }

  private show(work: Work): void {
    this.work = work;
    this.pack = packOf(work);
    this.faults = faultsOf(
      work,
      gamesIn(this.pack).map(({ id }) => id),
    );
    setWording({ text: work.text });
    showKeptArt(work.art);
    this.dispatchEvent(new Event("change"));
  }
}
