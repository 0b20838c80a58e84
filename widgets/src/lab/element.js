import { define, Widget } from "../ui/widget.js";
import manifest from "./manifest.js";
import { LabView } from "./view.js";

/** A reader's rows are never an attribute, so nothing that is shared can carry them.
 * @extends {Widget<LabView>} */
class Lab extends Widget {
  static manifest = manifest;
  static View = LabView;

  /**
   * Open a table. If that fails, the reason is shown and the data already there stays.
   * @param {Blob | string} source A file, or its text.
   * @param {import("./model/roles.js").Options} [options]
   * @returns {Promise<boolean>} False if it failed or was cancelled.
   */
  async load(source, options = {}) {
    if (typeof source !== "string" && !source?.slice) throw new TypeError("load() takes a file or text");
    this.flush();
    return this.view.load(source, { options });
  }

  /** `[low, high]` at 95% for each value that has an interval. */
  get intervals() {
    return this.view.results?.intervals() ?? {};
  }

  /** Each pair of predicted columns on each metric that is tested, and each pair of scores on its AUC. */
  get comparisons() {
    return (this.view.analysis?.comparisons ?? []).map(({ names, metric, difference, p, interval }) => {
      const [a, b] = names.map(this.say.text);
      return { a, b, metric, difference, p, interval: interval?.slice() };
    });
  }

  /** The metric values of each group, by its name. Empty unless the results are split. */
  get groups() {
    return this.view.results?.grouped()?.groups ?? {};
  }

  /** `{difference, interval}` for each metric: the first group minus the second. */
  get gaps() {
    return this.view.results?.grouped()?.gaps ?? {};
  }

  get isSound() {
    return super.isSound && (this.view.results?.exhibit().node.isSound ?? true);
  }

  get link() {
    return this.view.results?.shared().link ?? super.link;
  }

  get embedCode() {
    return this.view.results?.shared().embedCode ?? super.embedCode;
  }
}

define(Lab);
