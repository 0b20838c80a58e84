import { byCell, CELLS, COLUMNS, ROWS, total } from "../core/counts.js";
import { cellName } from "../core/facts.js";
import { cellsAsShown, isTurned } from "../core/layout.js";
import { html, set } from "../ui/dom.js";
import { GLIDE_MS, mayGlide, prefersStillness } from "../ui/motion.js";

/** @typedef {import("../core/counts.js").Cell} Cell */

/** A ball keeps its truth and changes its prediction, so it moves to the other cell of its class.
 * @type {Record<Cell, Cell>} */
export const ACROSS = { tp: "fn", fn: "tp", fp: "tn", tn: "fp" };

/** The bins are the predictions: side by side, or one above the other. Two arrows cross, and the other two pick. */
const SIDE_BY_SIDE = /** @type {const} */ ({
  axis: "x",
  length: "width",
  crossing: ["ArrowLeft", "ArrowRight"],
  picking: ["ArrowUp", "ArrowDown"],
});
const STACKED = /** @type {const} */ ({
  axis: "y",
  length: "height",
  crossing: ["ArrowUp", "ArrowDown"],
  picking: ["ArrowLeft", "ArrowRight"],
});

const TAP_PIXELS = 6;
/** A ball in the reader's hand lands quickly, so that the next can follow. */
const DROP_MS = 180;

/**
 * The balls in the four cells, and the ways to move one: drag, tap or keys.
 * @param {import("../ui/speaker.js").Say} say
 * @param {(from: Cell) => void} move Asks for one ball to cross from a cell.
 */
