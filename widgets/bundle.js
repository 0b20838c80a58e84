// Writes widgets/dist from widgets/src. With --check, fails if the committed files differ instead.
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";

const folder = import.meta.dirname;

/** Style sheets go into the script as minified text, to be adopted by shadow roots.
 * @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: folder,
  entryPoints: [
    "src/fourfold.js",
    "src/fourfold-all.js",
    "src/site.js",
    "src/builder.js",
    "src/worksheet-form.js",
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  // Exported notebooks load RequireJS, and a bundled library that saw it would hand itself over.
  define: { define: "undefined" },
  plugins: [cssAsText],
  metafile: true,
  write: false,
});

// The catalogue tells Python each widget's attributes and the smallest script that holds it.
/** @type {Record<string, object>} */
const catalogue = {};
for (const script of ["fourfold.js", "fourfold-all.js"]) {
  for (const input of Object.keys(metafile.outputs[`dist/${script}`].inputs)) {
    const name = input.match(/^src\/elements\/(\w+)\.js$/)?.[1];
    if (!name) continue;
    const entry = JSON.parse(await readFile(`${folder}/src/elements/${name}.json`, "utf8"));
    catalogue[name] ??= { script, ...entry };
  }
}

// Terser inlines what is used once and reuses short names, which takes a further 5% off the gzipped size.
const scripts = await Promise.all(
  outputFiles.map(async ({ path, text }) => {
    const { code } = await minify(text, {
      ecma: 2020,
      compress: { passes: 2 },
      format: { ascii_only: true },
    });
    return [basename(path), `${code}\n`];
  }),
);

const files = {
  ...Object.fromEntries(scripts),
  "catalogue.json": `${JSON.stringify(catalogue, null, 2)}\n`,
  "topics.json": await readFile(`${folder}/src/core/quiz/topics.json`, "utf8"),
  "palette.css": await readFile(`${folder}/src/ui/palette.css`, "utf8"),
};
for (const [name, content] of Object.entries(files)) {
  const path = `${folder}/dist/${name}`;
  if (!process.argv.includes("--check")) await writeFile(path, content);
  else if (content !== (await readFile(path, "utf8"))) {
    console.error(`widgets/dist/${name} is out of date. Run: make bundle`);
    process.exitCode = 1;
  }
}
