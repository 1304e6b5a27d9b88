import { siteAddress } from "../../services/address.ts";
import { button, h } from "../../services/dom.ts";
import { libraries } from "../../services/network/network.ts";
import { query } from "../../services/settings.ts";
import { t } from "../../services/words.ts";
import { copying } from "../sharing.ts";

/** The other device needs the same servers. */
export function onlineLink(fragment: string): string {
  const kept = [...query()].filter(([name]) => name === "broker" || name === "ice");
  const search = kept.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
  return `${siteAddress()}${search && `?${search}`}#${fragment}`;
}

/** A link to copy, to send through the device's own sheet, or to scan. */
export function linkPanel(label: string, url: string): HTMLElement {
  const field = h("input", { readonly: true, value: url });
  const { copy, result } = copying(field, "share");
  const code = h("canvas", {
    class: "qr",
    role: "img",
    "aria-label": t("online.qr"),
    hidden: true,
  });
  libraries()
    .then(({ generateQr }) => {
      generateQr(url).toCanvas(code, { off: [255, 255, 255, 255], pad: 3 });
      code.hidden = false;
    })
    // A link that is too long for one can still be copied.
    .catch(() => {});
  const send =
    "share" in navigator &&
    button(t("online.send"), () => navigator.share({ url }).catch(() => {}));
  return h(
    "div",
    { class: "link-panel" },
    code,
    h("label", {}, label, field),
    h("div", { class: "choices" }, copy, send),
    result,
  );
}
