import { openPageModule } from "../../tools/trials/page.ts";

/** A record of people who have played as `level` does, for so many moves or until the last but one. */
export async function playedFor(mostMoves, { game, seats, seed, level }) {
  const ask = await openPageModule(game);
  const call = (name, question) => ask(name, { now: 0, ...question }).answer;
  const timer = game === "rogues" ? "option timer off\n" : "";
  let record = `retro 1\ngame ${game}\nseats ${seats}\n${timer}seed ${seed}\n`;
  call("open", { record });
  for (
    let status = call("advance");
    !status.outcome && status.moves < mostMoves;
    status = call("advance")
  ) {
    record = call("record");
    const {
      setup,
      moves,
      decisions,
      actors: [seat],
    } = status;
    const { view } = call("snapshot", { viewer: seat, moves });
    const move = call("choose", {
      setup,
      view,
      seat,
      seed: `${seed} ${moves}`,
      level,
      ms: 1000,
      percent: 100,
      partners: [],
    });
    call("request", {
      message: { type: "request", kind: "move", seat, decision: decisions[seat], move },
    });
  }
  return record;
}
