const form = document.querySelector("#maps form");
const { view, wipe, left, right } = form.elements;
const viewers = [...document.querySelectorAll(".viewer")].map((element) => new Viewer(element));

function follow() {
  for (const viewer of viewers) {
    for (const pane of viewer.panes) {
      const views = pane.querySelector("img")?.dataset.views.split(",");
      if (views) viewer.show(pane, views[view.value].split(" "));
    }
    const pair = [left, right].map((choice) => viewer.panes[choice.selectedIndex]);
    viewer.wipe(...(wipe.checked ? pair : []));
  }
}

form.addEventListener("change", ({ target }) => {
  if (target === left || target === right) wipe.checked = true;
  follow();
});
follow();
