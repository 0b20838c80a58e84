// The small script: the calculator, the playground and `Fourfold.evaluate`.
import "./elements/calculator.js";
import "./elements/playground.js";
import { evaluate } from "./core/metrics.js";

window.Fourfold = { evaluate, ...window.Fourfold };
