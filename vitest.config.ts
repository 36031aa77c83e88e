import { defineConfig } from "vitest/config";

const everyTest = ["{packages,examples}/*/test/**/*.test.ts", "test/**/*.test.ts"];
const needsShared = "**/*.shared.test.ts";
const needsBrowser = "**/*.browser.test.ts";
const needsInstall = "**/*.install.test.ts";
const outside = ["**/node_modules/**", "**/dist/**"];

export default defineConfig({
  // Library tests read each other's source, so they need no build.
  ssr: { resolve: { conditions: ["sureword-source"] } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: everyTest, exclude: [...outside, needsShared, needsBrowser, needsInstall] },
      },
      { extends: true, test: { name: "shared", include: [needsShared], exclude: outside } },
      { extends: true, test: { name: "browser", include: [needsBrowser], exclude: outside } },
      { extends: true, test: { name: "install", include: [needsInstall], exclude: outside } },
    ],
  },
});
