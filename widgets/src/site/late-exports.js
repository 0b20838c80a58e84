// Runs in the site's shared part. Few readers export, so that code waits until one opens the menu or ends a round.
import { resultSheet } from "../ui/late-widgets.js";
import { exportMenu } from "../ui/share/bar.js";
import { load } from "./load.js";

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
exportMenu.load = () => load(new URL("exports.js", src));
resultSheet.load = () => load(new URL("result-sheet.js", src));
