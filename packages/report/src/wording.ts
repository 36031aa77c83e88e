// How figures are written on every page.

export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(value: number, noun: string, plural = `${noun}s`): string {
  return `${count(value)} ${Math.round(value) === 1 ? noun : plural}`;
}

export function percent(share: number, digits = 1): string {
  return Number.isFinite(share) ? `${(share * 100).toFixed(digits)}%` : "–";
}

export function duration(seconds: number): string {
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A time as hours, minutes, seconds and thousandths, each with its leading zeros. */
export function clockParts(seconds: number): string[] {
  const whole = Math.round(Math.max(0, seconds) * 1000);
  const parts = [whole / 3_600_000, (whole / 60_000) % 60, (whole / 1000) % 60, whole % 1000];
  return parts.map((part, index) => String(Math.floor(part)).padStart(index < 3 ? 2 : 3, "0"));
}

export function clock(seconds: number): string {
  return clockParts(seconds)
    .slice(0, 3)
    .join(":")
    .replace(/^(00:)?0?/, "");
}

/** An id may be a path, as in a manifest. A page shows only its last part. */
export function lastPathPart(path: string): string {
  return path.split(/[\\/]/).at(-1) || path;
}
