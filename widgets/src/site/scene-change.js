// Turns one picture of a crowd into the next. The page holds every picture, and this only draws the way between.
import { flight, marksOf } from "./flight.js";

const DURATION = 1100;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * What is in both pictures slides to its new place, as a threshold does. A new arrangement fades in.
 * @param {Record<string, Keyframe>} before
 * @param {Element} scene
 */
function slide(before, scene) {
  const after = slidersOf(scene);
  for (const part of /** @type {NodeListOf<SVGElement>} */ (scene.querySelectorAll("[data-slides]"))) {
    const name = `${part.dataset.slides}`;
    part.animate([before[name] ?? { opacity: 0 }, after[name]], {
      duration: DURATION,
      easing: "ease-in-out",
    });
  }
  if (!(before.threshold && after.threshold))
    scene.querySelector(".setting")?.animate({ opacity: [0.15, 1] }, DURATION / 2);
}

/**
 * @param {Element} scene
 * @returns {Record<string, Keyframe>}
 */
const slidersOf = (scene) =>
  Object.fromEntries(
    [.../** @type {NodeListOf<SVGGraphicsElement>} */ (scene.querySelectorAll("[data-slides]"))].map(
      (part) => {
        const { transform, strokeDashoffset } = getComputedStyle(part);
        // Not every browser counts the attribute in the computed style.
        const written = `translate(${part.transform.baseVal.consolidate()?.matrix.e ?? 0}px)`;
        return [
          part.dataset.slides,
          { transform: transform === "none" ? written : transform, strokeDashoffset },
        ];
      },
    ),
  );

/**
 * @param {HTMLElement} stage
 * @returns {(step: Element) => void}
 */
export function sceneChanger(stage) {
  let scene = /** @type {Element} */ (stage.querySelector(".scene"));
  /** Where the marks are, while they are on their way.
   * @type {import("./flight.js").Mark[] | undefined} */
  let flying;
  let frame = 0;

  /** @param {Element} picture */
  function show(picture) {
    const next = /** @type {Element} */ (picture.cloneNode(true));
    scene.replaceWith(next);
    [scene, flying] = [next, undefined];
  }

  /**
   * Each `yield` waits for the next frame. All that comes before the flight would not fit into one.
   * @param {Element} picture
   */
  function* flyTo(picture) {
    const [before, sliders] = [flying ?? marksOf(scene), slidersOf(scene)];
    yield;
    const marksAt = flight(before, marksOf(picture));
    yield;
    show(picture);
    slide(sliders, scene);
    const { paint, finish } = canvasOver(scene);
    const start = performance.now();
    for (let progress = 0; progress < 1; progress = (performance.now() - start) / DURATION) {
      flying = marksAt(progress);
      paint(flying);
      yield;
    }
    flying = undefined;
    finish();
  }

  return (step) => {
    const picture = /** @type {Element} */ (step.querySelector(":scope > .scene"));
    const isFirst = !stage.parentElement?.querySelector(".current");
    cancelAnimationFrame(frame);
    if (isFirst || stillness.matches) return show(picture);
    const frames = flyTo(picture);
    const advance = () => {
      if (!frames.next().done) frame = requestAnimationFrame(advance);
    };
    frame = requestAnimationFrame(advance);
  };
}

/**
 * A canvas that stands in for the picture's own marks, since a thousand moving elements would be slow.
 * @param {Element} scene
 */
function canvasOver(scene) {
  const picture = /** @type {SVGSVGElement} */ (scene.querySelector("svg"));
  const cases = /** @type {SVGElement} */ (scene.querySelector(".cases"));
  const [box, outer] = [picture, scene].map((each) => each.getBoundingClientRect());
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [box.width, box.height].map((length) => length * devicePixelRatio);
  canvas.style.cssText = `left:${box.left - outer.left}px;top:${box.top - outer.top}px;width:${box.width}px`;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width, height } = picture.viewBox.baseVal;
  context.scale(canvas.width / width, canvas.width / width);
  scene.append(canvas);
  cases.style.visibility = "hidden";
  return {
    /** @param {import("./flight.js").Mark[]} marks */
    paint(marks) {
      context.clearRect(0, 0, width, height);
      let ink = "";
      for (const { x, y, size, roundness, opacity, colour } of marks) {
        // Each colour that is set is parsed, and circles and squares are far quicker than the shapes between.
        if (colour !== ink) context.fillStyle = ink = colour;
        context.globalAlpha = opacity;
        const radius = size / 2;
        if (!roundness) {
          context.fillRect(x - radius, y - radius, size, size);
          continue;
        }
        context.beginPath();
        if (roundness === 1) context.arc(x, y, radius, 0, 2 * Math.PI);
        else context.roundRect(x - radius, y - radius, size, size, roundness * radius);
        context.fill();
      }
    },
    finish() {
      canvas.remove();
      cases.style.visibility = "";
    },
  };
}
