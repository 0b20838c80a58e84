import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/lab.js";

test("a confusion matrix is read as its cases, whichever side has the truth", async () => {
  const printed =
    "Actual  cat  dog  fox  All\nPredicted\ncat  30  2  0  32\ndog  1  35  4  40\nAll  31  37  4  72\n";
  const found = await openTable(printed);
  assert.deepEqual(found.labels, ["cat", "dog", "fox"]);
  assert.deepEqual(found.matrix, [
    [30, 1, 0],
    [2, 35, 0],
    [0, 4, 0],
  ]);
  assert.equal(found.notes, "This is a confusion matrix, read with the truth in its columns.");
  for (const text of [
    "[[50  3]\n [ 7 40]]",
    "pred  0  1\ntrue\n0  50  3\n1  7  40",
    ",no,yes\nno,50,3\nyes,7,40",
  ]) {
    assert.deepEqual((await openTable(text)).counts, { tp: 40, fn: 7, fp: 3, tn: 50 });
    assert.deepEqual((await openTable(text, {}, { truth: "columns" })).counts, {
      tp: 40,
      fn: 3,
      fp: 7,
      tn: 50,
    });
  }
});

test("a few cases that make a square of numbers stay cases", async () => {
  for (const text of ["truth,predicted\n1,0\n0,1", "id,truth,predicted\n1,1,0\n2,0,1"])
    assert.deepEqual((await openTable(text)).counts, { tp: 0, fn: 1, fp: 1, tn: 0 });
});