export function balls(say, move) {
  const { axis, length, crossing, picking } = isTurned(say.dialect) ? STACKED : SIDE_BY_SIDE;
  /** @type {readonly string[]} */
  const [previous, next] = picking;
  const trays = byCell((cell) =>
    html("div", { class: `tray tray-${cell}`, role: "group", "aria-label": say(cellName(cell)) }),
  );
  /** The ball that the reader is moving.
   * @type {HTMLElement | undefined} */
  let held;
  /** The one ball that the Tab key reaches.
   * @type {HTMLElement | undefined} */
  let current;
  /** Whether the latest press became a drag. The click that ends a drag is no tap. */
  let isDragged = false;
  /** A double click is one move. Quick taps of a finger are how many balls get moved. */
  let isMouse = false;

  /** @param {Cell} cell */
  const ballsIn = (cell) => /** @type {HTMLElement[]} */ ([...trays[cell].children]);
  /** @param {Element} ball */
  const cellOf = (ball) => CELLS.find((cell) => trays[cell] === ball.parentNode) ?? "tp";
  /** @param {Element} ball */
  const isFlagged = (ball) => COLUMNS[0].includes(cellOf(ball));
  /** Slide decks scale the page, so a pixel of the screen is not always a pixel of the ball. */
  const zoomOfPage = () => trays.tp.getBoundingClientRect().width / trays.tp.offsetWidth;

  /** @param {HTMLElement} ball */
  function makeCurrent(ball) {
    if (current) current.tabIndex = -1;
    current = set(ball, { tabindex: 0 });
  }

  /** @param {HTMLElement} ball */
  function cross(ball) {
    held = ball;
    move(cellOf(ball));
    held = undefined;
    ball.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} ball
   * @param {KeyboardEvent} event
   */
  function onKey(ball, event) {
    const all = cellsAsShown(say.dialect).flatMap(ballsIn);
    const step = { [previous]: -1, [next]: 1, PageUp: -10, PageDown: 10 }[event.key];
    if (step) all.at((all.indexOf(ball) + step) % all.length)?.focus();
    else if (!/^Arrow/.test(event.key)) return;
    else if (event.key === crossing[isFlagged(ball) ? 1 : 0]) cross(ball);
    event.preventDefault();
  }

  /**
   * @param {HTMLElement} ball
   * @param {PointerEvent} down
   */
  function onPress(ball, down) {
    if (down.button) return;
    const zoom = zoomOfPage();
    [isDragged, isMouse] = [false, down.pointerType === "mouse"];
    ball.setPointerCapture(down.pointerId);
    ball.onpointermove = ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      isDragged ||= Math.hypot(x, y) > TAP_PIXELS;
      ball.style.translate = `${x / zoom}px ${y / zoom}px`;
    };
    ball.onpointerup = ball.onpointercancel = (up) => {
      const [first, second] = ROWS[0].map((cell) =>
        (trays[cell].closest("td") ?? trays[cell]).getBoundingClientRect(),
      );
      const endsFlagged = 2 * up[axis] < first[axis] + first[length] + second[axis];
      if (up.type === "pointerup" && isDragged && endsFlagged !== isFlagged(ball)) cross(ball);
      ball.onpointermove = ball.onpointerup = ball.onpointercancel = null;
      ball.style.translate = "";
    };
  }

  function newBall() {
    /** @type {HTMLElement} */
    const ball = html("button", {
      type: "button",
      class: "ball",
      tabindex: -1,
      onfocus: () => makeCurrent(ball),
      onkeydown: (event) => onKey(ball, event),
      onpointerdown: (event) => onPress(ball, event),
      // A click with no count comes from Enter, Space or a screen reader.
      onclick: ({ detail }) => (!detail || !(isDragged || (isMouse && detail === 2))) && cross(ball),
    });
    return ball;
  }

  /**
   * Take a ball out of a cell: the one in the reader's hand, whose gap the last ball fills, or else the last.
   * @param {Cell} cell
   */
  function take(cell) {
    const last = /** @type {HTMLElement} */ (trays[cell].lastElementChild);
    const ball = held?.parentNode === trays[cell] ? held : last;
    if (ball !== last) ball.after(last);
    ball.remove();
    return ball;
  }

  /** @param {(readonly [ball: HTMLElement, from: DOMRect])[]} flights */
  function fly(flights) {
    if (held) held.style.translate = "";
    const zoom = zoomOfPage();
    // Every ball is measured before any takes off, so that the page is laid out once.
    const ends = flights.map(([ball]) => ball.getBoundingClientRect());
    for (const [i, [ball, from]] of flights.entries()) {
      const [x, y] = [(from.x - ends[i].x) / zoom, (from.y - ends[i].y) / zoom];
      if (!x && !y) continue;
      ball.animate(
        { translate: [`${x}px ${y}px`, "0 0"], pointerEvents: ["none", "none"] },
        held ? { duration: DROP_MS, easing: "ease-out" } : { duration: GLIDE_MS, easing: "ease-in-out" },
      );
    }
  }

  return {
    trays,
    /**
     * @param {import("../core/counts.js").Counts} counts
     * @returns {() => void} Sets off the balls that have moved. It lays the page out, so call it after all other changes.
     */
    show(counts) {
      const mayFly = held ? !prefersStillness() : mayGlide();
      const leaving = held ? [held] : CELLS.flatMap((cell) => ballsIn(cell).slice(counts[cell]));
      const flights = mayFly
        ? leaving.map((ball) => /** @type {const} */ ([ball, ball.getBoundingClientRect()]))
        : [];
      for (const row of ROWS) {
        const loose = [];
        for (const cell of row) while (trays[cell].childElementCount > counts[cell]) loose.push(take(cell));
        for (const cell of row) {
          const label = say(`playground.ball.${cell}`);
          for (let n = trays[cell].childElementCount; n < counts[cell]; n++) {
            trays[cell].append(set(loose.pop() ?? newBall(), { "aria-label": label }));
          }
          // Room for the whole class in each tray, so that nothing jumps as balls move. Passing the number
          // to the style sheet in a custom property would restyle every ball.
          const lines = `max(1, round(up, max(${counts[cell]}, ${total(counts, row)} * var(--reserves)) / var(--columns), 1))`;
          trays[cell].style.aspectRatio = `var(--columns) / ${lines}`;
        }
      }
      if (!current?.parentNode) makeCurrent(CELLS.flatMap(ballsIn)[0]);
      return () => {
        if (flights.length) fly(flights.filter(([ball]) => ball.parentNode));
      };
    },
  };
}
