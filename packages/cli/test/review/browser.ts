import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser } from "../../../../test/support/browser.js";

let browser: Browser;
const contexts = [];
const faults = [];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());
afterEach(async () => {
  for (const context of contexts.splice(0)) await context.close();
  expect(faults.splice(0)).toEqual([]);
});

/** Opens a page in a fresh profile. A script error, a dialog or a request to any network fails the test. */
export async function openPage(folder, name, options = {}) {
  const context = await browser.newContext(options);
  contexts.push(context);
  context.setDefaultTimeout(30_000);
  context.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.type()}`);
    return dialog.accept();
  });
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder, name)).href);
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a button by keyboard, and gives the path of the file that it saves. */
export async function savedBy(page, name) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).press("Enter");
  return (await saving).path();
}

export const textOf = async (page, selector) => (await page.locator(selector).innerText()).trim();

export const widerThanScreen = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
