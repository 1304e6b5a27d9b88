// The games of `retro balance`, shared out among Workers. Every row gets its first game before any
// gets its second, so that stopping leaves a whole table.

import { callerOf } from "../../../engine/engine.ts";
import { siteFile } from "../../../services/downloads.ts";
import { LoadFailure } from "../../../services/words.ts";
import { calls, type Rules, type Trial } from "../rules.ts";
import type { BalanceTable } from "./table.ts";

const mostWorkers = 8;

interface Side {
  trial: Trial;
  /** By row and game, with holes for those that are still being played. */
  results: unknown[][];
}

export class Survey {
  readonly total: number;
  done = 0;
  isRunning = true;
  error: unknown;
  private readonly sides: Side[];
  private readonly workers: Worker[];
  private tabled = { rounds: 0, tables: [] as BalanceTable[] };

  /** Without a pack it plays the stock content alone. */
  constructor(
    private readonly rules: Rules,
    readonly pack: string | undefined,
    flags: Trial["flags"],
    private readonly games: number,
  ) {
    this.sides = [...new Set([pack, undefined])].map((one) => {
      const trial = { pack: one, flags: { ...flags, "--games": [String(games)] } };
      const { rows } = rules.call("balanceTable", { ...trial, results: [] });
      return { trial, results: Array.from({ length: rows }, () => []) };
    });
    this.total = games * this.sides.reduce((sum, { results }) => sum + results.length, 0);
    const count = Math.min(navigator.hardwareConcurrency || 2, mostWorkers);
    this.workers = Array.from(
      { length: count },
      () => new Worker(siteFile(WORKER_ADDRESS), { type: "module" }),
    );
    const queue = this.jobs();
    Promise.all(this.workers.map((worker) => this.work(worker, queue)))
      .catch((error: unknown) => Object.assign(this, { error }))
      .finally(() => this.stop());
  }

  stop(): void {
    this.isRunning = false;
    for (const worker of this.workers) worker.terminate();
  }

  /** The pack's table and the stock content's, over as many `rounds` as every row has finished. */
  soFar(): { rounds: number; tables: BalanceTable[] } {
    let { rounds } = this.tabled;
    while (this.sides.every(({ results }) => results.every((row) => row[rounds] !== undefined)))
      rounds++;
    if (rounds === this.tabled.rounds) return this.tabled;
    const tables = this.sides.flatMap(
      ({ trial, results }) =>
        this.rules.call("balanceTable", {
          ...trial,
          results: results.map((row) => row.slice(0, rounds)),
        }).table ?? [],
    );
    this.tabled = { rounds, tables };
    return this.tabled;
  }

  private *jobs(): Generator<[Side, number, number]> {
    for (let game = 0; game < this.games; game++) {
      for (const side of this.sides) {
        for (const row of side.results.keys()) yield [side, row, game];
      }
    }
  }

  private async work(worker: Worker, queue: Iterable<[Side, number, number]>): Promise<void> {
    for (const [{ trial, results }, row, game] of queue) {
      const question = { ...trial, row, game };
      const reply = await new Promise((done) => {
        worker.onmessage = ({ data }) => done(data.reply);
        worker.onerror = () => done(undefined);
        worker.postMessage({ name: "balanceGame", question, program: this.rules.program });
      });
      if (reply === undefined) throw new LoadFailure("problem.load");
      Object.assign(results[row] ?? [], {
        [game]: callerOf(calls, () => reply)("balanceGame", question),
      });
      this.done++;
    }
  }
}
