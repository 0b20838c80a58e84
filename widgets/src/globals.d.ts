/** Python defines this around the bundle: see generator/fourfold/pages/scripts.py. */
declare const FOURFOLD_REGISTRY: import("./core/registry.js").Registry;

declare module "*.css" {
  const text: string;
  export default text;
}

interface Window {
  Fourfold?: object;
}
declare var FOURFOLD_NAMES: import("./site/names.js").NamedPage[] | undefined;
