// What passes between the element and its frame. Each side trusts nothing until it has this shape.
import type { RetroEventDetails, RetroMatchSettings } from "./api.ts";

export const tag = "retro-tabletop/1";

export type Order =
  | { method: "start"; argument: RetroMatchSettings }
  | { method: "export"; argument?: undefined }
  | { method: "load"; argument: string };
export type Call = Order & { tag: typeof tag; id: number };

export type Report =
  | { event: keyof RetroEventDetails; detail: object }
  | { keep: string }
  | { id: number; result?: string | undefined; fault?: string };

const isText = (value: unknown): value is string => typeof value === "string";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export function isCall(data: unknown): data is { id: number } & Record<string, unknown> {
  return isObject(data) && data.tag === tag && Number.isSafeInteger(data.id);
}

export function isOrder(call: Record<string, unknown>): call is Order {
  const { method, argument } = call;
  if (method !== "start") return method === "export" || (method === "load" && isText(argument));
  if (!isObject(argument)) return false;
  const { game, seats = [], options = {} } = argument;
  return (
    isText(game) &&
    Array.isArray(seats) &&
    seats.every(isText) &&
    isObject(options) &&
    Object.values(options).every(isText)
  );
}

export function isReport(data: unknown): data is Report {
  if (!isObject(data) || data.tag !== tag) return false;
  if ("keep" in data) return isText(data.keep);
  if ("event" in data)
    return /^(ready|start|move|end|error)$/.test(String(data.event)) && isObject(data.detail);
  return Number.isSafeInteger(data.id) && isText(data.result ?? "") && isText(data.fault ?? "");
}
