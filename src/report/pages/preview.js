const POLL_MS = 60;

const viewer = new Viewer(document.body);
const [pane] = viewer.panes;
let shown;

// The status script calls this.
window.showStatus = (status) => {
  if (JSON.stringify(status) === shown) return;
  shown = JSON.stringify(status);
  const { sources, caption, error } = status;
  if (sources.length > 0) viewer.show(pane, sources);
  pane.querySelector("img").hidden = sources.length === 0;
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
