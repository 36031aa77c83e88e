import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launchBrowser() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}
