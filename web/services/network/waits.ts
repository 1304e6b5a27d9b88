/** Ends early when there is new hope of a network: the tab is in view again, or the device online. */
export function waitOrWake(time: number, ended: AbortSignal): Promise<"woken" | "waited"> {
  const over = new AbortController();
  const { signal } = over;
  return new Promise<"woken" | "waited">((done) => {
    const timer = setTimeout(done, time, "waited");
    signal.addEventListener("abort", () => clearTimeout(timer));
    addEventListener("online", () => done("woken"), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || done("woken"), {
      signal,
    });
    ended.addEventListener("abort", () => done("waited"), { signal });
  }).finally(() => over.abort());
}

/** From a second up to twenty, a little at random so that a table's guests do not all call at once. */
export function delayAfter(failures: number): number {
  return Math.min(1000 * 1.7 ** failures, 20_000) * (0.9 + Math.random() / 5);
}

/** A phone that sleeps stops its table. The browser lets go whenever the tab is hidden. */
export function keepAwake(ended: AbortSignal): void {
  const hold = async (): Promise<void> => {
    // It is refused on a low battery, and play goes on without it.
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (ended.aborted) await lock?.release();
    else ended.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal: ended });
  void hold();
}
