import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTILE, drive, fitsWidth, isoburg, screenshot, shows, transforms, write } from "./support.js";

isoburg("compare", "town", "--sweep", "lots.cut=longest-edge,centroid,best", "--count", "2");
const PAGE = "out/index.html";

test("a row zooms and pans as one, by mouse, and turns to vectors", () =>
  drive(PAGE, {}, async (page) => {
    const [first, second] = [0, 1].map((row) => page.locator(".viewer").nth(row).locator("img"));
    assert.deepEqual(await page.locator("#keys tbody th").allTextContents(), ["lots.cut"]);
    await shows(first.last(), /best-1\.lots\.png$/);
    await screenshot(page, "comparison", { fullPage: true });

    await page.locator(".pane").first().hover();
    await page.mouse.wheel(0, -900);
    await shows(first.last(), /best-1\.lots\.svg$/);
    const [zoomed] = await transforms(first);
    await page.mouse.down();
    await page.mouse.move(120, 330);
    await page.mouse.up();
    const panned = await transforms(first);
    assert.notEqual(panned[0], zoomed);
    assert.deepEqual(panned, Array(3).fill(panned[0]));
    assert.deepEqual(await transforms(second), ["", "", ""]);
    await screenshot(page, "comparison-zoomed");
  }));

test("the switch, the zoom and the wipe work by keyboard", () =>
  drive(PAGE, {}, async (page) => {
    const row = page.locator(".viewer").first();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel("lots", { exact: true }).focus();
    await press("ArrowLeft");
    await shows(row.locator("img").first(), /\.districts\.png$/);
    await press("ArrowLeft", "Tab", "Space");
    await shows(row.locator("img").first(), /edge-1\.svg$/);
    assert.deepEqual(await row.locator(".pane:visible .tag").allTextContents(), ["longest-edge", "best"]);

    await row.locator(".pane").first().focus();
    await press("+", "+", "+", "ArrowDown");
    assert.match((await transforms(row.locator("img")))[2], /scale\(3\.375\)/);
    await screenshot(page, "comparison-wipe");

    const middle = () =>
      row.locator(".panes").evaluate((panes) => {
        panes.scrollIntoView({ block: "center" });
        const { left, top, width, height } = panes.getBoundingClientRect();
        return document.elementFromPoint(left + width / 2, top + height / 3).ariaLabel;
      });
    await press("Tab", "Tab", "End");
    assert.equal(await middle(), "longest-edge, seed 1");
    await press("Home");
    assert.equal(await middle(), "best, seed 1");
  }));

test("it fits a narrow screen", () =>
  drive(PAGE, { viewport: { width: 360, height: 720 }, hasTouch: true }, async (page) => {
    assert.ok(await fitsWidth(page));
    await page.getByLabel("Zoom in").first().tap();
    assert.match((await transforms(page.locator("img")))[1], /scale\(1\.5\)/);
    await screenshot(page, "comparison-narrow");
  }));

test("a name stays text", () => {
  write(`${HOSTILE}.toml`, `description = '''${HOSTILE}</script>'''`);
  isoburg("compare", `${HOSTILE}.toml`, "town", "--count", "1", "--out", "hostile");
  return drive("hostile/index.html", {}, async (page) => {
    assert.equal(await page.locator(".tag").first().textContent(), HOSTILE);
    await shows(page.locator("img").first(), /\.png$/);
  });
});
