// Whether the browser has promised to keep our storage.

/** Firefox puts the question to the player, so there it waits until they ask for it. */
const wouldInterrupt = navigator.userAgent.includes("Firefox/");
let hasAsked = false;

/** Asks the browser not to clear our storage when it is short of room, or after idle days. */
export async function askToPersist(): Promise<boolean> {
  hasAsked = true;
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function askToPersistQuietly(): void {
  if (!hasAsked && !wouldInterrupt) void askToPersist();
}

/** `idle` is Safari's rule, in every browser on an iPhone too. An installed app is exempt. */
export async function riskToSaves(): Promise<"idle" | "room" | undefined> {
  if (await navigator.storage?.persisted?.().catch(() => false)) return undefined;
  const isWebKit = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches ? "idle" : "room";
}
