/** When the table will have played its scene out. The player may hurry it, or slow it again. */
export class Pace {
  private readonly changes = new EventTarget();
  private stillAt = 0;

  /** While the player skips somebody's turn, nothing waits. */
  private skipped: string | undefined;

  get isSkipping(): boolean {
    return this.skipped !== undefined;
  }

  /** Hurries everything for as long as these are the seats to move. */
  skip(actors: number[]): void {
    this.skipped = actors.join();
    this.set(0);
  }

  follow(actors: number[]): void {
    if (actors.join() !== this.skipped) this.skipped = undefined;
  }

  set(busyFor: number): void {
    this.stillAt = performance.now() + busyFor;
    this.changes.dispatchEvent(new Event("change"));
  }

  /** Acts once the table has been still for `delay`, unless that is called off first. */
  after(delay: number, calledOff: AbortSignal, act: () => void): void {
    if (calledOff.aborted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => {
      clearTimeout(timer);
      this.changes.removeEventListener("change", wind);
    };
    const ring = (): void => {
      stop();
      act();
    };
    const wind = (): void => {
      clearTimeout(timer);
      timer = setTimeout(
        ring,
        Math.max(this.stillAt - performance.now(), 0) + (this.isSkipping ? 0 : delay),
      );
    };
    this.changes.addEventListener("change", wind);
    calledOff.addEventListener("abort", stop);
    wind();
  }
}
