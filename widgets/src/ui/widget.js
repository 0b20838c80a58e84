import { DIALECT } from "../core/dialect.js";
import { andList } from "../core/facts.js";
import { InputError, mistakeIn } from "../core/input-error.js";
import { evaluate } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { html, keepFields, set } from "./dom.js";
import { overlay } from "./edits.js";
import { messages } from "./messages.js";
import palette from "./palette.css";
import { schemeProbe } from "./scheme.js";
import { settingsReader } from "./settings.js";
import { elementMarkup, linkTo, scriptMarkup } from "./share/addresses.js";
import { shareBar } from "./share/bar.js";
import { fromFragment } from "./share/fragment.js";
import { adoptStyles } from "./sheets.js";
import { slicer } from "./slices.js";
import { speakerFor } from "./speaker.js";
import { dialectAround, watchSurroundings } from "./surroundings.js";
import { undoHistory } from "./undo.js";
import { View } from "./view.js";
import styles from "./widget.css";

/** @typedef {import("./edits.js").Changes} Changes */
/** @typedef {import("./edits.js").State} State */
/** @typedef {import("./settings.js").Problems} Problems */
/**
 * @typedef {object} Step
 * @property {import("./edits.js").Edits} edits
 * @property {any} [unshared] What the reader brought that no link or embed code may carry.
 */
/** @typedef {{ state: State, linked?: State, draft?: any }} Memory All that a page needs to show a widget again after a reload. */

/**
 * What all widgets have in common. A widget's whole state is a set of attribute texts: the host's attributes,
 * overlaid by the reader's edits. Its manifest says how to read each one, and its view draws the settings.
 * Links, embed code, undo, messages and events follow from that.
 * @template {View<any, any>} V
 */
