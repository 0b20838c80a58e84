// `Fourfold.gift`, `Fourfold.scorm` and `Fourfold.worksheets`, which the full script has.
import { gift } from "./gift.js";
import { scormPackage } from "./scorm/package.js";
import { worksheets } from "./worksheets.js";

/** @param {import("./options.js").Options} [options] */
const scorm = async (options = {}) => scormPackage(options, `(${FOURFOLD_SCRIPT})();\n`);

window.Fourfold = { gift, scorm, worksheets, ...window.Fourfold };
