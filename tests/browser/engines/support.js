// Compares pictures, and shows Chromium the pack, the example and the engines as one site.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { folder, isoburg, newPage } from "../support.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
// Every request is answered from these folders, and none reaches the network.
const ROOTS = [folder, here(".."), here("../../../docs/phaser")];
const SITE = "http://pack.localhost/";

// Builds seed 1 of a preset, and returns its path in the folder, without an extension.
export function build(out, preset, formats, settings) {
  const sets = settings.flatMap((setting) => ["--set", setting]);
  isoburg("build", preset, "--count", "1", "--formats", formats, "--out", out, ...sets);
  const name = preset.replace(/\.toml$/, "");
  return `${out}/${name}/${name}-1`;
}

export const read = (path) => readFileSync(join(folder, path));
export const picture = (path) => PNG.sync.read(read(path));

export function decoded(dataUrl, name) {
  const bytes = Buffer.from(dataUrl.split(",")[1], "base64");
  if (name && process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), bytes);
  return PNG.sync.read(bytes);
}

// The percentage of pixels in which some channel differs by more than `tolerance`.
export function percentOff(first, second, tolerance = 16) {
  assert.deepEqual([first.width, first.height], [second.width, second.height]);
  const differs = (at) => Math.abs(first.data[at] - second.data[at]) > tolerance;
  let off = 0;
  for (let at = 0; at < first.data.length; at += 4) off += differs(at) || differs(at + 1) || differs(at + 2) || differs(at + 3);
  return (100 * off) / (first.width * first.height);
}

export function assertMatches(test, first, second) {
  const off = percentOff(first, second);
  test.diagnostic(`${off.toFixed(4)}% of ${first.width} × ${first.height} pixels are off by more than 16`);
  assert.ok(off <= 1);
}

// Drives a page of the site, and fails on any error, warning or missing file.
export async function visit(path, { width, height }, steps) {
  const page = await newPage({ viewport: { width, height } });
  const faults = [];
  const isFault = (message) => /error|warning/.test(message.type()) && !/GPU stall|software WebGL/.test(message.text());
  page.on("console", (message) => isFault(message) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route(/^http/, (route) => {
    const wanted = decodeURIComponent(new URL(route.request().url()).pathname);
    const path = ROOTS.map((root) => join(root, wanted)).find(existsSync);
    return path ? route.fulfill({ path }) : route.fulfill({ status: 404 });
  });
  await page.goto(SITE + path);
  await steps(page);
  await page.close();
  assert.deepEqual(faults, []);
}
