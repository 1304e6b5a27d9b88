// What passes between the element and its frame. Each side trusts nothing until it has this shape.

import type { RetroEventDetails, RetroMatchSettings } from "./api.ts";

export const tag = "retro-tabletop/1";

export type Order =
  | { method: "start"; argument: RetroMatchSettings }
  | { method: "export"; argument?: undefined }
  | { method: "load" | "speak"; argument: string };

export type Report =
  | { event: keyof RetroEventDetails; detail: object }
  | { keep: string }
  | { id: number; result?: string | undefined; fault?: string };

const isText = (value: unknown): value is string => typeof value === "string";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** By hand, since a schema library would double what every publisher's page loads. */
export function isReport(data: unknown): data is Report {
  if (!isObject(data) || data.tag !== tag) return false;
  if ("keep" in data) return isText(data.keep);
  if ("event" in data)
    return (
      /^(ready|start|move|end|undo|lesson|buy|error)$/.test(String(data.event)) &&
      isObject(data.detail)
    );
  return Number.isSafeInteger(data.id) && isText(data.result ?? "") && isText(data.fault ?? "");
}
