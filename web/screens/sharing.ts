import type { Status } from "../engine/reports.ts";
import { exportRecord, mayReveal } from "../match/files.ts";
import { linkTo, publicAddress } from "../services/address.ts";
import { openDialog } from "../services/dialog.ts";
import { button, h } from "../services/dom.ts";
import { packRecord } from "../services/links/deflate.ts";
import type { Analysis } from "../services/storage/analyses.ts";
import { t } from "../services/words.ts";

/** A field that is there to be copied, with the button that does it and a line on how it went. */
export function copying(
  field: HTMLInputElement | HTMLTextAreaElement,
  what: "share" | "daily",
): { copy: HTMLElement; result: HTMLElement } {
  const result = h("p", { role: "status" });
  field.addEventListener("focus", () => field.select());
  const act = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(field.value);
      result.textContent = t(`${what}.copied`);
    } catch {
      field.focus();
      result.textContent = t(`${what}.copy-by-hand`);
    }
  };
  return { copy: button(t(`${what}.copy`), act, { class: "primary", autofocus: true }), result };
}

export async function openShareDialog(
  { id, setup, outcome }: Status,
  record: string,
): Promise<void> {
  if (!(await mayReveal([{ game: setup.game, outcome }]))) return;
  const link = h("input", { readonly: true, value: linkTo(await packRecord(record)) });
  const { copy, result } = copying(link, "share");
  openDialog(
    t("share.title"),
    h("p", {}, t("share.about")),
    h("label", {}, t("share.link"), link),
    result,
    h(
      "footer",
      {},
      button(t("share.file"), () => exportRecord(setup.game, id, record)),
      copy,
    ),
  );
}

/** For a thing whose JSON travels whole in a link. */
export async function openLinkDialog(
  kind: "analysis" | "pack",
  thing: object,
  about: string,
  site = publicAddress(),
): Promise<void> {
  const link = h("input", {
    readonly: true,
    value: `${site}#${kind}=${await packRecord(JSON.stringify(thing))}`,
  });
  const { copy, result } = copying(link, "share");
  openDialog(
    t(`${kind}.share`),
    h("p", {}, about),
    h("label", {}, t("share.link"), link),
    result,
    h("footer", {}, copy),
  );
}

export const openAnalysisLink = (analysis: Analysis): Promise<void> =>
  openLinkDialog("analysis", analysis, t("analysis.share.about"));

export function openResultDialog(text: string): void {
  const field = h("textarea", { readonly: true, rows: "9", "aria-label": t("ending.show") }, text);
  const { copy, result } = copying(field, "daily");
  openDialog(t("daily.share"), field, result, h("footer", {}, copy));
}
