import { keepNew } from "../../match/importing.ts";
import { packInForce } from "../../match/packs.ts";
import { findSave } from "../../services/storage/saves.ts";
import type { Desk } from "./desk.ts";

/** Begins a match from a position, with new luck and no clock. Computers take the seats of those elsewhere. */
export function playOn(
  { session, notebook, navigation }: Desk,
  position: string,
  seat: number,
): Promise<void> {
  const { setup, players: people } = session.status;
  const { match = "", seats = [] } = notebook.origin ?? {};
  const earlier = findSave(match)?.save?.players;
  const players = people.map((player, at) => {
    if (at === seat || (seats.includes(seat) && seats.includes(at))) return player;
    const was = earlier?.[at];
    return was && was.kind !== "human" ? was : { kind: "hard", name: "" };
  });
  const options = { ...setup.options, hints: "on" };
  return navigation.open(
    keepNew(
      session.engine,
      { ...setup, players, options, position },
      setup.pack && packInForce(setup.game),
    ),
  );
}
