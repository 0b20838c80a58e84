// A chapter's closing quiz asks about one topic. So it loads the quiz without its kinds of question, which the
// next chapter finds in the cache, and a small part with those of its topic.
import { glob } from "node:fs/promises";
import { aliasesAsked, TOPICS } from "../src/quiz/model/topics.js";
import { exportsOf, SOURCE } from "./compile.js";

/** Puts the table that the topics' parts fill in the place of the whole one, and leaves out the menu of topics
 * and a teacher's own tables.
 * @type {import("esbuild").Plugin} */
const withoutKinds = {
  name: "without-kinds",
  setup(bundler) {
    bundler.onLoad({ filter: /quiz.model.kinds\.js$/ }, () => ({
      contents: `import { registry } from "../../core/registry.js"; export const KINDS = registry.kinds, MENU = [];`,
    }));
    bundler.onLoad({ filter: /quiz.model.own-table\.js$/ }, () => ({
      contents: "export function ownQuestions() {}",
    }));
  },
};

const kinds = await exportsOf(await Array.fromAsync(glob("quiz/model/*-questions.js", { cwd: SOURCE })));

/** @param {string[]} skills */
function addingKinds(skills) {
  const asked = kinds.filter(({ name }) => skills.some((skill) => skill.split(" ")[0] === name));
  return `
    import { registry } from "./core/registry.js";
    ${asked.map(({ module, name }, i) => `import { "${name}" as kind${i} } from "./${module}";`).join("\n")}
    registry.kinds = { ...registry.kinds, ${asked.map(({ name }, i) => `"${name}": kind${i}`)} };`;
}

/** `generator/fourfold/pages/practice.py` knows these names.
 * @type {Record<string, import("./parts.js").Part>} */
export const CLOSING_PARTS = {
  "closing-quiz": { modules: ["quiz/element.js", "quiz/calm.js"], plugins: [withoutKinds] },
  ...Object.fromEntries(
    Object.entries(TOPICS).map(([topic, skills]) => [`topic-${topic}`, { code: addingKinds(skills) }]),
  ),
};

/**
 * What of the quiz's content one of these parts reads.
 * @param {string} name
 * @param {string} code
 * @param {import("../src/core/attributes.js").Manifest} manifest The quiz's.
 */
export const closingNeeds = (name, code, { content = [] }) => ({
  content: content.filter((field) => new RegExp(`\\.${field}\\b(?!\\()`).test(code)),
  aliases: aliasesAsked(TOPICS[name.replace("topic-", "")] ?? []),
});
