// The pseudo-language test sees what a tour of the widgets shows. These see the branches that no tour takes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { registry } from "../../widgets/src/core/registry.js";
import { MODULES } from "./support/source.js";

/** Names of keys and events, a line of code, the end of a message's key, and the root of the bank's categories. */
const NAMES = /^(Arrow\w*|Enter|Files|DOMContentLoaded|Why|;dispatchEvent.*\n|\$CATEGORY: Fourfold\/)$/;
const PROSE = /(^|\s)[A-Z][a-z]+\b|[a-z][.?!;] [a-z]{3}|[a-z]{3} [a-z]+[.?!]$/;

/** An error that only a programmer can cause is no reader's to see. */
const isForProgrammers = ({ type, callee }) =>
  type === "NewExpression" && /^(Type|Range)?Error$/.test(callee.name);

test("no sentence or label is written in the code", () => {
  const found = MODULES.flatMap(({ path, nodes }) =>
    nodes
      .filter(({ above }) => !above.some(isForProgrammers))
      .map(({ node }) => (node.type === "TemplateElement" ? node.value.cooked : node.value))
      .filter((text) => typeof text === "string" && PROSE.test(text) && !NAMES.test(text))
      .map((text) => `${path}: ${text}`),
  );
  assert.deepEqual(found, []);
});

test("each call gives its message all the placeholders that it has", () => {
  const keysOf = (node) =>
    node?.type === "ConditionalExpression"
      ? [node.consequent, node.alternate].flatMap(keysOf)
      : [node?.value];
  let checked = 0;
  for (const { path, nodes } of MODULES) {
    for (const { node } of nodes) {
      if (!["say", "fact", "InputError"].includes(node.callee?.name ?? node.callee?.property?.name)) continue;
      const [subject, args = { properties: [] }] = node.arguments;
      if (!args.properties?.every(({ key }) => key)) continue;
      const given = ["layout", ...args.properties.map(({ key }) => key.name)];
      for (const key of keysOf(subject).filter(Boolean)) {
        // The braces of a branch, which follow its name, open no placeholder.
        const wanted = [
          ...registry.words[key].matchAll(/(?<!\b(?:one|other|fp|medicine|rows|truth-columns) )\{(\w+)[,}]/g),
        ].map(([, name]) => name);
        assert.deepEqual(
          wanted.filter((name) => !given.includes(name) && !/(Name|Short|^terms)$/.test(name)),
          [],
          `${path}: ${key}`,
        );
        checked++;
      }
    }
  }
  assert.ok(checked > 400, `${checked}`);
});
