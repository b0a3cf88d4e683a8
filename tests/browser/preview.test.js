import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { ISOBURG, drive, folder, screenshot, shows, transforms, write } from "./support.js";

test("an open page follows saves, and keeps its picture and zoom through a broken one", async (context) => {
  write("mine.toml", "description = 'first'");
  const watch = spawn(ISOBURG, ["watch", "mine.toml"], { cwd: folder });
  context.after(() => watch.kill());
  for (let said = ""; !said.includes("Drawn"); ) said += await once(watch.stderr, "data");

  // A poll may fall in the instant when the status is being replaced.
  await drive("out/preview/index.html", { tolerated: /status\.js/ }, async (page) => {
    const image = page.locator("img");
    await shows(image, /preview\.png/);
    await page.getByLabel("Zoom in").click();
    await shows(image, /preview\.svg/);
    const first = await image.getAttribute("src");

    write("mine.toml", "description = '<b>second</b>'\nterrain.forest = 0.9");
    await page.getByText("<b>second</b>").waitFor();
    await shows(image, /preview\.svg/);
    const second = await image.getAttribute("src");
    assert.notEqual(second, first);

    write("mine.toml", "terrain.forrest = 0.9");
    await page.getByRole("alert").getByText("did you mean `forest`?").waitFor();
    assert.equal(await image.getAttribute("src"), second);
    assert.match((await transforms(image))[0], /scale\(1\.5\)/);
    await screenshot(page, "preview");
  });
});
