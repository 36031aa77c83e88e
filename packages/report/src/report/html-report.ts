import type { ReportInput } from "./input.js";

/** One HTML file that opens offline. The charting library is loaded here, and so only when a report is wanted. */
export async function htmlReport(input: ReportInput): Promise<string> {
  return (await import("./document.js")).reportDocument(input);
}
