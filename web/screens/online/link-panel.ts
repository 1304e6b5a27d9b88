import { button, h } from "../../services/dom.ts";
import { addressForOthers, libraries } from "../../services/network/network.ts";
import { t } from "../../services/words.ts";
import { copying } from "../sharing.ts";

/** The other device needs the same servers. */
export async function onlineLink(fragment: string): Promise<string> {
  return `${await addressForOthers(["broker", "ice"])}#${fragment}`;
}

/** A link to copy, to send through the device's own sheet, or to scan. */
export function linkPanel(label: string, url: string | Promise<string>): HTMLElement {
  const field = h("input", { readonly: true, value: typeof url === "string" ? url : "" });
  const { copy, result } = copying(field, "share");
  const code = h("canvas", {
    class: "qr",
    role: "img",
    "aria-label": t("online.qr"),
    hidden: true,
  });
  Promise.resolve(url)
    .then((value) => Object.assign(field, { value }))
    .then(libraries)
    .then(({ generateQr }) => {
      generateQr(field.value).toCanvas(code, { off: [255, 255, 255, 255], pad: 3 });
      code.hidden = false;
    })
    // A link that is too long for one can still be copied.
    .catch(() => {});
  const send =
    "share" in navigator &&
    button(t("online.send"), () => navigator.share({ url: field.value }).catch(() => {}));
  return h(
    "div",
    { class: "link-panel" },
    code,
    h("label", {}, label, field),
    h("div", { class: "choices" }, copy, send),
    result,
  );
}
