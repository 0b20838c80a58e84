// A widget's state: the attributes that its host gave, overlaid by the reader's edits.

/** @typedef {Record<string, string | number | null | undefined>} Changes `null` or `undefined` removes a setting. */
/** @typedef {Record<string, string>} State The text of each attribute that is set. */
/** @typedef {ReadonlyMap<string, string | null>} Edits Never changed, so that the history can keep them. */

/**
 * @param {Element} element
 * @param {import("../core/attributes.js").Manifest["attributes"]} attributes
 */
export function overlay(element, attributes) {
  const names = Object.keys(attributes);

  /** @type {(edits: Edits, name: string) => string | null | undefined} */
  const textOf = (edits, name) => (edits.has(name) ? edits.get(name) : element.getAttribute(name));

  /**
   * What a stored text means to the reader of typed ones.
   * @type {(name: string, text: string | null) => string | null}
   */
  const stored = (name, text) => text && (attributes[name].unambiguous?.(text) ?? text);

  /** A draw asks for the state many times. New edits come with every change, even one of an attribute.
   * @type {WeakMap<Edits, State>} */
  const states = new WeakMap();

  return {
    /** @type {(edits: Edits, name: string, text: string) => string | null} */
    toRead(edits, name, text) {
      return edits.has(name) && this.linked[name] !== text ? text : stored(name, text);
    },

    /** The texts that came from a link, and so were stored and not typed.
     * @type {State} */
    linked: {},

    /** @type {(a: Edits, b: Edits) => boolean} */
    isSame: (a, b) => names.every((name) => textOf(a, name) === textOf(b, name)),

    /** @type {(edits: Edits) => State} */
    state(edits) {
      let state = states.get(edits);
      if (!state) {
        state = {};
        for (const name of names) {
          const text = textOf(edits, name);
          if (typeof text === "string" && !attributes[name].isLocal) state[name] = text;
        }
        states.set(edits, state);
      }
      return { ...state };
    },

    /** @type {(edits: Edits, changes: Changes) => Edits} */
    changed(edits, changes) {
      const next = new Map(edits);
      for (const name in changes) for (const reset of attributes[name]?.resets ?? []) next.set(reset, null);
      for (const name in changes) next.set(name, changes[name]?.toString() ?? null);
      return next;
    },

    /**
     * The edits that lay a link's state over the attributes.
     * @param {State} state
     */
    fromLink(state) {
      this.linked = Object.fromEntries(
        Object.entries(state).filter(([name, text]) => stored(name, text) !== text),
      );
      return this.changed(new Map(), state);
    },

    /**
     * The edits that give this state and no more.
     * @type {(state: State) => Edits}
     */
    exactly: (state) =>
      new Map(
        names
          .filter((name) => (state[name] ?? null) !== element.getAttribute(name))
          .map((name) => [name, state[name] ?? null]),
      ),

    /** @type {(edits: Edits, dropped: string[]) => Edits} */
    without: (edits, dropped) => new Map([...edits].filter(([name]) => !dropped.includes(name))),
  };
}
