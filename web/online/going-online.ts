// The ways from play at one device to play with others.
import { openDialog } from "../dialog.ts";
import { button, h } from "../dom.ts";
import type { NewMatch } from "../engine/messages.ts";
import { findGame } from "../games.ts";
import type { Session } from "../play/session.ts";
import { randomHex } from "../random.ts";
import { settings } from "../settings.ts";
import type { Company, HostedTable } from "../storage/saves.ts";
import { Problem, t } from "../text.ts";
import { codeIn, newCode } from "./codes.ts";
import { hostDevice, noDevice } from "./devices.ts";

function newTable(seats: number, open: number[]): HostedTable {
  const chairs = Array.from({ length: seats }, (_, seat) => ({
    holder: open.includes(seat) ? noDevice : hostDevice,
  }));
  return { code: newCode(), secret: randomHex(12), room: { members: [], chairs } };
}

/** A new match's seats may be `online` or `link`. To the engine, those are humans. */
export function withCompany(asked: NewMatch): { match: NewMatch; company: Company } {
  const seatsOf = (kind: string): number[] =>
    asked.players.flatMap((player, seat) => (player.kind === kind ? [seat] : []));
  const [online, byLink] = [seatsOf("online"), seatsOf("link")];
  const players = asked.players.map(({ kind, name }) => ({
    kind: /^(online|link)$/.test(kind) ? "human" : kind,
    name,
  }));
  const match = { ...asked, players, options: { ...asked.options } };
  if (online.length > 0 && !settings.isOnline) throw new Problem("online.problem.off");
  if (online.length > 0 && byLink.length > 0) throw new Problem("online.problem.mixed");
  if (online.length > 0) return { match, company: { table: newTable(players.length, online) } };
  if (byLink.length === 0) return { match, company: {} };
  for (const { key } of findGame(match.game)?.options ?? []) {
    if (key === "clock" || key === "timer") match.options[key] = "off";
  }
  return { match, company: { post: { seats: seatsOf("human") } } };
}

export function openGoOnline(session: Session, goOn: (company: Company) => void): void {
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
  const open = (): void => goOn({ table: newTable(players.length, ticked(true)) });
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
    const code = codeIn(field.value.replace(/^.*#(join|watch)=/s, ""));
    const fragment = code
      ? `${watches.checked ? "watch" : "join"}=${code}`
      : /#((offer|reply|turn)=.*)/s.exec(field.value)?.[1];
    if (fragment) follow(fragment);
    else fault.textContent = t("online.problem.code");
  });
  openDialog(t("online.join"), form);
}
