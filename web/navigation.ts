import type { NewMatch } from "./engine/messages.ts";

/** How a screen leaves for another. */
export interface Navigation {
  lobby(): void;
  open(id: string): void;
  start(match: NewMatch): Promise<void>;
}
