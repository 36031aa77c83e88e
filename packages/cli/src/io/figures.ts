/** Grouped by hand, since `toLocaleString` spends 20 ms on loading its tables. */
export function count(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? noun : noun.replace(/ch$/, "che").concat("s")}`;
}

export function duration(seconds: number): string {
  if (seconds < 120) return `${seconds.toFixed(0)} seconds`;
  return seconds < 1800 ? `${(seconds / 60).toFixed(1)} minutes` : `${(seconds / 3600).toFixed(2)} hours`;
}
