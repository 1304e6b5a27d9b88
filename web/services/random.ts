export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export const newMatchId = (): string => randomHex(8);
export const newSeed = (): string => randomHex(32);
