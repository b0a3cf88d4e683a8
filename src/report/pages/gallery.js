const dialog = document.querySelector("dialog");
const other = document.querySelector("#other");
const viewer = new Viewer(dialog);
const cards = [...document.querySelectorAll(".card")];
let current = 0;
// The other presets' maps of the current seed.
let twins = [];

function put(pane, card) {
  const image = card.querySelector("img");
  pane.querySelector("img").alt = image.alt;
  viewer.show(pane, image.getAttribute("src"), card.getAttribute("href"));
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
  document.querySelector("#caption").textContent = card.querySelector("img").alt;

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
