"""A 1280×720 slide with a title and one widget, and what the room sees of it."""

WIDTH, HEIGHT = 1280, 720
MAIN_TYPE, SMALLEST_TYPE = 16, 14

# All in the slide's own pixels, whatever the deck scales it by.
_MEASURE = """async (widget) => {
    await document.fonts.ready;
    // Slow intervals arrive after the values.
    for (let before; before !== widget.shadowRoot.innerHTML; ) {
      before = widget.shadowRoot.innerHTML;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      await new Promise((done) => requestIdleCallback(done));
    }
    const scale = window.Reveal?.getScale() ?? 1;
    const slide = document.querySelector(".reveal .slides")?.getBoundingClientRect() ?? { top: -scrollY };
    const frame = widget.shadowRoot.querySelector(".frame").getBoundingClientRect();
    const within = (root) => [...root.querySelectorAll("*")]
      .filter((el) => el.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .filter((el) => !isForScreenReaders(el))
      .flatMap((el) => [el, ...(el.shadowRoot ? within(el.shadowRoot) : [])]);
    const isForScreenReaders = (el) => !!el && (getComputedStyle(el).clipPath === "inset(50%)"
      || el.matches(".bar") || isForScreenReaders(el.parentElement));
    const sizeOf = (el, pseudo) => {
      const { a, b } = el.getScreenCTM?.() ?? { a: scale, b: 0 };
      return (parseFloat(getComputedStyle(el, pseudo).fontSize) * Math.hypot(a, b)) / scale;
    };

    const parts = within(widget.shadowRoot);
    const [sizes, lines] = [[], []];
    for (const el of parts) {
      if (el.matches("select, textarea, input:not([type=range], [type=checkbox], [type=radio])")) {
        sizes.push([sizeOf(el), el.value]);
        lines.push({ el, text: el.value, box: el.getBoundingClientRect() });
        continue;
      }
      if (/\\p{L}/u.test(getComputedStyle(el, "::before").content.replace(/^(none|normal)$/, "")))
        sizes.push([sizeOf(el, "::before"), el.ariaLabel]);
      for (const node of el.childNodes) {
        if (!(node instanceof Text && node.data.trim() && sizeOf(el))) continue;
        sizes.push([sizeOf(el), node.data]);
        const range = new Range();
        range.selectNode(node);
        for (const box of range.getClientRects()) lines.push({ el, text: node.data, box });
      }
    }
    // A line's box is taller than its letters, so neighbours may share a little.
    const overlap = ({ box: a }, { box: b }) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * scale &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 7 * scale;
    const scrolls = (el) => /auto|scroll|hidden/.test(getComputedStyle(el).overflow) &&
      el.textContent && !el.matches("select, textarea") &&
      (el.scrollHeight > el.clientHeight + 1 || el.scrollWidth > el.clientWidth + 1);
    const [smallest, smallestText] = sizes.sort(([a], [b]) => a - b)[0];
    return {
      bottom: Math.round((frame.bottom - slide.top) / scale),
      main: parseFloat(getComputedStyle(widget.shadowRoot.querySelector(".body")).fontSize),
      smallest: Math.round(10 * smallest) / 10,
      smallestText,
      clipped: [
        ...parts.filter(scrolls).map((el) => el.textContent.slice(0, 40)),
        ...lines
          .filter(({ box }) => box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom)
          .map(({ text }) => text),
      ],
      overlapping: lines.flatMap((a, i) =>
        lines.slice(0, i).filter((b) => a.el !== b.el && overlap(a, b)).map((b) => [a.text, b.text])),
    };
}"""


def seen_on_slide(widget):
    """Its bottom edge, its main and smallest type, and any text that is clipped or lies on other text."""
    return widget.evaluate(_MEASURE)


def faults_on_slide(widget):
    """Each thing that keeps the back row from reading all of it."""
    seen = seen_on_slide(widget)
    checks = {
        f"it ends at {seen['bottom']}px": seen["bottom"] > HEIGHT,
        f"its main type is {seen['main']:g}px": seen["main"] < MAIN_TYPE,
        f"{seen['smallestText']!r} is {seen['smallest']:g}px": seen["smallest"] < SMALLEST_TYPE,
        f"{seen['clipped']} is clipped": seen["clipped"],
        f"{seen['overlapping']} overlap": seen["overlapping"],
    }
    return [fault for fault, is_found in checks.items() if is_found]
