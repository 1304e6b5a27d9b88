import { openDialog } from "../dialog.ts";
import { button, fill, h } from "../dom.ts";
import { savedList } from "../lobby/saved-list.ts";
import { notify, withdraw } from "../notices.ts";
import { exportBackup } from "../share/files.ts";
import { allSaves, type Company } from "../storage/saves.ts";
import type { Slot } from "../storage/slot.ts";
import type { WriteResult } from "../storage/store.ts";
import { t } from "../text.ts";
import type { Session } from "./session.ts";

/** Saves an open match, and tells the player whenever that stops working. */
export class Saver {
  private last: WriteResult = "saved";
  private dialog: HTMLDialogElement | undefined;

  constructor(
    private readonly slot: Slot,
    private readonly session: Session,
    private readonly company: () => Company,
  ) {}

  /** False if another tab has the match now. */
  save(): boolean {
    const result = this.slot.write(this.session.status, this.session.record(), this.company());
    if (result === "lost") return false;
    if (result === this.last) return true;
    this.last = result;
    if (result === "saved") {
      withdraw("storage");
      this.dialog?.close();
    } else if (result === "blocked") {
      notify("storage", t("notice.blocked"));
    } else {
      notify("storage", t("notice.full"), {
        label: t("full.make-room"),
        act: () => this.askForRoom(),
      });
      this.askForRoom();
    }
    return true;
  }

  release(): void {
    this.slot.release();
  }

  private askForRoom(): void {
    const list = h("div");
    const showOthers = (): void => {
      const others = allSaves().filter(({ id }) => id !== this.session.status.id);
      const onDeleted = (): void => {
        showOthers();
        this.save();
      };
      fill(list, others.length > 0 ? savedList(others, onDeleted) : h("p", {}, t("full.nothing")));
    };
    showOthers();
    const choices = [
      button(t("lobby.backup"), exportBackup),
      button(t("full.play-on"), () => this.dialog?.close()),
    ];
    this.dialog = openDialog(
      t("full.title"),
      h("p", {}, t("full.about")),
      list,
      h("footer", {}, ...choices),
    );
  }
}
