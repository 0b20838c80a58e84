// The truth in the columns: pasted tables, the quiz's wording, and paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "gift-pegjs";
import { laidOut } from "../../widgets/src/core/layout.js";
import { withHeadings } from "../../widgets/src/core/matrix-table.js";
import { givenTable } from "../../widgets/src/quiz/model/question.js";
import { ask } from "../../widgets/src/quiz/model/questions.js";
import { TOPICS } from "../../widgets/src/quiz/model/topics.js";
import { readMatrix } from "../../widgets/src/table/matrix.js";
import { gift } from "../../widgets/src/teach/gift.js";
import { worksheets } from "../../widgets/src/teach/worksheets.js";
import { toCsv, toMarkdown, toTabbed } from "../../widgets/src/ui/share/tables.js";
import { speakerFor } from "../../widgets/src/ui/speaker.js";

const [usual, turned] = [speakerFor({}), speakerFor({ layout: "truth-columns" })];
const PETS = [
  [50, 1, 0],
  [2, 7, 13],
  [3, 4, 9],
];
const REPORT = [
  ["Class", "Recall", "Cases"],
  ["cat", "0.980", "51"],
  ["big dog", "0.318", "22"],
];
const pasted = (text, say, wishes = {}) => readMatrix(text, wishes, undefined, say.dialect);

test("a table whose headings do not say is read as the one on screen is laid out", () => {
  for (const text of ["5\t1\n2\t7", "\tcat\tdog\ncat\t5\t1\ndog\t2\t7"]) {
    assert.equal(pasted(text, usual).matrix.join(" "), "5,1 2,7");
    assert.equal(pasted(text, turned).matrix.join(" "), "5,2 1,7");
    assert.equal(pasted(text, turned, { truth: "rows" }).matrix.join(" "), "5,1 2,7");
  }
});

test("an array has the truth in its rows in either layout", () => {
  for (const text of ["array([[5, 1],\n       [2, 7]])", "[[5 1]\n [2 7]]"]) {
    assert.equal(pasted(text, turned).matrix.join(" "), "5,1 2,7");
    assert.equal(pasted(text, turned, { truth: "columns" }).matrix.join(" "), "5,2 1,7");
  }
});

test("a table with the headings of medicine pastes back, whichever way it was copied", () => {
  for (const text of [
    "\tTest: Ill\tTest: Well\nActually Ill\t5\t1\nActually Well\t2\t7\n\nMetric\tValue\nPPV\t71.4%",
    "\tActually Ill\tActually Well\nTest: Ill\t5\t2\nTest: Well\t1\t7\n\nMetric\tValue\nPPV\t71.4%",
  ]) {
    for (const say of [usual, turned]) {
      const { matrix, labels } = pasted(text, say);
      assert.deepEqual([matrix.join(" "), labels], ["5,1 2,7", ["Ill", "Well"]]);
    }
  }
});

test("a small table pastes back without its totals, whatever they are called", () => {
  const text =
    "\tTest: Ill\tTest: Well\t合计\nActually Ill\t5\t1\t6\nActually Well\t0\t0\t0\n合计\t5\t1\t6\n\nMetric\tValue\nPPV\t100%";
  assert.equal(pasted(text, turned).matrix.join(" "), "5,1 0,0");
});

test("one title is enough to overrule the layout", () => {
  for (const say of [usual, turned]) {
    assert.equal(pasted("Actual\tcat\tdog\ncat\t5\t1\ndog\t2\t7", say).matrix.join(" "), "5,1 2,7");
    assert.equal(pasted("Predicted\tcat\tdog\ncat\t5\t1\ndog\t2\t7", say).matrix.join(" "), "5,2 1,7");
  }
});

test("a matrix that is copied in either layout pastes back into either", () => {
  for (const from of [usual, turned]) {
    const table = from.table(laidOut(withHeadings(PETS, ["cat", "big dog", "fox"]), from.dialect));
    for (const write of [toTabbed, toCsv, toMarkdown]) {
      for (const into of [usual, turned]) {
        const { matrix, labels } = pasted(write([table, REPORT]), into);
        assert.deepEqual([labels, matrix], [["cat", "big dog", "fox"], PETS]);
      }
    }
  }
});

