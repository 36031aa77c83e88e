/** Past this, Student's distribution is the normal one to three digits. */
const MOST_FREEDOM = 1000;

/** P(|T| > t) for Student's T, by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4. */
export function twoSidedTail(t: number, degreesOfFreedom: number): number {
  const freedom = Math.min(degreesOfFreedom, MOST_FREEDOM);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom));
  const cosine = Math.cos(angle);
  const isOdd = freedom % 2 === 1;
  let sum = 0;
  for (let power = isOdd ? 1 : 0, term = isOdd ? cosine : 1; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  const inside = isOdd ? ((angle + Math.sin(angle) * sum) * 2) / Math.PI : Math.sin(angle) * sum;
  return Math.max(0, 1 - inside);
}

/** The t that |T| exceeds with the given probability. */
export function criticalValue(tail: number, degreesOfFreedom: number): number {
  let [low, high] = [0, 1000];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (twoSidedTail(middle, degreesOfFreedom) > tail) low = middle;
    else high = middle;
  }
  return high;
}
