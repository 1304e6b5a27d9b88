// Both sides of connecting with no broker.

import type { Hosting } from "../../match/online/hosting.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, fill, h } from "../../services/dom.ts";
import { type Attempt, makeOffer, makeReply } from "../../services/network/direct.ts";
import type { Link } from "../../services/network/network.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { linkPanel, onlineLink } from "./link-panel.ts";

/** Shows one attempt after another, until one opens. Gives nothing if the player gives up. */
function attemptInDialog(
  make: (ended: AbortSignal, fault: HTMLElement) => Promise<[Attempt, ...HTMLElement[]]>,
): Promise<{ code: string; link: Link } | undefined> {
  const body = h("div", { class: "stack" });
  const fault = h("p", { class: "fault", role: "alert" });
  let current = new AbortController();
  return new Promise((done) => {
    async function again(): Promise<void> {
      current.abort();
      current = new AbortController();
      const { signal } = current;
      fault.textContent = "";
      fill(body, h("p", {}, t("loading")));
      try {
        const [attempt, ...content] = await make(signal, fault);
        if (signal.aborted) return attempt.cancel();
        signal.addEventListener("abort", attempt.cancel);
        fill(body, ...content);
        const link = await attempt.opened;
        signal.removeEventListener("abort", attempt.cancel);
        done({ code: attempt.code, link });
        dialog.close();
      } catch (error) {
        if (!signal.aborted) fault.textContent = messageOf(error);
      }
    }
    const dialog = openDialog(
      t("online.direct"),
      body,
      fault,
      h("footer", {}, button(t("online.direct.again"), again)),
    );
    dialog.addEventListener("close", () => {
      current.abort();
      done(undefined);
    });
    void again();
  });
}

export async function inviteDirectly(table: Hosting): Promise<void> {
  const made = await attemptInDialog(async (ended, fault) => {
    const offer = await makeOffer(table.code, table.engine.game.id, ended);
    const reply = h("input", { autocomplete: "off", spellcheck: "false" });
    const form = h(
      "form",
      { class: "stack" },
      h("label", {}, t("online.direct.paste"), reply),
      h("button", {}, t("online.direct.connect")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      fault.textContent = "";
      offer.accept(reply.value.replace(/^.*#reply=/s, "")).catch((error: unknown) => {
        fault.textContent = messageOf(error);
      });
    });
    return [
      offer,
      h("p", {}, t("online.direct.offer.about")),
      linkPanel(t("online.direct.offer"), await onlineLink(`offer=${offer.packed}`)),
      form,
    ];
  });
  if (made) table.admit(made.link);
}

export function replyTo(offer: string): Promise<{ code: string; link: Link } | undefined> {
  return attemptInDialog(async () => {
    const reply = await makeReply(offer);
    return [
      reply,
      h("p", {}, t("online.direct.reply.about")),
      linkPanel(t("online.direct.reply"), await onlineLink(`reply=${reply.packed}`)),
    ];
  });
}
