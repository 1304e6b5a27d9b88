// The sample publisher page: a form that writes the snippet, and the element that it describes.

import { h, part } from "../services/dom.ts";
import type {} from "../services/embed/api.ts";

const form = document.forms[0];
const eventsShown = 8;

function attributesIn(data: FormData): [string, string][] {
  const names = [...new Set(data.keys())];
  const all = names.map((name): [string, string] => [name, data.getAll(name).join().trim()]);
  return all.filter(([, value]) => value !== "");
}

function snippetFor(element: Element): string {
  const script = h("script", { src: new URL("embed.js", location.href).href, defer: true });
  return `${script.outerHTML.replace('=""', "")}\n${element.outerHTML}`;
}

function show(): void {
  const element = document.createElement("retro-tabletop");
  for (const [name, value] of attributesIn(new FormData(form))) element.setAttribute(name, value);
  part("snippet").textContent = snippetFor(element);
  part("copied").textContent = "";
  const list = part("events");
  list.replaceChildren();
  for (const name of ["ready", "start", "move", "end", "error"] as const) {
    element.addEventListener(name, ({ detail }) => {
      list.prepend(h("li", {}, h("b", {}, name), " ", JSON.stringify(detail)));
      list.children[eventsShown]?.remove();
    });
  }
  part("preview").replaceChildren(element);
}

form?.addEventListener("change", show);
form?.addEventListener("submit", (event) => event.preventDefault());
part("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(part("snippet").textContent ?? "");
    part("copied").textContent = part("copied").dataset.done ?? "";
  } catch {
    getSelection()?.selectAllChildren(part("snippet"));
  }
});
show();
