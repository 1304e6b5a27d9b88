import { engineForRecord } from "../../engine/engine.ts";
import { checkBrought } from "../../match/analysis/opening.ts";
import { button, fill, h } from "../../services/dom.ts";
import { siteFile } from "../../services/downloads.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { messageOf } from "../../services/notices.ts";
import { later, t } from "../../services/words.ts";
import type { Desk, Tab } from "./desk.ts";
import { playOn } from "./playing-on.ts";

/** What a game's own editor, in web/games/ID/editor.ts, is handed. */
export interface Editing extends Pick<Desk, "session" | "spots" | "signal"> {
  position(): string;
  /** A faulty one is named, and changes nothing. */
  setPosition(text: string): Promise<void>;
}

interface EditorModule {
  openEditor(editing: Editing): HTMLElement;
}

/** The position as text, to copy or to replace, and the game's own editor if it has one. */
export function positionTab(desk: Desk): Tab {
  const { session, navigation } = desk;
  const { editor } = session.engine.game.files;
  const field = h("textarea", { rows: "3", spellcheck: "false", autocapitalize: "off" });
  const fault = h("p", { class: "fault", role: "alert" });
  const palette = h("div");
  let editing: AbortController | undefined;
  let shown = "";

  const position = (): string => session.engine.call("peek", { record: session.record() }).position;

  async function attempt(act: () => Promise<unknown>): Promise<void> {
    fill(fault);
    await act().catch((error: unknown) => fill(fault, messageOf(error)));
  }

  async function setUp(): Promise<void> {
    const text = field.value.trim();
    if (!/^[>\s]*retro\s+\d/im.test(text))
      return desk.startFrom(text.replace(/^position\s+/i, "").replace(/\s+/g, " "));
    await checkBrought(await engineForRecord(text), text);
    await navigation.follow(`analysis=${await packRecord(text)}`);
  }

  function close(): void {
    editing?.abort();
    editing = undefined;
    fill(palette);
    edit.setAttribute("aria-pressed", "false");
    body.classList.remove("editing");
  }

  async function toggleEditor(): Promise<void> {
    if (editing || !editor) return close();
    editing = new AbortController();
    const { signal } = editing;
    const { openEditor } = await later<EditorModule>(import(siteFile(editor)));
    if (signal.aborted) return;
    const setPosition = (text: string): Promise<void> => attempt(() => desk.startFrom(text));
    fill(palette, openEditor({ session, spots: desk.spots, signal, position, setPosition }));
    edit.setAttribute("aria-pressed", "true");
    body.classList.add("editing");
    body.parentElement?.scrollTo(0, 0);
  }

  const edit = button(t("analysis.edit"), () => attempt(toggleEditor), {
    "aria-pressed": "false",
    hidden: !editor,
  });
  const onward = button(t("review.play-on"), () =>
    attempt(() => playOn(desk, position(), session.viewer)),
  );
  const body = h(
    "div",
    { class: "setting-up" },
    palette,
    h("label", {}, h("small", {}, t("analysis.position")), field),
    fault,
    h(
      "div",
      { class: "choices" },
      button(t("analysis.set-up"), () => attempt(setUp)),
      edit,
      onward,
    ),
  );

  function sync(): void {
    // What the player is typing stays until the position changes.
    if (shown !== position()) field.value = shown = position();
    onward.disabled = session.status.outcome !== null;
  }

  return { body, sync, close };
}
