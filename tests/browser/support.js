// Runs the program in a fresh folder, and opens its pages as files in headless Chromium.
// ISOBURG and CHROMIUM name the programs. SCREENSHOTS names a folder for pictures of the pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ISOBURG = process.env.ISOBURG ?? fileURLToPath(new URL("../../target/debug/isoburg", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "isoburg-"));
export const HOSTILE = `<script>alert(1)<script> "q" 'r' =1+1 #?%41 Київ`;

let browser;
before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const newPage = (options) => browser.newPage(options);
export const write = (name, text) => writeFileSync(join(folder, name), text);
export const isoburg = (...words) => execFileSync(ISOBURG, [...words, "--quiet"], { cwd: folder });

// Drives a page, and fails on any console error, alert, failed load or request beyond the disk.
export async function drive(path, options, steps) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, offline: true, ...options });
  // The limit only keeps a failure from hanging, even on a busy machine.
  page.setDefaultTimeout(180_000);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.location().url + message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.dismiss() && faults.push("alert"));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(pathToFileURL(join(folder, path)).href);
  await steps(page);
  await page.close();
  assert.deepEqual(faults.filter((fault) => !options.tolerated?.test(fault)), []);
}

// Waits until `image` has loaded a file whose address matches.
export async function shows(image, pattern) {
  const hasLoaded = ([image, source]) => image.complete && image.naturalWidth > 0 && new RegExp(source).test(image.currentSrc);
  await image.page().waitForFunction(hasLoaded, [await image.elementHandle(), pattern.source]);
}

export const transforms = (images) => images.evaluateAll((all) => all.map((image) => image.style.transform));
export const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

export async function screenshot(page, name, options) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), ...options });
}
