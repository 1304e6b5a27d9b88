export const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
export const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

export function show(name: string, figure: string, target = ""): void {
  console.log(`  ${name.padEnd(46)}${figure.padEnd(36)}${target}`);
}
