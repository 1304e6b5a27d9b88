// Why a press on the table came to nothing, or news for one player. It floats, so that nothing moves under the finger.

import { part } from "../../services/dom.ts";
import { announce } from "../../services/notices.ts";
import { playSound } from "../../services/sound.ts";

let fading: ReturnType<typeof setTimeout> | undefined;

export function hideToast(): void {
  clearTimeout(fading);
  part("toast").hidden = true;
  part("toast").textContent = "";
}

export function showNews(text: string, leastTime = 10_000): void {
  hideToast();
  part("toast").textContent = text;
  part("toast").hidden = false;
  fading = setTimeout(hideToast, leastTime + 45 * text.length);
}

export function showToast(text: string): void {
  showNews(text, 2000);
  announce(text);
  playSound("refuse");
}
