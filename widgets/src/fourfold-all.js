// The full script: every widget.
import "./fourfold.js";
import "./elements/threshold.js";
import "./elements/compare.js";
