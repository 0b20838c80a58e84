import { InputError } from "../core/input-error.js";
import { html, set } from "../dom.js";
import { elementMarkup, linkTo, scriptMarkup } from "../share/addresses.js";
import { fromFragment } from "../share/fragment.js";
import { messages } from "./messages.js";
import palette from "./palette.css";
import { schemeProbe } from "./scheme.js";
import { shareBar } from "./share-bar.js";
import { adoptStyles } from "./sheets.js";
import styles from "./widget.css";

/** @typedef {Record<string, (text: string) => unknown>} Readers */
/** @typedef {Record<string, string | number | null | undefined>} Changes */
/**
 * The value of each attribute that is present.
 * @template {Readers} R
 * @typedef {{ [Name in keyof R]?: ReturnType<R[Name]> }} Settings
 */

/**
 * What all widgets have in common. A widget's whole state is a set of attribute texts: the host's attributes,
 * overlaid by the reader's edits. A subclass says how to read each one (`readers`), builds its parts once
 * (`build`) and draws the settings (`update`). Links, embed code, messages and events follow from that.
 * @template {Readers} R
 */
export class Widget extends HTMLElement {
  /** @type {Readers} */
  static readers = {};
  /** The edits that are dropped when an attribute is set, such as the counts when `preset` is.
   * @type {Record<string, string[]>} */
  static resets = {};
  /** @type {string[]} */
  static styles = [];
  static script = "fourfold-all.js";

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass.
    return Object.keys(this.readers);
  }

  #class = /** @type {typeof Widget} */ (this.constructor);
  #root = this.attachShadow({ mode: "open" });
  #messages = messages();
  #body = html("div", { class: "body", part: "body" });
  /** @type {Map<string, string | null>} */
  #edits = new Map();
  /** The last text of each attribute that could be read, with its value.
   * @type {Map<string, [string, unknown]>} */
  #parsed = new Map();
  /** @type {Record<string, number>} */
  #values = {};
  #isDue = true;

  /** The parts of the widget. Called once.
   * @returns {Node[]} */
  build() {
    return [];
  }

  /**
   * Draw the settings and return the current values. For settings that clash, throw an InputError that names
   * an attribute.
   * @param {Settings<R>} _settings
   * @returns {Record<string, number>}
   */
  update(_settings) {
    return {};
  }

  /** Blank the results while a setting is wrong. Anything of class "result" is hidden without this. */
  clear() {}

  /** The results, for export.
   * @returns {import("../share/tables.js").Table[]} */
  tables() {
    return [];
  }

  /** The drawing, for export: one that is on show, or a new one. It needs a viewBox and an aria-label.
   * @returns {SVGSVGElement} */
  picture() {
    throw new TypeError(`${this.localName} has no picture`);
  }

  /** The name without its prefix, such as "calculator". */
  get kind() {
    return this.localName.replace("fourfold-", "");
  }

  /** The current value of each metric; empty while a setting is wrong. */
  get values() {
    this.flush();
    return this.#values;
  }

  /** The attributes that would give a new widget the look that this one has now. */
  get state() {
    /** @type {Record<string, string>} */
    const state = {};
    for (const name in this.#class.readers) {
      const text = this.#edits.has(name) ? this.#edits.get(name) : this.getAttribute(name);
      if (typeof text === "string") state[name] = text;
    }
    return state;
  }

  get link() {
    return linkTo(this.kind, this.state);
  }

  get embedCode() {
    return `${scriptMarkup(this.#class.script)}\n${elementMarkup(this.kind, this.state)}`;
  }

  connectedCallback() {
    adoptStyles(this.#root, [palette, styles, ...this.#class.styles]);
    this.flush();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    for (const edited of [name, ...(this.#class.resets[name] ?? [])]) this.#edits.delete(edited);
    if (!this.#isDue) queueMicrotask(() => this.flush());
    this.#isDue = true;
  }

  /** Draw any attribute changes that are waiting. */
  flush() {
    if (this.#isDue) this.#draw();
  }

  /**
   * Change the state as a reader does, and draw it. `null` or `undefined` removes a setting.
   * @param {Changes} changes
   */
  edit(changes) {
    this.#apply(changes);
    this.#draw();
  }

  /**
   * Called as the reader uses a control that is named after an attribute.
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    this.edit({ [name]: text });
  }

  /** Drop the reader's edits. */
  reset() {
    this.#edits.clear();
    this.#draw();
  }

  /**
   * Take the state in a link's fragment. A damaged link leaves the widget as its attributes have it.
   * @param {string} fragment
   */
  open(fragment) {
    try {
      const state = fromFragment(fragment);
      const stranger = Object.keys(state).find((name) => !Object.hasOwn(this.#class.readers, name));
      if (stranger !== undefined) throw new InputError(`“${stranger}” is not a setting.`);
      this.#edits.clear();
      this.#apply(state);
      const [problem] = this.#draw();
      if (problem) throw new InputError(problem.join(": "));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.reset();
      this.#messages.announce(`This link is damaged, so the widget starts afresh. ${error.message}`);
    }
  }

  /**
   * Show values in the controls of these names, leaving what the reader typed as they typed it.
   * @param {Changes} values
   */
  fill(values) {
    for (const control of this.#controls()) {
      const { name, value } = control;
      const text = `${values[name] ?? ""}`;
      if (name in values && value !== text && value !== this.#edits.get(name)) control.value = text;
    }
  }

  #controls() {
    return /** @type {NodeListOf<HTMLInputElement>} */ (this.#body.querySelectorAll("[name]"));
  }

  /** @param {Changes} changes */
  #apply(changes) {
    for (const name in changes)
      for (const reset of this.#class.resets[name] ?? []) this.#edits.set(reset, null);
    for (const name in changes) this.#edits.set(name, changes[name]?.toString() ?? null);
  }

  #start() {
    const frame = html("div", { class: "frame", part: "frame" }, this.#messages.notice, this.#body);
    this.#body.append(...this.build(), shareBar(this));
    this.#root.append(schemeProbe(frame), frame);
    set(frame, {
      oninput: ({ target: { name, type, value, checked } }) => {
        if (!Object.hasOwn(this.#class.readers, name)) return;
        if (type === "checkbox") this.typed(name, checked ? "" : null);
        else this.typed(name, type === "select-one" ? value || null : value);
      },
    });
    // Slide decks and site themes take single keys as shortcuts.
    for (const type of ["keydown", "keypress", "keyup"])
      frame.addEventListener(type, (key) => key.stopPropagation());
  }

  /** @returns {Map<string, string>} What is wrong with each attribute that cannot be used. */
  #draw() {
    const isFirst = !this.#root.firstChild;
    this.#isDue = false;
    if (isFirst) this.#start();

    const { state } = this;
    /** @type {Record<string, unknown>} */
    const settings = {};
    const problems = new Map();
    /**
     * @param {string} name
     * @param {() => void} step
     */
    const attempt = (name, step) => {
      try {
        step();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.set(error.attribute ?? name, error.message);
      }
    };
    for (const [name, text] of Object.entries(state)) {
      attempt(name, () => {
        if (this.#parsed.get(name)?.[0] !== text)
          this.#parsed.set(name, [text, this.#class.readers[name](text)]);
        settings[name] = this.#parsed.get(name)?.[1];
      });
    }
    this.#body.hidden = false;
    if (!problems.size) {
      attempt("", () => {
        this.#values = this.update(/** @type {Settings<R>} */ (settings));
      });
    }
    if (problems.size) {
      this.#values = {};
      this.clear();
    }
    this.#report(problems);
    if (!isFirst) {
      const detail = { values: this.#values, state };
      this.dispatchEvent(new CustomEvent("fourfold-change", { bubbles: true, composed: true, detail }));
    }
    return problems;
  }

  /**
   * A reader's mistake is shown at its field. A host's mistake is shown in place of the widget.
   * @param {Map<string, string>} problems
   */
  #report(problems) {
    this.#messages.clearFields();
    const notices = [];
    for (const [name, problem] of problems) {
      const typed = this.#edits.get(name);
      const control = [...this.#controls()].find((each) => each.name === name && each.value === typed);
      if (control) this.#messages.atField(control, problem);
      else {
        notices.push(`Attribute “${name}”: ${problem}`);
        if (!this.#edits.has(name)) this.#body.hidden = true;
      }
    }
    this.#body.classList.toggle("stale", problems.size > 0);
    this.#messages.announce(notices.join("\n"));
  }
}

/**
 * Register `<fourfold-KIND>`, unless another copy of the script has.
 * @param {string} kind
 * @param {CustomElementConstructor} element
 */
export function define(kind, element) {
  if (!customElements.get(`fourfold-${kind}`)) customElements.define(`fourfold-${kind}`, element);
}
