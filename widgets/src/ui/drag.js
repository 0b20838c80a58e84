import { set } from "./dom.js";

/**
 * Report presses and drags in the drawing's own units. A finger that moves up or down scrolls the page, so a
 * touch counts only once it is a tap or a sideways drag, unless it began on a mark of class "handle".
 * @param {SVGSVGElement} node
 * @param {(point: { x: number, y: number }) => void} report
 */
export function followDrags(node, report) {
  /** @type {PointerEvent | undefined} */
  let start;
  let isHeld = false;
  /** @param {PointerEvent} event */
  function send({ clientX, clientY }) {
    // Unlike getScreenCTM in some browsers, the box takes in a slide deck's CSS scaling.
    const box = node.getBoundingClientRect();
    const { width, height } = node.viewBox.baseVal;
    report({ x: ((clientX - box.x) * width) / box.width, y: ((clientY - box.y) * height) / box.height });
  }
  node.classList.add("draggable");
  node.addEventListener("touchmove", (event) => isHeld && event.preventDefault(), { passive: false });
  set(node, {
    onpointerdown(event) {
      if (event.button) return;
      start = event;
      isHeld = event.pointerType !== "touch" || event.target.matches(".handle");
      node.setPointerCapture(event.pointerId);
      if (isHeld) send(event);
    },
    onpointermove(event) {
      if (!start) return;
      isHeld ||= Math.abs(event.clientX - start.clientX) > 6 + Math.abs(event.clientY - start.clientY);
      if (isHeld) send(event);
    },
    onpointerup: (event) => start && !isHeld && send(event),
    onlostpointercapture() {
      [start, isHeld] = [undefined, false];
    },
  });
}
