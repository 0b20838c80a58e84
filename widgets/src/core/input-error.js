/** A mistake in what a reader or teacher gave us. Its message is written to be shown to them. */
export class InputError extends Error {
  /**
   * @param {string} message
   * @param {string} [attribute] The attribute at fault, where the catcher cannot know it.
   */
  constructor(message, attribute) {
    super(message);
    this.attribute = attribute;
  }
}
