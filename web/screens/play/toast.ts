// Why a press on the table came to nothing. It floats, so that nothing moves under the finger.

import { part } from "../../services/dom.ts";
import { announce } from "../../services/notices.ts";
import { playSound } from "../../services/sound.ts";

let fading: ReturnType<typeof setTimeout> | undefined;

export function hideToast(): void {
  part("toast").hidden = true;
}

export function showToast(text: string): void {
  const timeToRead = 2000 + 45 * text.length;
  part("toast").textContent = text;
  part("toast").hidden = false;
  announce(text);
  playSound("refuse");
  clearTimeout(fading);
  fading = setTimeout(hideToast, timeToRead);
}
