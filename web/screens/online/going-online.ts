// The ways from play at one device to play with others.

import { newRoom } from "../../match/online/seats.ts";
import type { Session } from "../../match/session.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, h } from "../../services/dom.ts";
import { findGame } from "../../services/listing.ts";
import { codeIn } from "../../services/network/codes.ts";
import { settings } from "../../services/settings.ts";
import type { Sharing } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";

export function openGoOnline(session: Session, goOn: (sharing: Sharing) => void): void {
  const { players, clocks, setup } = session.status;
  const boxes = session.humans.map((seat, at) => ({
    seat,
    box: h("input", { type: "checkbox", checked: at > 0 }),
  }));
  const ticked = (isTicked: boolean): number[] =>
    boxes.filter(({ box }) => box.checked === isTicked).map(({ seat }) => seat);
  const fault = h("p", { class: "fault", role: "alert" });
  const byLink = (): void => {
    if (clocks.length > 0) fault.textContent = t("turn.no-clocks");
    else if (ticked(true).length === 0 || ticked(false).length === 0)
      fault.textContent = t("turn.no-seats");
    else goOn({ post: { seats: ticked(false) } });
  };
  const open = (): void => goOn({ table: newRoom(players.length, ticked(true)) });
  openDialog(
    t("online.go"),
    h(
      "fieldset",
      { class: "ticks" },
      h("legend", {}, t("online.go.seats")),
      ...boxes.map(({ seat, box }) => h("label", {}, box, h("bdi", {}, session.nameOf(seat)))),
    ),
    h("p", {}, t(findGame(setup.game)?.secrets ? "online.go.secrets" : "online.go.about")),
    fault,
    h(
      "footer",
      {},
      boxes.length > 1 && button(t("turn.go"), byLink),
      settings.isOnline && button(t("online.open"), open, { class: "primary" }),
    ),
  );
}

/** `follow` is given the fragment of an address. */
export function openJoinDialog(follow: (fragment: string) => unknown): void {
  const field = h("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    autofocus: true,
    placeholder: "BCDF-2345",
  });
  const watches = h("input", { type: "checkbox" });
  const fault = h("p", { class: "fault", role: "alert" });
  const form = h(
    "form",
    {},
    h("label", {}, t("online.join.code"), field),
    h("div", { class: "ticks" }, h("label", {}, watches, t("online.join.watch"))),
    fault,
    h("footer", {}, h("button", { class: "primary" }, t("online.join.go"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const code = codeIn(/#(?:join|watch)=([\w-]+)/.exec(field.value)?.[1] ?? field.value);
    const fragment = code
      ? `${watches.checked ? "watch" : "join"}=${code}`
      : /#((offer|reply|turn)=.*)/s.exec(field.value)?.[1];
    if (fragment) follow(fragment);
    else fault.textContent = t("online.problem.code");
  });
  openDialog(t("online.join"), form);
}
