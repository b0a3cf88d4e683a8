const MOST_ZOOM = 128;
const ZOOM_STEP = 1.5;
const ZOOM_PER_WHEEL_PX = 0.002;
const PAN_STEP = 0.12;
// A gesture counts as over after this long.
const REST_MS = 200;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

let scrolledAt = -Infinity;
addEventListener("scroll", (event) => (scrolledAt = event.timeStamp));

// Panes that pan and zoom together. Places are shares of a pane, so they suit any size.
class Viewer {
  scale = 1;
  x = 0;
  y = 0;
  #pictures = new Map();
  #widths = new Map();
  #pointers = new Map();
  #rest;

  constructor(element) {
    this.element = element;
    this.panes = [...element.querySelectorAll(".pane")];
    for (const pane of this.panes) this.#listen(pane);
    for (const button of element.querySelectorAll("[data-key]")) {
      button.addEventListener("click", () => this.#press(button.dataset.key));
    }
    this.#addSlider();
    new ResizeObserver(() => this.#sharpen()).observe(this.panes[0].parentNode);
  }

  // `sources` are one picture, from its quickest file to its sharpest. Each stands in until it
  // would be enlarged, because a browser takes long over a city's vectors.
  show(pane, sources) {
    this.#pictures.set(pane, sources);
    this.#sharpen();
  }

  // Stacks two panes under the slider, or, given none, sets all side by side again.
  wipe(left, right) {
    this.element.classList.toggle("wiping", Boolean(left));
    for (const pane of this.panes) {
      pane.hidden = Boolean(left) && pane !== left && pane !== right;
      pane.classList.toggle("right", pane === right && left !== right);
    }
    this.#sharpen();
  }

  #addSlider() {
    const slider = document.createElement("input");
    Object.assign(slider, { type: "range", className: "wipe", ariaLabel: "Wipe" });
    const follow = () => this.element.style.setProperty("--wipe", `${slider.value}%`);
    slider.addEventListener("input", follow);
    this.panes[0].parentNode.append(slider);
    follow();
  }

  #listen(pane) {
    const place = ({ clientX, clientY }) => {
      const { left, top, width, height } = pane.getBoundingClientRect();
      return { x: (clientX - left) / width, y: (clientY - top) / height };
    };
    pane.addEventListener("wheel", (event) => this.#wheel(event, place(event)), { passive: false });
    pane.addEventListener("dblclick", (event) => this.#zoom(ZOOM_STEP ** 2, place(event)));
    pane.addEventListener("keydown", (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && this.#press(event.key)) event.preventDefault();
    });
    pane.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pane.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, place(event));
    });
    pane.addEventListener("pointermove", (event) => this.#drag(event.pointerId, place(event)));
    pane.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
  }

  #wheel(event, at) {
    // The page keeps the wheel while it is scrolling, and when there is nothing to zoom out of.
    const isScrolling = event.timeStamp - scrolledAt < REST_MS;
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const isSpent = this.scale === 1 && event.deltaY > 0;
    if (!event.ctrlKey && (isScrolling || isSideways || isSpent)) return;
    event.preventDefault();
    this.#zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX), at);
  }

  // One pointer pans, and two pinch.
  #drag(id, to) {
    const from = this.#pointers.get(id);
    if (!from) return;
    this.#pointers.set(id, to);
    const other = [...this.#pointers.values()].find((each) => each !== to);
    if (!other) return this.#pan(to.x - from.x, to.y - from.y);
    const reach = ({ x, y }) => Math.hypot(x - other.x, y - other.y) || Number.EPSILON;
    this.#zoom(reach(to) / reach(from), other);
  }

  // Whether the key is one of the viewer's.
  #press(key) {
    const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[key];
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key];
    if (zoom !== undefined) this.#zoom(zoom, { x: 0.5, y: 0.5 });
    else if (pan && this.scale > 1) this.#pan(pan[0] * PAN_STEP, pan[1] * PAN_STEP);
    else return false;
    return true;
  }

  #zoom(factor, at) {
    const scale = clamp(this.scale * factor, 1, MOST_ZOOM);
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.#pan((at.x - this.x) * shrink, (at.y - this.y) * shrink);
  }

  #pan(right, down) {
    this.x = clamp(this.x + right, 1 - this.scale, 0);
    this.y = clamp(this.y + down, 1 - this.scale, 0);
    const transform = `translate(${this.x * 100}%, ${this.y * 100}%) scale(${this.scale})`;
    for (const image of this.element.querySelectorAll(".pane img")) image.style.transform = transform;
    this.element.classList.toggle("zoomed", this.scale > 1);
    // While it moves, the browser stretches what it has drawn. At rest it draws the vectors anew.
    this.element.classList.add("moving");
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.element.classList.remove("moving");
      this.#sharpen();
    }, REST_MS);
  }

  #sharpen() {
    for (const [pane, sources] of this.#pictures) {
      const image = pane.querySelector("img");
      if (image.complete && image.src) this.#widths.set(image.getAttribute("src"), image.naturalWidth);
      const needed = pane.clientWidth * this.scale * devicePixelRatio;
      const source = sources.find((each) => !(this.#widths.get(each) < needed)) ?? sources.at(-1);
      // The wait lets the browser paint this file before it starts on the next.
      image.onload = image.onerror = () => setTimeout(() => this.#sharpen(), REST_MS);
      if (image.getAttribute("src") !== source) image.src = source;
    }
  }
}
