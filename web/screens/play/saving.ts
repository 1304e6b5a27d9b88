import { exportBackup } from "../../match/backup.ts";
import type { Session } from "../../match/session.ts";
import { Slot, saveOf } from "../../match/slot.ts";
import { closeDialogs, openDialog } from "../../services/dialog.ts";
import { button, fill, h } from "../../services/dom.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { allSaves, findSave, type Sharing, writeSave } from "../../services/storage/saves.ts";
import type { WriteResult } from "../../services/storage/store.ts";
import { updateBadge } from "../../services/waiting.ts";
import { t } from "../../services/words.ts";
import { savedList } from "../lobby/saved-list.ts";

/** Saves an open match, and tells the player whenever that stops working. */
export class Saver {
  private last: WriteResult = "saved";
  private dialog: HTMLDialogElement | undefined;

  private readonly slot: Slot;

  /** `onLost` is called when another tab has opened the match, or deleted it. */
  constructor(
    private readonly session: Session,
    { id, revision }: { id: string; revision: number },
    private readonly sharing: () => Sharing,
    onLost: () => void,
    reopen: () => unknown,
  ) {
    const takeBack = (): void => {
      // If the save is gone, this tab has the only copy.
      if (!findSave(id)) writeSave(id, saveOf(session.status, session.record(), 1));
      reopen();
    };
    this.slot = new Slot(id, revision, () => {
      onLost();
      closeDialogs();
      notify("elsewhere", t("notice.elsewhere"), {
        label: t("play-here"),
        act: takeBack,
        isOnlyWayOn: true,
      });
    });
  }

  /** False if another tab has the match now. */
  save(): boolean {
    const { session } = this;
    const followers = session.engine.call("followers", {});
    const sharing = this.sharing();
    const { actors, own = session.humans } = session.status;
    const due = (sharing.table ?? sharing.post) && { actors, own };
    const extras = { ...(followers.length > 0 && { followers }), ...sharing, ...(due && { due }) };
    const result = this.slot.write(session.status, session.record(), extras);
    if (result === "lost") return false;
    if (due) updateBadge();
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

  stop(): void {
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
