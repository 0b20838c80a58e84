// The theme's search scores words one by one, so it cannot tell "hit" from "hit rate", or LR+ from LR−.
// This puts the pages that go by the typed name above its results.

import { html } from "../dom.js";
import { pagesNamed } from "./names.js";

/** Enter opens the result with the highest score. */
const TOP_SCORE = 1e15;

/** @param {URL} assets */
export function putNamedPagesFirst(assets) {
  const input = /** @type {HTMLInputElement | null} */ (document.querySelector(".md-search__input"));
  const list = document.querySelector(".md-search-result__list");
  if (!input || !list) return;

  /** @param {string} path */
  const address = (path) => new URL(`../${path}`, assets).href;

  /** @type {(found: ReturnType<typeof pagesNamed>[number], rank: number) => HTMLElement} */
  const result = ({ page, name }, rank) =>
    html(
      "li",
      { class: "md-search-result__item named" },
      html(
        "a",
        { class: "md-search-result__link", href: address(page.path), tabindex: "-1" },
        html(
          "article",
          { class: "md-search-result__article md-typeset", "data-md-score": `${TOP_SCORE - rank}` },
          html("div", { class: "md-search-result__icon md-icon" }),
          html(
            "h1",
            {},
            page.names[0],
            html("small", {}, name === page.names[0] ? "" : ` also called ${name}`),
          ),
          html("p", {}, page.summary),
        ),
      ),
    );

  const arrange = () => {
    const found = pagesNamed(globalThis.FOURFOLD_NAMES ?? [], input.value);
    const addresses = found.map(({ page }) => address(page.path));
    for (const item of [...list.children]) {
      if (item.matches(".named") || addresses.includes(`${item.querySelector("a")?.href}`)) item.remove();
    }
    list.prepend(...found.map(result));
    changes.takeRecords();
  };
  const changes = new MutationObserver(arrange);
  changes.observe(list, { childList: true });
  input.addEventListener("input", arrange);
  input.addEventListener(
    "focus",
    () => document.head.append(html("script", { src: `${assets}names.js`, onload: arrange })),
    { once: true },
  );
}
