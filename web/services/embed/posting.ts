// What a frame tells the element around it.

import { settings } from "../settings.ts";
import type { RetroEventDetails } from "./api.ts";
import { type Report, tag } from "./protocol.ts";

export function post(report: Report): void {
  if (!settings.parent) return;
  try {
    // A page from a file has no origin that could be named.
    parent.postMessage(
      { ...report, tag },
      /^(null|file:)/.test(settings.parent) ? "*" : settings.parent,
    );
  } catch {
    // The address names no real origin, so nobody is listening.
  }
}

export function report<Name extends keyof RetroEventDetails>(
  event: Name,
  detail: RetroEventDetails[Name],
): void {
  post({ event, detail });
}
