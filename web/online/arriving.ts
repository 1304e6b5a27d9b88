// From an invitation to a table that has answered.
import { addressOfTable, type Destination } from "../address.ts";
import { button, fill, h, part } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import { settings } from "../settings.ts";
import { Problem, t } from "../text.ts";
import { codeIn } from "./codes.ts";
import { replyTo } from "./direct-dialogs.ts";
import { Joining } from "./joining.ts";

/** Gives nothing if the player has given up. */
export async function joinFrom(
  engine: Engine,
  { kind, text }: Extract<Destination, { text: string }>,
): Promise<Joining | undefined> {
  if (!settings.isOnline) throw new Problem("online.problem.off");
  const direct = kind === "offer" ? await replyTo(text) : undefined;
  if (kind === "offer" && !direct) return undefined;
  const code = direct?.code ?? codeIn(text);
  if (!code) throw new Problem("online.problem.code");
  history.replaceState(history.state, "", addressOfTable(code, kind === "watch"));
  return new Joining(engine, code, kind === "watch", direct?.link);
}

/** Shows how the joining goes, until the host has answered or refused. */
export function welcomeAt(table: Joining, giveUp: () => unknown): Promise<void> {
  const fault = h("small");
  fill(part("progress"), h("span", {}, t("online.joining")), fault, button(t("cancel"), giveUp));
  return new Promise((done, fail) => {
    const refresh = (): void => {
      if (fault.textContent !== table.fault?.message)
        fault.textContent = table.fault?.message ?? "";
      if (table.farewell) fail(table.farewell);
      else if (table.status()) done();
    };
    table.watcher = { refresh, hear: refresh };
  });
}
