const POLL_MS = 60;

const viewer = new Viewer(document.body);
const [pane] = viewer.panes;
let shown;

// The status script calls this.
window.showStatus = (status) => {
  if (JSON.stringify(status) === shown) return;
  shown = JSON.stringify(status);
  const { picture, caption, error } = status;
  if (picture) viewer.show(pane, picture, picture);
  pane.querySelector("img").hidden = !picture;
  document.querySelector("#caption").textContent = caption;
  Object.assign(document.querySelector("#error"), { textContent: error, hidden: !error });
};

function poll() {
  const script = document.createElement("script");
  script.src = `${document.body.dataset.status}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(poll, POLL_MS);
  };
  document.head.append(script);
}
poll();
