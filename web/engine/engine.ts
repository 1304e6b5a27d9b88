// One engine for each game that has been opened.

import * as v from "valibot";
import { loadWords } from "../services/catalogues.ts";
import { h } from "../services/dom.ts";
import { downloadGame, siteFile } from "../services/downloads.ts";
import { gameNamed, sideName } from "../services/games.ts";
import { type Game, games } from "../services/listing.ts";
import { phrase } from "../services/shapes.ts";
import { theme } from "../services/site/theme.ts";
import { later, Problem, say } from "../services/words.ts";
import { calls } from "./calls.ts";
import { type Exchange, instantiate, type Program } from "./module.ts";
import { Pictures } from "./pictures.ts";

type CallList = Record<string, (question: never) => v.GenericSchema>;

/** A refusal is thrown as a Problem. */
export type Caller<List extends CallList> = <Name extends keyof List & string>(
  name: Name,
  question: Parameters<List[Name]>[0],
  attachment?: ArrayBuffer,
) => v.InferOutput<ReturnType<List[Name]>>;

export interface Engine {
  game: Game;
  call: Caller<typeof calls>;
  /** For the calls that only this game has. */
  exchange: Exchange;
  /** The Worker starts its own instance of it, so that the rules are downloaded once. */
  program: Program;
  canvas: HTMLCanvasElement;
  font: ArrayBuffer;
  pictures: Pictures;
  /** What the table calls each player. */
  names: string[];
}

const refusal = v.object({ problem: phrase });
const engines = new Map<string, Promise<Engine>>();
let crash: unknown;

/** Its memory cannot be trusted after that, so it answers nothing more and nothing more is saved. */
export function hasEngineCrashed(): boolean {
  return crash !== undefined;
}

export function callerOf<List extends CallList>(list: List, exchange: Exchange): Caller<List> {
  return (name, question, attachment) => {
    const reply = exchange(name, question, attachment);
    if (v.is(refusal, reply)) throw new Problem(reply.problem.key, reply.problem.args);
    const read = v.safeParse(v.object({ answer: list[name]?.(question) ?? v.never() }), reply);
    if (read.success) return read.output.answer;
    throw new Problem("problem.internal", { detail: `${name}: ${v.getDotPath(read.issues[0])}` });
  };
}

async function load(game: Game): Promise<Engine> {
  const [[wasm, font]] = await Promise.all([downloadGame(game), loadWords(game)]);
  // Compiling from bytes works whatever content type the server claims.
  const program = { compiled: await WebAssembly.compile(wasm), glue: siteFile(game.files.glue) };
  const canvas = h("canvas", { id: "canvas", tabindex: "0" });
  const names: string[] = [];
  const nameOf = (seat: number): string => names[seat] ?? sideName(game.id, seat);
  const pictures = new Pictures(game);
  const ask = await instantiate(program, {
    canvas,
    picture: pictures.pixelsOf,
    say: (json) => say(JSON.parse(json), { nameOf, isPictured: true }),
  });
  const exchange: Exchange = (...asked) => {
    if (crash) throw crash;
    try {
      return ask(...asked);
    } catch (error) {
      crash = error instanceof Error ? error : new Error(String(error));
      reportError(crash);
      throw crash;
    }
  };
  return {
    game,
    call: callerOf(calls, exchange),
    exchange,
    program,
    canvas,
    font: (await theme.typeface) ?? font,
    pictures,
    names,
  };
}

/** Loads a game's module and words once. After a failure, the next call tries again. */
export async function loadEngine(id: string): Promise<Engine> {
  const game = gameNamed(id);
  const engine = engines.get(game.id) ?? later(load(game));
  engines.set(game.id, engine);
  engine.catch(() => engines.delete(game.id));
  return engine;
}

/** The engine of the game that a record names. Any engine can say what is wrong with one that names none. */
export function engineForRecord(record: string): Promise<Engine> {
  const named = /^(?:>|[^\S\r\n])*game[^\S\r\n]+([^\s#]+)[^\S\r\n]*(?:#|$)/im.exec(record);
  try {
    return loadEngine(gameNamed(named?.[1] ?? games[0]?.id ?? "").id);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const line = record.slice(0, named?.index).split(/\r\n|\r|\n/).length;
    throw new Problem("problem.at-line", { line, cause: [error.phrase] });
  }
}

/** The bytes that are allocated in all the modules together. */
export async function heapInUse(): Promise<number> {
  return (await Promise.all(engines.values())).reduce(
    (sum, { call }) => sum + call("facts", {}).heapInUse,
    0,
  );
}
