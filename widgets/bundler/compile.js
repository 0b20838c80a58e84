// From an entry's text to one minified classic script.
import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";

export const SOURCE = join(import.meta.dirname, "../src");

/** Stands for a style sheet, until `withStyles` has run. One that is never used is dropped with other dead code. */
const STYLE = "fourfoldStyle";

/** @type {import("esbuild").Plugin} */
const styleStandIns = {
  name: "style-stand-ins",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: `export default /* @__PURE__ */ ${STYLE}(${JSON.stringify(relative(SOURCE, path))});`,
    }));
  },
};

/**
 * Style sheets go into a script as minified text, to be adopted by shadow roots. They stand together, since gzip finds
 * only repeats that are close by.
 * @param {string} code
 */
async function withStyles(code) {
  /** @type {string[]} */
  const paths = [];
  const body = code.replace(
    new RegExp(`${STYLE}\\((".+?")\\)`, "g"),
    (_, path) => `${STYLE}[${paths.push(JSON.parse(path)) - 1}]`,
  );
  const texts = [];
  for (const path of paths) {
    const sheet = await transform(await readFile(join(SOURCE, path)), { loader: "css", minify: true });
    texts.push(sheet.code.trim());
  }
  return texts.length ? `(${STYLE}=>{${body}})(${JSON.stringify(texts)});` : code;
}

/** An import that ends in `?script` gives that module as the text of a script of its own.
 * @type {import("esbuild").Plugin} */
const scriptAsText = {
  name: "script-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, async ({ path, suffix }) =>
      suffix === "?script"
        ? { contents: await compile(importing([relative(SOURCE, path)])), loader: "text" }
        : undefined,
    );
  },
};

/** @param {string[]} modules Paths under `src`. */
export const importing = (modules) => modules.map((module) => `import "./${module}";`).join("\n");

/**
 * The code without its styles, and the paths of the modules that went into it.
 * @param {string} entry
 * @param {import("esbuild").Plugin[]} [plugins]
 */
export async function link(entry, plugins = []) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: SOURCE,
    stdin: { contents: entry, resolveDir: SOURCE },
    preserveSymlinks: true,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    // Exported notebooks load RequireJS, and a bundled library that saw it would hand itself over.
    define: { define: "undefined" },
    plugins: [scriptAsText, ...plugins, styleStandIns],
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const modules = Object.keys(inputs).filter((path) => path !== "<stdin>" && inputs[path].bytesInOutput);
  return { code: outputFiles[0].text, modules };
}

/**
 * Each name that these modules export.
 * @param {string[]} modules
 */
export async function exportsOf(modules) {
  const found = [];
  for (const module of modules) {
    const options = { entryPoints: [join(SOURCE, module)], metafile: true, write: false };
    const { metafile } = await build({ ...options, format: "esm", loader: { ".css": "text" } });
    found.push(...Object.values(metafile?.outputs ?? {})[0].exports.map((name) => ({ module, name })));
  }
  return found;
}

/** @param {string[]} modules */
async function licences(modules) {
  const packages = new Set(modules.flatMap((path) => path.match(/.*node_modules\/[^/]+/) ?? []));
  const notices = [];
  for (const folder of packages) {
    const file = (await readdir(join(SOURCE, folder))).find((name) => /^licen[cs]e/i.test(name));
    const text = await readFile(join(SOURCE, folder, file ?? "LICENSE"), "utf8");
    notices.push(`/*! ${folder.split("/").at(-1)}\n${text.trim()} */\n`);
  }
  return notices.join("");
}

/**
 * @param {string} entry
 * @param {import("esbuild").Plugin[]} [plugins]
 */
export async function compile(entry, plugins) {
  const { code, modules } = await link(entry, plugins);
  // Terser inlines what is used once and reuses short names, which takes a further 5% off the gzipped size.
  const smaller = await minify(await withStyles(code), {
    ecma: 2020,
    compress: { passes: 2, pure_getters: true },
    format: { ascii_only: true },
  });
  return `${await licences(modules)}${smaller.code}\n`;
}
