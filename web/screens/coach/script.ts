// A lesson is a record whose comments say what to teach. docs/adding-a-game.md describes them.

export interface Line {
  seat: number;
  move: string;
  /** The caption that it comes under. */
  caption: string;
  /** The page makes it, quickly, even if it is the learner's. */
  isHurried: boolean;
}

export interface Script {
  /** The record without its moves. Its results of chance are kept. */
  start: string;
  lines: Line[];
  /** The options of the match that is offered next. */
  sequel: Record<string, string>;
}

export function readScript(record: string): Script {
  const script: Script = { start: "", lines: [], sequel: {} };
  let heading = { caption: "", isHurried: false };
  for (const line of record.split("\n")) {
    const [, verb, words = ""] = /^# (say|hurry|then) (.+)/.exec(line) ?? [];
    const [, seat, move = ""] = /^(\d) (.+)/.exec(line) ?? [];
    if (verb === "then")
      script.sequel = Object.fromEntries(words.split(" ").map((pair) => pair.split("=")));
    else if (verb) heading = { caption: words, isHurried: verb === "hurry" };
    else if (seat) script.lines.push({ seat: Number(seat), move, ...heading });
    else script.start += `${line}\n`;
  }
  return script;
}
