/** Where `softClip` leaves the straight line. */
const EDGE = 0.02;

/** Brings a regression's output into (0, 1). Plain clipping would tie all the words beyond each end. */
export function softClip(value: number): number {
  if (value < EDGE) return (EDGE * EDGE) / (2 * EDGE - value);
  return value > 1 - EDGE ? 1 - softClip(1 - value) : value;
}

/** The negative log-likelihood of a label, given the log-odds that it is 1. */
export function logisticLoss(logit: number, correct: number): number {
  const against = correct ? -logit : logit;
  return Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against)));
}

/** The log-odds of a word being right, kept finite when all or none are. */
export function baseLogit(correct: Uint8Array): number {
  const right = correct.reduce((sum, label) => sum + label, 0);
  return Math.log((right + 0.5) / (correct.length - right + 0.5));
}
