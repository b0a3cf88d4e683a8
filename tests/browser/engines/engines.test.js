// Loads the game formats in the programs that they are for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import validator from "gltf-validator";
import { HOSTILE, folder, write } from "../support.js";
import { assertMatches, build, decoded, percentOff, picture, read, visit } from "./support.js";

const ALL = "png,geojson,json,tiled,glb";
write(`a:${HOSTILE}.toml`, "map.size = [44, 30]\ncities.size = 400");
const maps = {
  flat: build("flat", "town", ALL, ["terrain.relief=0", "render.tile_px=48"]),
  hilly: build("hilly", "town", ALL, ["terrain.relief=1", "render.tile_px=48"]),
  "turned, labelled and oddly named": build("odd", `a:${HOSTILE}.toml`, ALL, [
    "render.rotation=90",
    "render.labels=true",
    "render.theme=night",
    "render.width=2311",
  ]),
};
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe", env: { ...process.env, QT_QPA_PLATFORM: "offscreen" } });

for (const [name, map] of Object.entries(maps)) {
  const { buildings } = JSON.parse(read(`${map}.json`));

  for (const extension of ["tmx", "tmj"]) {
    test(`Tiled draws the ${name} map's ${extension} like its PNG`, (t) => {
      run("tmxrasterizer", `${map}.${extension}`, "tiled.png");
      assertMatches(t, picture("tiled.png"), picture(`${map}.png`));
    });
  }

  test(`the ${name} map's GLB is valid`, async () => {
    const { issues } = await validator.validateBytes(new Uint8Array(read(`${map}.glb`)), { maxIssues: 0 });
    assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0], JSON.stringify(issues.messages.slice(0, 9)));
  });

  test(`ogrinfo finds the ${name} map's buildings`, () => {
    const summary = run("ogrinfo", "-ro", "-al", "-so", "-where", "kind = 'building'", `${map}.geojson`);
    assert.match(summary, new RegExp(`Feature Count: ${buildings.length}\n`));
  });
}

// Stops the example's clock, and gives the page `city`, and `shoot` to draw one frame.
async function takeOver(page) {
  await page.evaluate(async () => (window.game = (await import("/main.js")).game));
  await page.waitForFunction(() => window.game.scene.scenes[0]?.marker?.x, null, { timeout: 120_000 });
  await page.evaluate(() => {
    const { game } = window;
    window.city = game.scene.scenes[0];
    window.city.tweens.killAll();
    game.loop.stop();
    window.shoot = () => (game.step(0, 0), game.canvas.toDataURL());
  });
}

test("the Phaser example shows the PNG", (t) => {
  const png = picture(`${maps.hilly}.png`);
  return visit(`index.html?map=${maps.hilly}`, png, async (page) => {
    await takeOver(page);
    const shot = await page.evaluate(() => {
      window.city.marker.setVisible(false);
      window.city.cameras.main.setScroll(0, 0);
      return window.shoot();
    });
    assertMatches(t, decoded(shot, "phaser"), png);
  });
});

test("its marker walks behind the tower, and stands before it", (t) =>
  visit(`index.html?map=${maps.hilly}`, { width: 320, height: 240 }, async (page) => {
    await takeOver(page);
    const isMarker = (data, at) => data[at] > 240 && data[at + 1] < 16 && data[at + 2] > 240;
    const seen = (shot, name) => decoded(shot, name).data.filter((_, at, data) => at % 4 === 0 && isMarker(data, at)).length;
    const { walk, bare, front } = await page.evaluate(() => {
      const { city } = window;
      const shoot = () => (city.cameras.main.centerOn(Math.round(city.marker.x), Math.round(city.marker.y)), window.shoot());
      const stroll = () => Array.from({ length: 13 }, (_, step) => (city.walk(step / 12), shoot()));
      const isTower = ({ data }) => data.get("kind") === "building" && data.get("id") === city.tower.id;
      city.sprites.forEach((sprite) => sprite.setVisible(false));
      const bare = stroll();
      city.sprites.filter(isTower).forEach((sprite) => sprite.setVisible(true));
      const walk = stroll();
      // Two metres out from the nearest corner, where its head covers the wall.
      const corners = city.tower.outline[0].map((corner) => [...corner, city.tower.world[2]]);
      const [x, y, z] = corners.reduce((a, b) => (city.project(b).depth > city.project(a).depth ? b : a));
      const [east, north] = city.map.transform.depth.map(Math.sign);
      city.stand([x + east * Math.SQRT2, y + north * Math.SQRT2, z]);
      return { walk, bare, front: shoot() };
    });
    const counts = walk.map((shot, step) => seen(shot, `phaser-walk-${step}`));
    const whole = Math.min(...bare.map((shot) => seen(shot)));
    t.diagnostic(`the marker has ${whole} pixels or more, and along the road shows ${counts}`);
    assert.ok(whole > 30 && seen(front, "phaser-front") >= whole);
    assert.ok(counts.includes(0) && counts.some((count) => count >= whole));
  }));

