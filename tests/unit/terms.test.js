import assert from "node:assert/strict";
import { test } from "node:test";
import { asGap, asValue, metricLabel, metricName, metricShort } from "../../widgets/src/core/facts.js";
import { registry } from "../../widgets/src/core/registry.js";
import { asMeant, markNumber } from "../../widgets/src/quiz/model/marking.js";
import { ask } from "../../widgets/src/quiz/model/questions.js";
import { SKILLS } from "../../widgets/src/quiz/model/topics.js";
import { gift } from "../../widgets/src/teach/gift.js";
import { worksheets } from "../../widgets/src/teach/worksheets.js";
import { speakerFor } from "../../widgets/src/ui/speaker.js";

const FIELDS = Object.keys(registry.terms);
const CLINIC = { terms: "medicine", format: "percent" };
const clinic = speakerFor(CLINIC);
const QUESTIONS = SKILLS.flatMap((skill) =>
  [1, 2, 3, 4, 5, 6].map((seed) => ({ skill, ...ask(skill, [seed]) })),
).filter(({ prompt }) => prompt);

/** All that a question can say. */
const wordsOf = (say, { story, prompt, hint, solution, choices = [], slips = [] }) =>
  say.text([story, prompt, hint, solution, [...choices, ...slips].map(({ text, why }) => [text, why])]);

test("a field's name has its capitals right in a label, in a sentence and in short", () => {
  const forms = (terms, id) => {
    const say = speakerFor({ terms });
    return [metricLabel(id), metricShort(id)]
      .map(say.text)
      .concat(say("quiz.change.prompt", { metric: metricName(id) }).slice("What happens to the ".length, -1));
  };
  assert.deepEqual(forms("Medicine", "precision"), [
    "Positive predictive value (PPV)",
    "PPV",
    "positive predictive value",
  ]);
  assert.deepEqual(forms("statistics", "fpr"), Array(3).fill("Type I error rate"));
  assert.deepEqual(forms("machine learning", "specificity"), [
    "True negative rate",
    "True negative rate",
    "true negative rate",
  ]);
  assert.deepEqual(forms("general", "recall"), ["Recall", "Recall", "recall"]);
});

test("no two metrics have one name in any field", () => {
  for (const terms of FIELDS) {
    for (const form of [metricName, metricShort]) {
      const names = Object.keys(registry.metrics).map((id) => speakerFor({ terms }).text(form(id)));
      assert.equal(new Set(names).size, names.length, terms);
    }
  }
});

test("a share in per cent has the digits of its decimal, and other values stay decimal", () => {
  const cases = [
    [asValue("recall", [1n, 16n]), "6.3%"],
    [asValue("recall", [201n, 400n]), "50.3%"],
    [asValue("npv", [99999n, 100000n]), "99.999%"],
    [asValue("balanced_accuracy", [1n, 2n]), "50.0%"],
    [asValue("recall", [0n, 0n]), "undefined"],
    [asGap("recall", [-3n, 80n]), "−3.8 points"],
    [asGap("recall", [0n, 0n]), "undefined"],
    ...["mcc", "kappa", "f1", "lr_positive", "roc_auc"].map((id) => [asValue(id, [1n, 2n]), "0.500"]),
  ];
  for (const [fact, text] of cases) assert.equal(clinic(fact), text);
});

test("a question on a name never has that name among its choices, and no two choices read alike", () => {
  for (const terms of FIELDS) {
    const say = speakerFor({ terms, format: "percent" });
    for (const { skill, story, choices = [] } of QUESTIONS) {
      const texts = choices.map(({ text }) => say.text(text).toLowerCase());
      assert.equal(new Set(texts).size, texts.length, `${terms}: ${skill}`);
      if (!skill.startsWith("name ")) continue;
      const [, asked] = /“(.*)”/.exec(say.text(story));
      assert.ok(!texts.includes(asked.toLowerCase()), `${terms}: ${asked}`);
    }
  }
});

test("a clinician is asked what recall is, where others are asked what sensitivity is", () => {
  const question = Array.from({ length: 60 }, (_, seed) => ask("name recall", [seed])).find(({ story }) =>
    speakerFor({}).text(story).includes("“sensitivity”"),
  );
  assert.equal(clinic.text(question.story), "A paper from another field reports “recall”.");
  assert.equal(clinic.text(question.choices.find(({ right }) => right).text), "Sensitivity");
});

test("no other question says recall or precision to a clinician", () => {
  for (const question of QUESTIONS.filter(({ skill }) => !skill.startsWith("name ")))
    assert.doesNotMatch(wordsOf(clinic, question), /recall|precision|[{}]/i, question.skill);
});

test("an answer is right in either form, and needs no sign where a percentage was asked for", () => {
  const question = { answer: 0.75, scale: "share", isShare: true };
  for (const typed of ["0.75", "75%", "75", "3/4"])
    assert.ok(markNumber(question, asMeant(question, typed, CLINIC)).right, typed);
  assert.ok(!markNumber(question, asMeant(question, "57", CLINIC)).right);
  assert.throws(() => markNumber(question, "75"));
  assert.equal(asMeant({ ...question, isShare: false }, "75", CLINIC), "75");
});

test("a seed gives the same tables in every dialect", () => {
  const cells = (text) => text.match(/<td>[\d,]+<\/td>/g);
  const options = { seed: 7, questions: 30 };
  for (const terms of FIELDS) {
    const [usual, spoken] = [options, { ...options, terms, format: "percent" }];
    assert.deepEqual(...[usual, spoken].map((each) => cells(worksheets(each)["worksheet-1.html"])));
  }
  assert.deepEqual(cells(gift({ seed: 7 })), cells(gift({ seed: 7, ...CLINIC })));
});

test("the bank asks for a percentage, and takes the decimal too", () => {
  const entry = gift({ topics: "rows", versions: 1, ...CLINIC })
    .split("\n\n")
    .find((each) => each.includes("(compute recall)"));
  assert.match(entry, /What is the sensitivity\? .* without the % sign/);
  const [[, percent], [, decimal]] = [/=%100%([\d.]+):0\.5#/, /=%100%([\d.]+):0\.005#/].map((each) =>
    each.exec(entry),
  );
  assert.ok(Math.abs(percent - 100 * decimal) < 1e-3);
});

test("an unknown field is refused with the known ones", () => {
  assert.throws(() => worksheets({ terms: "law" }), /terms: “law” is unknown\. Use: general, ecology,/);
});
