// The full script: every widget.
import "./fourfold.js";
