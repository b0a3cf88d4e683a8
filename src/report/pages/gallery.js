const dialog = document.querySelector("dialog");
const other = document.querySelector("#other");
const viewer = new Viewer(dialog);
const cards = [...document.querySelectorAll(".card")];
let current = 0;
// The other presets' maps of the current seed.
let twins = [];

function put(pane, card) {
  pane.querySelector("img").alt = card.ariaLabel;
  viewer.show(pane, card.dataset.sources.split(" "));
}

function followWipe() {
  const [left, right] = viewer.panes;
  const twin = twins[other.selectedIndex - 1];
  if (twin) put(right, twin);
  viewer.wipe(...(twin ? [left, right] : []));
  right.hidden = !twin;
}

function showCard(index) {
  current = (index + cards.length) % cards.length;
  const card = cards[current];
  put(viewer.panes[0], card);
  document.querySelector("#caption").textContent = card.ariaLabel;

  const chosen = other.value;
  twins = cards.filter((each) => each !== card && each.dataset.seed === card.dataset.seed);
  const names = twins.map((twin) => twin.closest("section").querySelector("h2").textContent);
  const options = names.map((name) => new Option(name, name, false, name === chosen));
  other.replaceChildren(new Option("nothing", ""), ...options);
  other.parentNode.hidden = twins.length === 0;
  followWipe();
}

cards.forEach((card, index) => {
  card.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dialog.showModal();
    showCard(index);
  });
});
other.addEventListener("change", followWipe);
document.querySelector("#previous").addEventListener("click", () => showCard(current - 1));
document.querySelector("#next").addEventListener("click", () => showCard(current + 1));
dialog.addEventListener("close", () => cards[current].focus());
dialog.addEventListener("keydown", (event) => {
  // The arrows pan a zoomed map, and otherwise turn the page.
  const step = { PageUp: -1, ArrowLeft: -1, PageDown: 1, ArrowRight: 1 }[event.key];
  if (step && !event.defaultPrevented && !event.target.matches("input, select")) showCard(current + step);
});

// A map without a thumbnail is drawn small from its SVG. That is slow and takes much memory, so
// it is done for one map at a time, only in sight, and the SVG is then let go.
const inSight = new Set();
let isDrawing = false;

async function drawThumbnails() {
  if (isDrawing) return;
  isDrawing = true;
  for (const canvas of inSight) {
    observer.unobserve(canvas);
    inSight.delete(canvas);
    const image = Object.assign(new Image(), { src: canvas.parentNode.href });
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
    if (!image.naturalWidth) continue;
    canvas.height = (canvas.width * image.naturalHeight) / image.naturalWidth;
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  isDrawing = false;
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
  drawThumbnails();
});
for (const canvas of document.querySelectorAll(".card canvas")) observer.observe(canvas);
