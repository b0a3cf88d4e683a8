import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTILE, drive, fitsWidth, isoburg, screenshot, shows, transforms, write } from "./support.js";

write(`${HOSTILE}.toml`, `description = '''</p>${HOSTILE}'''\nterrain.forest = 0.8`);
isoburg("build", "town", `${HOSTILE}.toml`, "--count", "3", "--set", "render.width=1600");

test("thumbnails open in a viewer that zooms, turns pages and wipes", () =>
  drive("out/index.html", {}, async (page) => {
    assert.deepEqual(await page.locator("section h2").allTextContents(), [HOSTILE, "town"]);
    assert.equal(await page.locator("section p").first().textContent(), `</p>${HOSTILE}`);
    await shows(page.locator(".card img").first(), /thumbnails\/.*-1\.png$/);
    await screenshot(page, "gallery");

    const images = page.locator("dialog img");
    await page.locator(".card").first().press("Enter");
    await shows(images.first(), /(?<!thumbnails)\/[^/]*-1\.png$/);
    await page.keyboard.press("ArrowRight");
    await shows(images.first(), /(?<!thumbnails)\/[^/]*-2\.png$/);

    await page.getByLabel("Wipe with").selectOption("town");
    await shows(images.last(), /town\/town-2\.png$/);
    await page.getByLabel("Zoom in").click();
    assert.deepEqual(await transforms(images), Array(2).fill("translate(-25%, -25%) scale(1.5)"));
    await shows(images.last(), /town-2\.svg$/);
    await page.mouse.move(700, (await page.getByRole("slider").boundingBox()).y + 18);
    await page.mouse.down();
    await page.mouse.move(900, 450);
    await page.mouse.up();
    assert.ok((await page.getByRole("slider").inputValue()) > 60);
    await screenshot(page, "gallery-viewer");

    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.dataset.seed === "2");
  }));

test("it fits a narrow screen", () =>
  drive("out/index.html", { viewport: { width: 360, height: 720 } }, async (page) => {
    assert.ok(await fitsWidth(page));
    await screenshot(page, "gallery-narrow");
  }));

test("a pack of SVGs alone draws its own thumbnails", () => {
  isoburg("build", "village", "--count", "2", "--formats", "svg", "--out", "vectors");
  return drive("vectors/index.html", {}, async (page) => {
    await page.waitForFunction(() => document.querySelectorAll("canvas[height]").length === 2);
    await screenshot(page, "gallery-vectors");
    await page.getByLabel("village, seed 2").click();
    await shows(page.locator("dialog img").first(), /village-2\.svg$/);
  });
});
