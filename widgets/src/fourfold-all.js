// The full script: every widget.
import "./fourfold.js";
import "./elements/threshold.js";

import "./elements/compare.js";
import "./elements/multiclass.js";
import "./elements/prevalence.js";
