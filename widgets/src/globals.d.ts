/** Python defines this around each bundle: see generator/fourfold/scripts/. */
declare const FOURFOLD_REGISTRY: import("./core/registry.js").Registry &
  import("./core/registry.js").Content & { names: import("./site/names.js").NamedPage[] };

/** What each file of words adds, by the tag of its language. */
declare var FourfoldWords: Record<string, { fits: string; words: Record<string, string> }> | undefined;

/** A function whose text is the whole script, data and all. Python defines it for a script that names it. */
declare const FOURFOLD_SCRIPT: () => void;

declare module "*?script" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

interface Window {
  Fourfold?: object;
  Reveal?: { layout?: () => void };
}
