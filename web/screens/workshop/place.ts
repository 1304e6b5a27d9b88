// Where the designer is. The address has it, so that a reload or Back comes to the same place.

import { addressWith } from "../../services/address.ts";
import { query } from "../../services/settings.ts";

export interface Place {
  /** The pack's id. */
  kept: string;
  game: string;
  /** A section's id, `fair` or `print`. */
  part: string;
  entry: number;
}

export function placeAsked(): Place {
  const asked = query();
  const text = (name: string): string => asked.get(name) ?? "";
  return {
    kept: text("kept"),
    game: text("game"),
    part: text("part"),
    entry: Number.parseInt(text("entry"), 10) || 0,
  };
}

export function rememberPlace({ entry, ...rest }: Place): void {
  const address = addressWith(String(new URLSearchParams({ ...rest, entry: String(entry) })));
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Browsers ration these calls, and the next one makes up for it.
  }
}
