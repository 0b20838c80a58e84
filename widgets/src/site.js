// What the site's own pages add to the widgets: late loading, "Try this" links, share links and search by name.

import { putNamedPagesFirst } from "./site/named-results.js";

/** @typedef {import("./ui/widget.js").Widget<any>} Widget */

const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const requested = new Set();

/**
 * Load the script that a widget needs, once.
 * @param {Element} element
 */
async function start(element) {
  const file = element.getAttribute("data-script");
  if (!customElements.get(element.localName) && !requested.has(file)) {
    requested.add(file);
    const script = document.createElement("script");
    script.src = `${assets}${file}`;
    script.dataset.site = new URL("..", assets).href;
    document.head.append(script);
  }
  await customElements.whenDefined(element.localName);
  return /** @type {Widget} */ (element);
}

const nearViewport = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) start(target);
  },
  { rootMargin: "600px" },
);
for (const widget of document.querySelectorAll("[data-script]")) nearViewport.observe(widget);

for (const link of document.querySelectorAll("a[data-try]")) {
  link.addEventListener("click", async (event) => {
    const element = document.querySelector(`${link.getAttribute("href")}`);
    if (!element) return;
    event.preventDefault();
    (await start(element)).open(`${link.getAttribute("data-try")}`);
    element.scrollIntoView({ block: "nearest" });
  });
}

async function openSharedState() {
  const element = document.querySelector("[data-opens-links]");
  const fragment = location.hash.slice(1);
  if (element && fragment && !document.getElementById(fragment)) (await start(element)).open(fragment);
}
addEventListener("hashchange", openSharedState);
openSharedState();

// The theme leaves its search dialog without a name.
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
putNamedPagesFirst(assets);

// The theme wraps each table in a box that scrolls, which the keyboard must be able to scroll too.
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});
addEventListener("load", () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap")) overflow.observe(box);
});
