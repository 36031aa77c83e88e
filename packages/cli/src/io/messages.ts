// Everything here goes to standard error, which leaves standard output to results.

const MOST_WARNINGS = 40;
const warned = new Set<string>();
let progressShown = false;
let lastProgress = 0;

export function clearProgress(): void {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

export function note(message: string): void {
  clearProgress();
  // Messages quote users' files, whose control characters must not reach the terminal.
  process.stderr.write(`${message.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD")}\n`);
}

/** Says each thing once, and falls silent when a large folder would flood the terminal. */
export function warn(message: string): void {
  if (warned.has(message) || warned.size > MOST_WARNINGS) return;
  warned.add(message);
  note(warned.size > MOST_WARNINGS ? "warning: further warnings are not shown" : `warning: ${message}`);
}

/** One line that is redrawn on a terminal once work has taken a moment, and is never written to a pipe. */
export function showProgress(label: string, share?: number): void {
  const now = process.uptime();
  if (now < 0.4 || now - lastProgress < 0.1 || !process.stderr.isTTY) return;
  const line = share === undefined ? `${label}…` : `${String(Math.round(share * 100)).padStart(3)}% ${label}`;
  process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  progressShown = true;
  lastProgress = now;
}
