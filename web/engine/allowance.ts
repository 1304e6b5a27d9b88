const mostInDecision = 1500;
const mostInTurn = 4000;

/**
 * The milliseconds that a decision may take, when its turn has already taken `spent`. Each gets a
 * share of what is left, so a long turn ends in time however slow the device.
 */
export function allowanceAfter(spent: number): number {
  return Math.ceil((Math.max(mostInTurn - spent, 1) * mostInDecision) / mostInTurn);
}
