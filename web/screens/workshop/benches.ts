// The addresses of each game's part of the workshop. workshop.html lists them.

export interface Bench {
  /** The script that describes its content and its pieces. A game need not have one. */
  form?: string | undefined;
  wasm: string;
  glue: string;
}

export const benches: Record<string, Bench> = JSON.parse(
  document.getElementById("benches")?.textContent ?? "{}",
);
