// The engine's word on decks, with the cards of the pack that is in force.
import type { Engine } from "../engine/engine.ts";
import type { Calls, CardSet, UnderPack } from "../engine/messages.ts";
import { packInForce } from "../packs.ts";
import type { Deck } from "../storage/decks.ts";

const underPack = (): UnderPack => ({ pack: packInForce("fleets") });

export function cardSet(engine: Engine): CardSet {
  return engine.call("cards", underPack());
}

export function parseDeckList(engine: Engine, text: string): Deck {
  return engine.call("readDeck", { ...underPack(), text });
}

export function examineDeck(engine: Engine, deck: Deck): Calls["writeDeck"][1] {
  return engine.call("writeDeck", { ...underPack(), ...deck });
}