test("a blank line inside a matrix does not cut it short", () => {
  const text =
    "\tActually a\tActually b\tActually c\nPredicted a\t1\t2\t3\nPredicted b\t4\t5\t6\n\nPredicted c\t7\t8\t10";
  assert.equal(pasted(text, turned).matrix.join(" "), "1,4,7 2,5,8 3,6,10");
});

const OPPOSITES = [
  ["right-hand column", "bottom row"],
  ["along a row", "down a column"],
  ["Rows are the truth and columns the prediction", "Rows are the prediction and columns the truth"],
  ["a row or a column", "a row or a column"],
  ["rows", "columns"],
  ["row", "column"],
  ["column", "row"],
];
const PLACES = new RegExp(`\\b(${OPPOSITES.map(([words]) => words).join("|")})\\b`, "g");

test("wherever a question says row or column, it says the other when the matrix is turned", () => {
  const met = new Set();
  for (const skill of Object.values(TOPICS).flat()) {
    for (let seed = 0; seed < 6; seed++) {
      const { story, prompt, hint, solution, choices = [], slips = [] } = ask(skill, [seed]);
      const all = [story, prompt, hint, solution, [...choices, ...slips].map(({ text, why }) => [text, why])];
      const expected = usual.text(all).replace(PLACES, (words) => {
        met.add(words);
        return new Map(OPPOSITES).get(words);
      });
      assert.equal(turned.text(all), expected);
    }
  }
  assert.equal(met.size, OPPOSITES.length);
});

test("a question's matrix is turned, and its other tables are not", () => {
  const counts = { tp: 1, fn: 2, fp: 3, tn: 4 };
  assert.deepEqual(turned.table(givenTable({ counts, labels: ["ill", "well"] }, turned.dialect)), [
    ["", "Actually ill", "Actually well"],
    ["Predicted ill", "1", "3"],
    ["Predicted well", "2", "4"],
  ]);
  const both = (skill) => [usual, turned].map((say) => say.table(givenTable(ask(skill, [1]), say.dialect)));
  for (const skill of ["macro recall", "micro recall", "one-class recall"]) {
    const [before, after] = both(skill);
    assert.match(after[0][1], /^Actually /);
    assert.deepEqual(
      after[1],
      before.map((row) => row[1]),
    );
  }
  assert.deepEqual(...both("cost"));
});

test("worksheets and keys follow the layout, with the same numbers", () => {
  const options = { seed: 7, questions: 12, topics: "matrix rows" };
  const [before, after] = [worksheets(options), worksheets({ ...options, layout: "truth-columns" })];
  const matrices = (page) =>
    [...page.matchAll(/<table><tr>.*?<\/table>/g)].map(([table]) => table.match(/(?<=<td>)\d*/g));
  for (const [name, page] of Object.entries(after)) {
    assert.ok(matrices(page).length);
    assert.deepEqual(
      matrices(page),
      matrices(before[name]).map(([tp, fn, fp, tn]) => [tp, fp, fn, tn]),
    );
    assert.doesNotMatch(page, /<tr><th>Actually|<\/th><th>Predicted/);
  }
  assert.match(after["worksheet-1.html"], /Rows are the prediction and columns the truth\./);
  assert.match(after["key-1.html"], /Topics: The matrix, Reading a column\./);
});

test("the bank follows the layout, with the same right answers", () => {
  const [before, after] = ["truth-rows", "truth-columns"].map((layout) => gift({ versions: 1, layout }));
  const answers = (bank) =>
    parse(bank).map(({ choices }) => choices?.map(({ isCorrect, text }) => [isCorrect, text.number]));
  assert.deepEqual(answers(after), answers(before));
  assert.match(before, /<tr><th>Actually/);
  assert.doesNotMatch(after, /<tr><th>Actually/);
  assert.match(after, /::Reading a column \d+ \(compute recall\)::/);
});

test("an unknown layout is refused", () => {
  for (const make of [gift, worksheets])
    assert.throws(() => make({ layout: "clinical" }), { option: "layout", message: /truth-columns/ });
});
