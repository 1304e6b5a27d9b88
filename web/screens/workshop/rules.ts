// One game in the workshop: its form, its own content, and the module that checks it.

import * as v from "valibot";
import { calls as pageCalls } from "../../engine/calls.ts";
import { type Caller, callerOf } from "../../engine/engine.ts";
import { type Exchange, instantiate, type Program } from "../../engine/module.ts";
import { gapsFor, loadFolders } from "../../services/catalogues.ts";
import { download, siteFile } from "../../services/downloads.ts";
import { type Game, games } from "../../services/listing.ts";
import type { Phrase } from "../../services/shapes.ts";
import { later } from "../../services/words.ts";
import { benches } from "./benches.ts";
import { withListsOnly } from "./entries.ts";
import { balanceTable } from "./fairness/table.ts";
import type { Context, Entry, Form } from "./form.ts";
import { Art } from "./print/art.ts";

/** `flags` are those of `retro balance`. */
export interface Trial {
  flags: Record<string, string[]>;
  pack: string | undefined;
}

/** What src/app/workshop/main.cpp answers. */
export const calls = {
  content: (_: { pack: string }) => v.record(v.string(), v.unknown()),
  /** The position that a match begins in. */
  opening: (_: object) => v.string(),
  readPack: pageCalls.readPack,
  /** A Worker is asked this. */
  balanceGame: (_: Trial & { row: number; game: number }) => v.unknown(),
  /** With no results it tells only how many rows there are. */
  balanceTable: (_: Trial & { results: unknown[][] }) =>
    v.strictObject({ rows: v.number(), table: v.nullable(balanceTable) }),
};

const noPack = '{"retroPack":2}';
/** A module keeps every pack that it has read, so it is replaced after so many. */
const mostChecks = 100;

export class Rules {
  readonly call: Caller<typeof calls> = callerOf(calls, (...asked) => this.exchange(...asked));
  readonly art: Art;
  readonly stock: Entry;
  private checks = 0;
  private sound = noPack;
  private answers = new Map<string, unknown>();

  private constructor(
    readonly game: Game,
    readonly form: Form,
    private readonly gaps: Record<string, string>,
    readonly program: Program,
    private exchange: Exchange,
  ) {
    this.art = new Art(game);
    this.stock = this.contentUnder(noPack);
  }

  /** The game's words must have been loaded. */
  static async of(game: Game): Promise<Rules> {
    const { form, wasm = "", glue = "" } = benches[game.id] ?? {};
    const described: Promise<{ form: Form }> = form
      ? import(siteFile(form))
      : Promise.resolve({ form: { sections: [], printSets: () => [] } });
    const [bytes, script, gaps] = await later(
      Promise.all([
        download(wasm),
        described,
        gapsFor(game),
        loadFolders(`games/${game.id}/text/workshop`),
      ]),
    );
    const program = { compiled: await WebAssembly.compile(bytes), glue: siteFile(glue) };
    return new Rules(game, script.form, gaps, program, await later(instantiate(program)));
  }

  /** The pack must be sound. */
  contentUnder(pack: string): Entry {
    this.sound = pack;
    this.answers.clear();
    const content = withListsOnly(this.form.sections, this.call("content", { pack }));
    this.form.tidy?.(this.contextOf(content));
    return content;
  }

  contextOf(content: Entry): Context {
    const exchange: Exchange = (name, question) => {
      const key = name + JSON.stringify(question);
      if (!this.answers.has(key))
        this.answers.set(key, this.exchange(name, { ...question, pack: this.sound }));
      return this.answers.get(key);
    };
    return { content, exchange, stockExchange: this.exchange };
  }

  faultsIn(pack: string): Phrase[] {
    if (++this.checks % mostChecks === 0)
      void instantiate(this.program).then((fresh) => Object.assign(this, { exchange: fresh }));
    const otherGames = games.flatMap(({ id }) => (id === this.game.id ? [] : id));
    const { faults } = this.call("readPack", {
      text: pack,
      english: this.gaps,
      otherGames,
    });
    if (faults.length === 0) {
      this.sound = pack;
      this.answers.clear();
    }
    return faults;
  }
}
