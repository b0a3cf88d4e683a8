// Shows a map, and walks a marker along the road behind its tallest building.
// ../formats.md says how to run it.
/* global Phaser */
const MAP = new URLSearchParams(location.search).get("map") ?? "out/town/town-1";
const METRES_PER_SECOND = 12;

class City extends Phaser.Scene {
  preload() {
    this.load.json("map", `${MAP}.json`);
    this.load.json("scene", `${MAP}/scene.json`);
    this.load.once("filecomplete-json-scene", (_key, _type, { ground, atlases }) => {
      for (const { image } of ground) this.load.image(image, `${MAP}/${image}`);
      for (const name of atlases) this.load.atlas(name, `${MAP}/${name}.png`, `${MAP}/${name}.json`);
    });
  }

  create() {
    const { ground, atlases, sprites } = this.cache.json.get("scene");
    for (const { image, x, y } of ground) this.add.image(x, y, image).setOrigin(0).setDepth(-Infinity);
    this.sprites = sprites.map(({ atlas, frame, x, y, depth, kind, id }) =>
      this.add.image(x, y, atlases[atlas], frame).setOrigin(0).setDepth(depth).setData({ kind, id }),
    );

    this.map = this.cache.json.get("map");
    this.tower = this.map.buildings.reduce((a, b) => (b.height > a.height ? b : a));
    this.road = this.roadBehind(this.tower);
    this.marker = this.add.rectangle(0, 0, 5, 10, 0xff00ff).setOrigin(0.5, 1);
    this.cameras.main.centerOn(...this.tower.pixel);
    this.tweens.addCounter({
      duration: (1000 * this.road.length) / METRES_PER_SECOND,
      yoyo: true,
      repeat: -1,
      onUpdate: (tween) => this.walk(tween.getValue()),
    });
  }

  // A point in metres as a pixel and a depth.
  project([x, y, z]) {
    const apply = ([a, b, c, d]) => a * x + b * y + c * z + d;
    const { transform } = this.map;
    return { x: apply(transform.x), y: apply(transform.y), depth: apply(transform.depth) };
  }

  // Stands the marker at a share of the way along its road.
  walk(share) {
    const along = (axis) => Phaser.Math.Interpolation.Linear(this.road.world.map((point) => point[axis]), share);
    this.stand([0, 1, 2].map(along));
  }

  stand(point) {
    const { x, y, depth } = this.project(point);
    this.marker.setPosition(x, y).setDepth(depth);
  }

  // The nearest road that runs behind a building and comes out beside it.
  roadBehind(building) {
    const foot = this.project(building.world);
    const aside = (point) => Math.abs(this.project(point).x - foot.x);
    const reach = Math.max(...building.outline[0].map(([x, y]) => aside([x, y, 0])));
    const roads = this.map.roads.filter((road) => road.world.some((point) => aside(point) > reach + 10));
    const gap = ({ x, depth }) => (depth < foot.depth ? 4 * Math.abs(x - foot.x) + foot.depth - depth : Infinity);
    const least = (road) => Math.min(...road.world.map((point) => gap(this.project(point))));
    return roads.reduce((a, b) => (least(b) < least(a) ? b : a));
  }
}

export const game = new Phaser.Game({ scene: City, scale: { mode: Phaser.Scale.RESIZE }, banner: false });
