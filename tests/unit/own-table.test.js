// A teacher's own table, in the quiz, the worksheets and the question bank.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "gift-pegjs";
import { seededRandom } from "../../widgets/src/core/random.js";
import { asMeant, markNumber } from "../../widgets/src/quiz/model/marking.js";
import { ownQuestions } from "../../widgets/src/quiz/model/own-table.js";
import { instruction } from "../../widgets/src/quiz/model/question.js";
import { knowsAll } from "../../widgets/src/quiz/model/taught.js";
import { gift } from "../../widgets/src/teach/gift.js";
import { worksheets } from "../../widgets/src/teach/worksheets.js";
import { outcome, say } from "./support/words.js";

const SCAN = { tp: 231, fn: 27, fp: 32, tn: 54 };
const TRIAL = {
  counts: SCAN,
  labels: ["Abnormal", "Normal"],
  story: "Liver scans <i>& pathology</i> {1:2}.",
};
const TOPICS =
  "matrix accuracy rows columns f1 single-numbers likelihood-ratios which-metric uncertainty prevalence thresholds".split(
    " ",
  );

const run = (own, topics = [], length = 40) => {
  const at = ownQuestions(own, topics, 3, knowsAll);
  return Array.from({ length }, (_, place) => at(place));
};
const on = (own, skill, topics) => run(own, topics).find((question) => question.skill === skill);
const cellsIn = (markup) => [...markup.matchAll(/<td>(\d+)<\/td>/g)].map(([, count]) => Number(count));

test("every question is on the teacher's table, the main rates first and none twice", () => {
  const questions = run({ ...SCAN, ...TRIAL }, [], 12);
  for (const { counts, labels, story } of questions) {
    assert.deepEqual([counts, labels], [SCAN, TRIAL.labels]);
    assert.ok(say.text(story).startsWith(`${TRIAL.story} Positive means “Abnormal”.`));
  }
  const skills = questions.map(({ skill }) => skill);
  assert.equal(new Set(skills).size, 12);
  assert.deepEqual(skills.slice(0, 6).sort(), [
    "compute accuracy",
    "compute error_rate",
    "compute npv",
    "compute precision",
    "compute recall",
    "compute specificity",
  ]);
});

test("a slip on it is still named", () => {
  const recall = on({ ...SCAN, ...TRIAL }, "compute recall");
  assert.ok(markNumber(recall, "0.90").right);
  assert.equal(
    say.text(markNumber(recall, "231/263").why),
    "That is precision: you divided by the column “predicted Abnormal”. Recall divides by the row “actually Abnormal”.",
  );
});

test("an answer that a slip gives too is right, and no key or bank lists it as wrong", () => {
  const counts = { tp: 40, fn: 10, fp: 10, tn: 140 };
  assert.ok(markNumber(on(counts, "compute recall"), "0.8").right);
  const key = worksheets({ counts, topics: "rows", questions: 5 })["key-1.html"];
  assert.doesNotMatch(
    key.split("\n").find((line) => line.includes("What is the recall")),
    /If 0.80/,
  );
  const { choices } = parse(gift({ counts, topics: "rows" })).find(({ title }) =>
    title.includes("compute recall"),
  );
  assert.deepEqual(
    choices.filter(({ text }) => text.number === 0.8).map(({ weight }) => weight),
    [100],
  );
  // 10 / 50 is the miss rate, and 40 / 200 is TP over the whole table.
  assert.match(choices.find(({ text }) => text.number === 0.2).feedback.text, /^More than one slip/);
});

