import { percent } from "@sureword/core";

export function lineWidth(): number {
  return Math.min(process.stdout.columns || 100, 120);
}

/** Users' words and ids, whose control characters must not reach the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\uFFFD");
}

export function decimal(value: number | null): string {
  return value !== null && Number.isFinite(value) ? value.toFixed(3) : "-";
}

export function rate(value: number | null, digits?: number): string {
  return value !== null && Number.isFinite(value) ? percent(value, digits) : "-";
}

/** Breaks a paragraph at spaces, and opens its first line with `bullet`. */
export function paragraph(text: string, bullet: string): string {
  const room = Math.max(20, lineWidth() - bullet.length);
  const lines = printable(text).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return `${bullet}${lines.join(`\n${" ".repeat(bullet.length)}`)}\n`;
}
