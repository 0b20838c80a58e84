// Runs at the end of a page that holds one widget and nothing else.
import "./late-words.js";
import { follow } from "./follow.js";
import { keep, kept } from "./tab-storage.js";

const page = document.documentElement;
page.classList.toggle("framed", parent !== window);

const widget = /** @type {import("./follow.js").Widget} */ (document.querySelector("[data-opens-links]"));
customElements.whenDefined(widget.localName).then(() => {
  const [address, isNew] = [location.href, !history.state];
  follow(widget);
  // A round is homework, so it outlasts a reload of the page that frames it. Notebooks' frames all have one address.
  if (parent === window || !widget.state.round || !isNew || address === "about:srcdoc") return;
  if (kept(address)) widget.resume(JSON.parse(kept(address)));
  widget.history.forget();
  for (const type of ["fourfold-change", "fourfold-answer", "input", "click"])
    widget.addEventListener(type, () => keep(address, JSON.stringify(widget.memory)));
});

// In a notebook, the frame is ours to size.
const frame = location.href === "about:srcdoc" && frameElement;
if (frame) new ResizeObserver(() => frame.setAttribute("height", `${page.offsetHeight + 1}`)).observe(page);
