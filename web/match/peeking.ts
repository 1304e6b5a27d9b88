import type { Answer } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { Problem } from "../services/words.ts";

/** What a move would lead to. A refusal is a Problem that names no line, since the player typed none. */
export function afterMove(
  engine: Engine,
  record: string,
  seat: number,
  move: string,
): Answer<"peek"> {
  try {
    return engine.call("peek", { record: `${record}\n${seat} ${move}` });
  } catch (error) {
    const causes = error instanceof Problem ? error.phrase.args.cause : undefined;
    const cause = Array.isArray(causes) ? causes[0] : undefined;
    throw cause ? new Problem(cause.key, cause.args) : error;
  }
}
