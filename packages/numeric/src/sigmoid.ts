/** From log-odds to a probability. An exponential that overflows gives 0, as it should. */
export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
