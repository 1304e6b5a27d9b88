// The sample publisher page: a form that writes the snippet and site.json, and the element that they describe.

import { loadFolders } from "../services/catalogues.ts";
import { h, part } from "../services/dom.ts";
import type {} from "../services/embed/api.ts";
import { speakAtFirst } from "../services/language.ts";
import { loadSite } from "../services/site/identity.ts";
import { t } from "../services/words.ts";

const form = document.forms[0];
const eventsShown = 8;

/** The preview's matches are kept apart from the visitor's own, and then thrown away. */
const scratch = "publishers-preview";
const onlyInTheFile = ["name", "theme", "background", "text", "font", "address"];

function answersIn(data: FormData): Record<string, string> {
  const all = [...new Set(data.keys())].map((name) => [name, data.getAll(name).join().trim()]);
  return Object.fromEntries(all.filter(([, value]) => value !== ""));
}

function siteFileFor({
  name,
  game,
  logo,
  buy,
  address,
  theme: base,
  background,
  text,
  accent,
  font,
  lang,
}: Record<string, string | undefined>): object {
  // The element takes any CSS colour, and the file only these.
  const colours = { background, text, accent: accent?.startsWith("#") ? accent : undefined, font };
  const theme = Object.values(colours).some(Boolean) ? { base, ...colours } : base;
  return { name, games: game?.split(","), logo, buy, theme, lang, address };
}

function clearScratch(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(`retro-tabletop:${scratch}:`)) localStorage.removeItem(key);
  } catch {
    // Without storage, nothing was left.
  }
}

function download(): void {
  const href = URL.createObjectURL(
    new Blob([part("site-file").textContent ?? ""], { type: "application/json" }),
  );
  h("a", { href, download: "site.json" }).click();
}

function snippetFor(element: Element): string {
  const script = h("script", { src: new URL("embed.js", location.href).href, defer: true });
  return `${script.outerHTML.replace('=""', "")}\n${element.outerHTML}`;
}

/** The page has `{{KEY}}` wherever it has words. */
async function wordPage(): Promise<void> {
  await loadSite();
  await speakAtFirst();
  await loadFolders("text/publishers");
  const worded = (text: string): string =>
    text.replace(/\{\{([\w.-]+)\}\}/g, (_, key: string) => t(key));
  for (const element of document.querySelectorAll("body *")) {
    for (const node of [...element.attributes, ...element.childNodes])
      if (node.nodeValue?.includes("{{")) node.nodeValue = worded(node.nodeValue);
  }
  document.title = `${t("publishers.title")} · ${document.title}`;
  document.body.hidden = false;
}

function show(): void {
  const element = document.createElement("retro-tabletop");
  const answers = answersIn(new FormData(form));
  for (const [name, value] of Object.entries(answers))
    if (!onlyInTheFile.includes(name)) element.setAttribute(name, value);
  part("snippet").textContent = snippetFor(element);
  part("site-file").textContent = JSON.stringify(siteFileFor(answers), null, 2);
  element.setAttribute("draft", JSON.stringify(siteFileFor(answers)));
  element.setAttribute("storage", scratch);
  part("preview").replaceChildren();
  clearScratch();
  part("copied").textContent = "";
  const list = part("events");
  list.replaceChildren();
  for (const name of ["ready", "start", "move", "end", "undo", "lesson", "buy", "error"] as const) {
    element.addEventListener(name, ({ detail }) => {
      list.prepend(h("li", {}, h("b", {}, name), " ", JSON.stringify(detail)));
      list.children[eventsShown]?.remove();
    });
  }
  part("preview").replaceChildren(element);
}

form?.addEventListener("change", show);
form?.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pagehide", clearScratch);
part("download").addEventListener("click", download);
part("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(part("snippet").textContent ?? "");
    part("copied").textContent = part("copied").dataset.done ?? "";
  } catch {
    getSelection()?.selectAllChildren(part("snippet"));
  }
});
wordPage().then(show, () => document.body.removeAttribute("hidden"));