export class Widget extends HTMLElement {
  /** @type {import("../core/attributes.js").Manifest} */
  static manifest;
  /** @type {typeof View<any, any>} */
  static View = View;

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass.
    return Object.keys({ ...this.manifest.attributes, ...DIALECT });
  }

  /** A widget that holds this one sets its own dialect here, in place of the page's.
   * @type {import("../core/dialect.js").Dialect | undefined} */
  holderDialect;

  #class = /** @type {typeof Widget} */ (this.constructor);
  /** @type {import("../core/attributes.js").Manifest["attributes"]} */
  #attributes = { ...this.#class.manifest.attributes, ...DIALECT };
  #overlay = overlay(this, this.#attributes);
  #read = settingsReader(this.#attributes);
  #lacking = (this.#class.manifest.metrics ?? []).filter((id) => !(id in registry.metrics));
  #root = this.attachShadow({ mode: "open" });
  #messages = messages();
  #body = html("div", { class: "body", part: "body" });
  /** These lists keep themselves up to date, which is quicker than a search of the body at every draw. */
  #controls = ["input", "select"].map((tag) => this.#body.getElementsByTagName(tag));
  #slices = slicer(this);
  /** @type {import("./speaker.js").Say | undefined} */
  #say;
  /** The dialect of the page around it, which is watched for as long as it is in the page.
   * @type {import("../core/dialect.js").Dialect | undefined} */
  #around;
  /** @type {V | undefined} */
  #view;
  /** @type {ReturnType<typeof shareBar> | undefined} */
  #bar;
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {Step} */
  #step = { edits: new Map() };
  /** @type {Record<string, number>} */
  #values = {};
  #isDue = true;

  /** A view may place `history.buttons` beside its own. Otherwise they stand with the share buttons. */
  history = undoHistory((/** @type {Step} */ step) => {
    const left = this.#step;
    this.#step = step;
    this.#draw();
    return left;
  });
  /** Takes slow work, to be done after the values are on show. */
  later = this.#slices.run;

  get say() {
    this.#say ??= this.#dueSpeaker();
    return this.#say;
  }

  get view() {
    this.#view ??= /** @type {V} */ (new this.#class.View(this));
    return this.#view;
  }

  /** The name without its prefix, such as "calculator". */
  get kind() {
    return this.#class.manifest.kind;
  }

  /** The current value of each metric; empty while a setting is wrong. */
  get values() {
    this.flush();
    return this.#values;
  }

  /** Whether every setting can be used. */
  get isSound() {
    this.flush();
    return !this.#body.classList.contains("stale");
  }

  /** What the host and the reader have set. */
  get chosen() {
    return this.#overlay.state(this.#step.edits);
  }

  /** The attributes that would give a new widget the look that this one has now. */
  get state() {
    return this.chosen;
  }

  get unshared() {
    return this.#step.unshared;
  }

  /** @returns {Memory} */
  get memory() {
    return { state: this.state, linked: this.#overlay.linked, draft: this.view.draft() };
  }

  get link() {
    return linkTo(this.kind, this.#passedOn);
  }

  get embedCode() {
    const state = this.#passedOn;
    // Data that a script handed over stays behind, and so do its results.
    const tables = this.isSound && !this.view.own ? this.tables() : [];
    return [...scriptMarkup(this.kind, state), elementMarkup(this.kind, state, tables)].join("\n");
  }

  /** Another page has other surroundings, so what this widget took from its own goes with it. */
  get #passedOn() {
    return /** @type {State} */ ({ ...this.say.dialect, ...this.state });
  }

  /** The results, as tables of text. */
  tables() {
    return this.view.tables().map(this.say.table);
  }

  picture() {
    return this.view.picture();
  }

  connectedCallback() {
    adoptStyles(this.#root, [palette, styles, ...this.#class.View.styles]);
    this.#followSurroundings();
    this.#slices.follow();
    this.#connect();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#around = undefined;
    this.#slices.follow();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    const edits = this.#overlay.without(this.#step.edits, [name, ...(this.#attributes[name].resets ?? [])]);
    this.#step = { ...this.#step, edits };
    // The earlier steps were edits of other attributes.
    this.history.forget();
    if (!this.#isDue) queueMicrotask(() => this.flush());
    this.#isDue = true;
  }

  /** Draw any attribute changes that are waiting. */
  flush() {
    if (this.#isDue) this.#draw();
  }

  /**
   * Change the state as a reader does, and draw it.
   * @param {Changes} changes
   */
  edit(changes, unshared = this.unshared) {
    this.flush();
    const edits = this.#overlay.changed(this.#step.edits, { ...this.view.implied(changes), ...changes });
    this.#go({ edits, unshared });
  }

  /** Drop the reader's edits. */
  reset() {
    this.#go({ ...this.#step, edits: new Map() });
  }

  undo() {
    this.history.undo();
  }

  redo() {
    this.history.redo();
  }

  /** @param {Memory} memory */
  resume({ state, linked = {}, draft }) {
    this.flush();
    this.#overlay.linked = linked;
    this.#go({ ...this.#step, edits: this.#overlay.exactly(state) });
    if (draft) this.view.resume(draft);
  }

  /**
   * Take the state in a link's fragment. A damaged link leaves the widget as it was.
   * @param {string} fragment
   */
  open(fragment) {
    const before = this.#step;
    try {
      const state = fromFragment(fragment);
      const name = Object.keys(state).find((each) => !Object.hasOwn(this.#attributes, each));
      if (name !== undefined) throw new InputError("ui.link.stranger", { name });
      this.#step = { ...before, edits: this.#overlay.fromLink(state) };
      const [first] = this.#draw();
      if (first) throw new InputError("ui.link.wrongSetting", { name: first[0], problem: first[1] });
      this.#record(before);
    } catch (error) {
      const cause = mistakeIn(error).fact;
      this.#step = before;
      this.#draw();
      this.#messages.announce(this.say("ui.link.damaged", { cause }));
    }
  }

  /**
   * Show each value in the control of its name, leaving what the reader typed as they typed it.
   * @param {Changes} values
   */
  fill(values) {
    for (const controls of this.#controls) {
      for (const name in values) {
        const control = /** @type {HTMLInputElement | null} */ (controls.namedItem(name));
        if (control) this.#put(control, `${values[name] ?? ""}`);
      }
    }
  }

  /** The reader of a field in which numbers are typed, in the reader's language. Other controls have none.
   * @param {HTMLInputElement} control */
  #readerOf({ name, type }) {
    const attribute = this.#attributes[name];
    return type === "text" && attribute?.type !== "text" ? attribute?.read : undefined;
  }

  /**
   * @param {HTMLInputElement} control
   * @param {string} text In the neutral form.
   */
  #put(control, text) {
    const [read, typed] = [this.#readerOf(control), this.#step.edits.get(control.name)];
    if (read) this.say.put(control, text, read, typed ?? text);
    else if (control.value !== text && control.value !== typed) control.value = text;
  }

  #connect() {
    this.#connection?.abort();
    if (!this.isConnected || this.#lacking.length) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    keepFields(this.#root, signal);
    watchSurroundings(this, () => this.#followSurroundings(), signal);
    this.view.connect(signal);
  }

  #followSurroundings() {
    this.#around = dialectAround(this);
    this.#isDue ||= this.#dueSpeaker() !== this.say;
    this.flush();
  }

  #dueSpeaker() {
    const { chosen } = this;
    const dialect = { ...(this.holderDialect ?? this.#around ?? dialectAround(this)) };
    for (const name in DIALECT) if (chosen[name]) Object.assign(dialect, { [name]: chosen[name] });
    return speakerFor(dialect);
  }

  /** @param {Step} step */
  #go(step) {
    const before = this.#step;
    this.#step = step;
    this.#record(before);
    this.#draw();
  }

  /** @param {Step} before */
  #record(before) {
    const { edits, unshared } = this.#step;
    if (unshared !== before.unshared || !this.#overlay.isSame(edits, before.edits))
      this.history.record(before);
  }

  #start() {
    const frame = html("div", { class: "frame", part: "frame" }, this.#messages.notice, this.#body);
    this.#root.append(schemeProbe(frame), frame);
    if (this.#lacking.length) {
      this.#body.hidden = true;
      this.#messages.announce(this.say("ui.lacksMetrics", { metrics: andList(this.#lacking) }));
      return;
    }
    this.#build();
    set(frame, {
      oninput: ({ target }) => {
        const { name, type, value, checked } = target;
        if (!Object.hasOwn(this.#attributes, name) || "draft" in target.dataset) return;
        const read = this.#readerOf(target);
        if (read) this.view.typed(name, this.say.held(target, read));
        else if (type === "checkbox") this.view.typed(name, checked ? "" : null);
        else this.view.typed(name, type === "select-one" ? value || null : value);
      },
    });
    this.history.watch(frame);
    // Slide decks and site themes take single keys as shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      frame.addEventListener(type, (key) => key.stopPropagation());
    }
    // reveal.js centres a slide once, so a widget that has since grown would run off its foot.
    new IntersectionObserver(() => window.Reveal?.layout?.(), { threshold: 1 }).observe(frame);
  }

  #build() {
    this.history.label(this.say);
    this.history.buttons.remove();
    set(/** @type {Element} */ (this.#body.parentNode), { lang: this.say.language });
    this.#body.replaceChildren(...this.view.build());
    this.#bar = shareBar(this);
    this.#body.append(this.#bar.node);
  }

  /** A view is made in one dialect, so another takes a new view. Returns what the old one had half done. */
  #changeSpeaker() {
    const [say, earlier] = [this.#dueSpeaker(), this.#view];
    if (say === this.#say) return undefined;
    [this.#say, this.#view] = [say, undefined];
    if (earlier) this.view.own = earlier.own;
    if (!this.#bar) return undefined;
    this.#build();
    this.dispatchEvent(new Event("fourfold-rebuilt", { bubbles: true }));
    return { draft: earlier?.draft() };
  }

  /** @returns {Problems} */
  #draw() {
    const isFirst = !this.#root.firstChild;
    this.#isDue = false;
    const handedOver = this.#changeSpeaker();
    if (isFirst) this.#start();
    if (this.#lacking.length) return new Map();

    this.#body.hidden = false;
    const problems = this.#update();
    if (problems.size) {
      this.#values = {};
      this.view.clear();
    }
    this.#report(problems);
    this.#bar?.refresh();
    if (handedOver?.draft) this.view.resume(handedOver.draft);
    if (handedOver) this.#connect();

    if (!isFirst) {
      const detail = { values: this.#values, state: this.state };
      this.dispatchEvent(new CustomEvent("fourfold-change", { bubbles: true, composed: true, detail }));
    }
    return problems;
  }

  /** @returns {Problems} */
  #update() {
    const { edits } = this.#step;
    // A field that the page names is read too, so that a wrong one is reported.
    const state = this.#passedOn;
    const { settings, problems } = this.#read((name) => this.#overlay.toRead(edits, name, state[name]));
    try {
      this.#values = this.view.update(settings);
    } catch (error) {
      const { attribute = "", fact } = mistakeIn(error);
      if (!problems.size) problems.set(attribute, fact);
    }
    // A wrong field that the reader has since put away must not hold the results back.
    const putAway = [...problems.keys()].filter((name) =>
      this.#fieldOf(name)?.matches("[hidden] [aria-invalid]"),
    );
    if (!putAway.some((name) => edits.has(name))) return problems;
    this.#step = { ...this.#step, edits: this.#overlay.without(edits, putAway) };
    return this.#update();
  }

  /**
   * The field in which the reader can mend a problem.
   * @param {string} name
   */
  #fieldOf(name) {
    const own = this.view.fieldAtFault(name);
    const typed = this.#step.edits.get(name);
    if (own || typeof typed !== "string") return own;
    const field = [...this.#body.querySelectorAll("input")].find((each) => each.name === name);
    if (field) this.#put(field, typed);
    return field;
  }

  /**
   * A reader's mistake is shown at its field. A host's mistake is shown in place of the widget.
   * @param {Problems} problems
   */
  #report(problems) {
    this.#messages.clearFields();
    const notices = [];
    for (const [name, problem] of problems) {
      const field = this.#fieldOf(name);
      if (field && !field.closest("[hidden]")) this.#messages.atField(field, name, this.say(problem));
      else {
        notices.push(this.say("ui.wrongAttribute", { name, problem }));
        if (!this.#step.edits.has(name)) this.#body.hidden = true;
      }
    }
    this.#body.classList.toggle("stale", problems.size > 0);
    this.#messages.announce(notices.join("\n"));
  }
}

/**
 * Register a widget's element, unless another script has. `Fourfold.evaluate` comes with every widget.
 * @param {typeof Widget<any>} element
 */
export function define(element) {
  const name = `fourfold-${element.manifest.kind}`;
  if (!customElements.get(name)) customElements.define(name, element);
  window.Fourfold = { evaluate, ...window.Fourfold };
}
