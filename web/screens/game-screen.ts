// A screen that one game alone has, in web/games/ID/screen.ts. It is fetched when first wanted.

import type { Engine } from "../engine/engine.ts";
import type { Setup } from "../engine/reports.ts";
import { readyEngine } from "../match/packs.ts";
import type { Session } from "../match/session.ts";
import { isDialogOpen } from "../services/dialog.ts";
import { h } from "../services/dom.ts";
import { siteFile } from "../services/downloads.ts";
import type { Game } from "../services/listing.ts";
import { messageOf, notify } from "../services/notices.ts";
import { addPreset } from "../services/storage/results.ts";
import { later, Problem } from "../services/words.ts";

/** A decision of the open match that the screen can help with. */
export interface Occasion {
  setup: Setup;
  play(move: string): void;
  /** Names the match and the seat, if another player may have used the screen a moment ago. */
  sharedBy: string | undefined;
}

/** A first move that a computer can be given. */
export interface Preset {
  /** The choice is remembered by this. */
  id: string;
  group: string;
  name: string;
  /** Of its name, if that is one of our messages. */
  key?: string | undefined;
  move: string;
}

interface ScreenModule {
  openScreen(engine: Engine, occasion?: Occasion): void;
  /** If game.json has `presets`. */
  presets?(engine: Engine): Preset[];
}

function loadScreen({ id, files: { screen = "" } }: Game): Promise<[Engine, ScreenModule]> {
  return Promise.all([readyEngine(id), later<ScreenModule>(import(siteFile(screen)))]);
}

export async function presetsOf(game: Game): Promise<Preset[]> {
  const [engine, { presets }] = await loadScreen(game);
  return presets?.(engine) ?? [];
}

/** Keeps the name of the preset that the player began with, for the profile. */
export async function notePreset(session: Session): Promise<void> {
  const { engine, status, humans } = session;
  if (!engine.game.presets) return;
  const { start, plies } = engine.call("unfold", { record: session.record(), seed: status.id });
  const first = plies.find(({ seat }) => seat === humans[0]);
  const isPlayed = ({ move }: Preset): boolean =>
    engine.call("peek", { record: `${start}\n${first?.seat} ${move}` }).ply.move === first?.move;
  try {
    const played = first && (await presetsOf(engine.game)).find(isPlayed);
    if (played) addPreset(engine.game.id, status.id, played.key ?? played.name);
  } catch (error) {
    // The profile then counts it among the others.
    if (!(error instanceof Problem)) throw error;
  }
}

async function loadStyle(href: string): Promise<void> {
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = document.head.appendChild(h("link", { rel: "stylesheet", href }));
  await new Promise((onload, onerror) => Object.assign(link, { onload, onerror })).catch(
    (error: unknown) => {
      link.remove();
      throw error;
    },
  );
}

export async function openGameScreen(game: Game, occasion?: Occasion): Promise<void> {
  const { style } = game.files;
  try {
    const [[engine, { openScreen }]] = await Promise.all([
      loadScreen(game),
      style && later(loadStyle(style)),
    ]);
    if (!isDialogOpen()) openScreen(engine, occasion);
  } catch (error) {
    notify("visit", messageOf(error));
  }
}