test("Phaser reads the Tiled JSON, and its tile layers agree with the map", () =>
  visit("engines/blank.html", { width: 64, height: 64 }, async (page) => {
    await page.addScriptTag({ url: "/node_modules/phaser/dist/phaser.min.js" });
    const found = await page.evaluate(
      (path) =>
        new Promise((resolve) => {
          const scene = {
            preload() {
              this.load.tilemapTiledJSON("map", `/${path}.tmj`);
            },
            create() {
              const map = this.make.tilemap({ key: "map" });
              const values = (name) => map.getLayer(name).data.map((row) => row.map((tile) => tile.properties[name]));
              resolve({ uses: values("land_use"), walkable: values("walkable"), sprites: map.getObjectLayer("sprites").objects.length });
            },
          };
          new window.Phaser.Game({ type: window.Phaser.CANVAS, scene, banner: false, audio: { noAudio: true } });
        }),
      maps.flat,
    );
    // Unturned, Tiled's first row is the northernmost.
    const { land_use, land_uses, walkable } = JSON.parse(read(`${maps.flat}.json`));
    assert.deepEqual(found.uses, land_use.toReversed().map((row) => row.map((use) => land_uses[use])));
    assert.deepEqual(found.walkable, walkable.toReversed().map((row) => row.map(Boolean)));
    assert.equal(found.sprites, JSON.parse(read(`${maps.flat}/scene.json`)).sprites.length);
  }));

test("Pixi reads the atlases, and shows the PNG", (t) =>
  visit("engines/blank.html", { width: 64, height: 64 }, async (page) => {
    const shot = await page.evaluate(async (path) => {
      const { Application, Assets, Sprite } = await import("/node_modules/pixi.js/dist/pixi.min.mjs");
      Assets.setPreferences({ preferWorkers: false });
      const { picture_px: [width, height], ground, atlases, sprites } = await Assets.load(`/${path}/scene.json`);
      const app = new Application();
      await app.init({ width, height, autoStart: false, preference: "webgl" });
      await Assets.load(atlases.map((name) => `/${path}/${name}.json`));
      for (const { image, x, y } of ground) app.stage.addChild(new Sprite({ texture: await Assets.load(`/${path}/${image}`), x, y }));
      for (const { frame, x, y } of sprites) app.stage.addChild(Sprite.from(frame)).position.set(x, y);
      app.render();
      return app.canvas.toDataURL();
    }, maps.flat);
    assertMatches(t, decoded(shot, "pixi"), picture(`${maps.flat}.png`));
  }));

test("three.js finds the GLB's ids, and its camera sees what the PNG shows", (t) =>
  visit("engines/blank.html", { width: 64, height: 64 }, async (page) => {
    const [png, { buildings }] = [picture(`${maps.hilly}.png`), JSON.parse(read(`${maps.hilly}.json`))];
    const { shot, found } = await page.evaluate(
      async ({ path, width, height, background, buildings }) => {
        const THREE = await import("three");
        const { GLTFLoader } = await import("/node_modules/three/examples/jsm/loaders/GLTFLoader.js");
        const { scene, cameras: [camera] } = await new GLTFLoader().loadAsync(`/${path}.glb`);
        const renderer = new THREE.WebGLRenderer();
        renderer.setSize(width, height);
        renderer.setClearColor(`rgb(${background})`);
        scene.add(new THREE.AmbientLight(0xffffff, 1.5));
        renderer.render(scene, camera);
        const found = scene.getObjectByName("buildings").children.map(({ userData: { id, type } }) => {
          const [east, north, up] = buildings[id].world;
          const { x, y } = new THREE.Vector3(east, up, -north).project(camera);
          return { type, pixel: [((1 + x) * width) / 2, ((1 - y) * height) / 2] };
        });
        return { shot: renderer.domElement.toDataURL(), found };
      },
      { path: maps.hilly, width: png.width, height: png.height, background: png.data.subarray(0, 3).join(), buildings },
    );
    assert.deepEqual(found.map(({ type }) => type), buildings.map(({ type }) => type));
    assert.ok(found.every(({ pixel }, id) => pixel.every((value, axis) => Math.abs(value - buildings[id].pixel[axis]) < 0.1)));
    // Its light is not ours, and it casts no shadows, so only a gross difference counts.
    const off = percentOff(decoded(shot, "three"), png, 64);
    t.diagnostic(`${off.toFixed(2)}% of pixels are off by more than 64`);
    assert.ok(off < 5);
  }));