test("an answer near 0 or 1 is asked for to more places", () => {
  const counts = { tp: 27, fn: 3, fp: 400, tn: 9570 };
  const prevalence = on(counts, "compute prevalence");
  assert.equal(say(instruction(prevalence)), "Give at least 3 decimal places.");
  assert.deepEqual(
    ["0.003", "0.3%", "0", "0.004"].map((typed) => markNumber(prevalence, typed).right),
    [true, true, false, false],
  );
  assert.equal(asMeant(prevalence, "0.3", { format: "percent" }), "0.3%");
  const npv = on(counts, "compute npv");
  assert.deepEqual(
    ["0.9997", "1"].map((typed) => markNumber(npv, typed).right),
    [true, false],
  );
});

test("no table, however empty or lopsided, gives a question without a sound answer", () => {
  const random = seededRandom(17);
  const size = () => [0, 0, 1, 2, 7, 50, 50, 1234, 1e9][Math.floor(random() * 9)];
  let asked = 0;
  for (let i = 0; i < 40; i++) {
    const counts = { tp: size(), fn: size(), fp: size(), tn: size() };
    for (const topic of TOPICS) {
      const bank = outcome(() => ownQuestions(counts, [topic], i, knowsAll));
      for (const question of typeof bank === "string" ? [] : [0, 1, 2, 3, 4].map((place) => bank(place))) {
        const { story, prompt, solution, choices = [], answer, scale } = question;
        const words = say.text([story, prompt, solution, choices.map(({ text, why }) => [text, why])]);
        assert.doesNotMatch(words, /undefined|NaN|∞|Infinity|[(+] ?[−-]1\b/, JSON.stringify(counts));
        if (scale) assert.ok(markNumber(question, answer.toFixed(scale === "count" ? 0 : 15)).right, words);
        else assert.equal(choices.filter(({ right }) => right).length, 1);
        asked++;
      }
    }
  }
  assert.ok(asked > 1000);
});

test("names or a story alone go with drawn numbers, and an edition's table brings its own words", () => {
  const drawn = run({ story: "Bees sniff for mines." }, ["rows"], 6);
  assert.ok(drawn.every(({ story }) => say.text(story).startsWith("Bees sniff for mines.")));
  assert.ok(new Set(drawn.map(({ counts }) => JSON.stringify(counts))).size > 4);
  assert.match(
    say.text(run({ table: "swab" }, ["rows", "matrix"])[0].story),
    /Of 412 patients, 109 are infected. In all, 105 are treated, and 86 of those are infected.$/,
  );
  assert.equal(ownQuestions({ labels: [" ", ""], story: "" }, [], 1, knowsAll), undefined);
});

test("a worksheet has the story and the table once, as text", () => {
  const files = worksheets({ ...TRIAL, questions: 8 });
  for (const page of Object.values(files)) {
    assert.deepEqual(cellsIn(page), [231, 27, 32, 54]);
    assert.equal(page.split("Liver scans &lt;i&gt;&amp; pathology").length, 2);
  }
  assert.match(files["key-1.html"], /What is the recall\? <b>0.90<\/b>/);
});

test("a sheet that asks for the table to be filled in does not print it", () => {
  const files = worksheets({ ...TRIAL, topics: "rows matrix", questions: 4 });
  assert.deepEqual(cellsIn(files["worksheet-1.html"]), []);
  assert.match(files["worksheet-1.html"], /Of 344 cases, 258 are actually positive/);
  assert.deepEqual(cellsIn(files["key-1.html"]), [231, 27, 32, 54]);
});

test("each question in the bank stands alone, with the story and the table", () => {
  const questions = parse(gift(TRIAL)).filter(({ type }) => type !== "Category");
  assert.ok(questions.length >= 12);
  for (const { stem } of questions) {
    assert.ok(stem.text.includes("Liver scans &lt;i&gt;&amp; pathology&lt;/i&gt; {1:2}."));
    assert.deepEqual(cellsIn(stem.text), [231, 27, 32, 54]);
  }
});

test("a story of several paragraphs leaves the bank's questions whole", () => {
  const bank = parse(gift({ counts: SCAN, story: "One.\r\n\r\n// Two.\n\nThree." }));
  assert.deepEqual([...new Set(bank.map(({ type }) => type))].sort(), ["Category", "MC", "Numerical"]);
  assert.ok(bank[1].stem.text.startsWith("<p>One.<br><br>// Two.<br><br>Three."));
});

test("a slip that would round to the answer makes the question ask for more places", () => {
  const specificity = on({ tp: 84, fn: 16, fp: 110, tn: 990 }, "compute specificity");
  assert.equal(say(instruction(specificity)), "Give at least 3 decimal places.");
  assert.equal(markNumber(specificity, "0.895").metric, "accuracy");
});

test("a wrong option is named", () => {
  for (const [options, option, message] of [
    [{ counts: { tp: 1, fn: 2, fp: 3 } }, "tn", /all four counts/],
    [{ counts: [1, 2, 3, 4] }, "counts", /by name/],
    [{ counts: { ...SCAN, fp: -1 } }, "fp", /^fp: .*whole number/],
    [{ counts: { tp: 0, fn: 0, fp: 0, tn: 0 } }, "tp", /no cases/],
    [{ labels: ["ill"] }, "labels", /^labels: /],
    [{ table: "lost" }, "table", /swab/],
    [{ counts: SCAN, topics: "rows fairness" }, "topics", /“Fairness” has no questions on this table/],
  ]) {
    for (const make of [worksheets, gift]) assert.throws(() => make(options), { option, message });
  }
  assert.throws(() => worksheets({ counts: SCAN, topics: "accuracy" }), {
    option: "questions",
    message: /have only/,
  });
});

test("an answer of exactly 1 is not given to a slip that lies near it", () => {
  const npv = on({ tp: 10, fn: 0, fp: 40, tn: 9950 }, "compute npv");
  assert.ok(markNumber(npv, "1").right);
  assert.match(say.text(markNumber(npv, "0.996").why), /specificity/);
});

test("a bare number that is the answer on one scale and a slip on the other earns no mark", () => {
  const counts = { tp: 10, fn: 0, fp: 990, tn: 9000 };
  assert.equal(
    outcome(() => asMeant(on(counts, "compute recall"), "1", { format: "percent" })),
    "Do you mean 1% or 100%? Type it with the sign.",
  );
  const { choices } = parse(gift({ counts, format: "percent" })).find(({ title }) =>
    title.includes("compute recall"),
  );
  assert.deepEqual(
    choices.filter(({ weight }) => weight).map(({ text }) => [text.number, text.range]),
    [[100, 0]],
  );
});

test("more places are asked for only where the answer was rounded too far", () => {
  const precision = on({ tp: 9, fn: 1, fp: 4995, tn: 994995 }, "compute precision");
  assert.deepEqual(
    ["0.002", "0.009"].map((typed) => say.text(markNumber(precision, typed).why)),
    ["Give at least 4 decimal places.", "Check your working, or take a hint."],
  );
});

test("an unlikely slip is named too, if it gives the very same number", () => {
  const accuracy = on({ tp: 30, fn: 10, fp: 0, tn: 60 }, "compute accuracy");
  assert.deepEqual(
    markNumber(accuracy, "0.86").slips.map(({ metric }) => metric),
    ["npv", "f1", "markedness"],
  );
});

test("accuracy is not blamed for a test that is no better than chance", () => {
  const blames = (counts) => say.text(on(counts, "baseline accuracy").solution).includes("The fault lies");
  assert.equal(blames({ tp: 6, fn: 4, fp: 80, tn: 10 }), false);
  assert.equal(blames({ tp: 9, fn: 1, fp: 20, tn: 70 }), true);
});

test("one case's move is shown in a large table too", () => {
  const { solution } = on({ tp: 9000, fn: 1000, fp: 500, tn: 9500 }, "threshold recall", ["thresholds"]);
  assert.match(say.text(solution), /Recall is 0.9000. If one positive crosses, it is 0.(9001|8999)\./);
});
