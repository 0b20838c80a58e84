// The full script: every widget, in the order in which the site lists them.
import "./fourfold.js";
import "./elements/prevalence.js";
import "./elements/threshold.js";
import "./elements/compare.js";
import "./elements/multiclass.js";
import "./elements/lab.js";
import "./elements/quiz.js";
import { gift } from "./teach/gift.js";
import { worksheets } from "./teach/worksheets.js";

window.Fourfold = { gift, worksheets, ...window.Fourfold };
