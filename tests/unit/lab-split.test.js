import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/lab.js";

const CLINICS = `truth,predicted,clinic,ward
1,1,South,a
1,0,North,a
0,1, north ,b
0,0,NORTH,b
0,0,South,b
1,1,,a
0,1,NA,a
1,0,East,a
`;

const cells = ({ tp, fn, fp, tn }) => [tp, fn, fp, tn];
const counted = ({ groups }) => groups.map(({ name, counts }) => [name, ...cells(counts[0])]);
const sized = ({ groups }) =>
  groups.map(({ name, counts }) => [name, cells(counts[0]).reduce((sum, count) => sum + count)]);
const splitOf = (values) =>
  openTable(`truth,predicted,by\n${values.map((value, i) => `${i % 2},1,${value}\n`).join("")}`, {
    predicted: "predicted",
    group: "by",
    count: null,
  });
const upTo = (length, make = (i) => i + 1) => Array.from({ length }, (_, i) => make(i));

test("spellings are one group, the largest comes first, and missing values come last", async () => {
  const found = await openTable(CLINICS, { group: "Clinic" });
  assert.deepEqual(counted(found), [
    ["North", 0, 1, 1, 1],
    ["South", 1, 0, 0, 1],
    ["East", 0, 1, 0, 0],
    [null, 1, 0, 1, 0],
  ]);
  assert.deepEqual(cells(found.counts), [2, 2, 2, 2]);
});

test("a script's column must be there, and cannot be the truth", async () => {
  assert.equal(
    (await openTable(CLINICS, { group: "sex" })).error,
    "No column is named “sex”. There are: truth, predicted, clinic, ward.",
  );
  assert.match((await openTable(CLINICS, { group: "truth" })).error, /“truth” is the truth/);
});

test("a script's groups are not taken for predictions, nor for parts to choose from", async () => {
  const found = await openTable("truth,a,sex\n1,1,0\n0,0,1\n1,0,1\n0,0,1\n", { group: "sex" });
  assert.deepEqual(found.predicted, ["a"]);
  const parts = await openTable("truth,pred,set\n1,1,train\n0,0,test\n1,0,train\n", { group: "set" });
  assert.deepEqual(sized(parts), [
    ["train", 2],
    ["test", 1],
  ]);
});

test("the split outlasts other changes, and ends when it is put away or becomes the truth", async () => {
  const after = (...changes) => openTable(CLINICS, { group: "ward" }, ...changes);
  assert.deepEqual(counted(await after({ group: "clinic" }, { positive: "0" }))[0], ["North", 1, 1, 1, 0]);
  assert.equal((await after({ group: "clinic" }, { separator: "," })).splitBy, "clinic");
  assert.equal((await after({ group: null })).splitBy, undefined);
  const swapped = await after({ group: "predicted" }, { "role 1": "truth" });
  assert.deepEqual([swapped.truth, swapped.splitBy], ["predicted", undefined]);
});

test("counts decide the order, and a group of no cases is none", async () => {
  const text = "truth,predicted,site,Freq\n1,1,a,2\n0,0,a,3\n1,0,b,40\n0,1,c,0\n";
  assert.deepEqual(counted(await openTable(text, { group: "site" })), [
    ["b", 0, 40, 0, 0],
    ["a", 2, 0, 0, 3],
  ]);
});

test("many classes need a positive one", async () => {
  const text = "truth,predicted,farm\ncat,cat,x\ncat,dog,y\ndog,dog,x\nfox,cat,x\nfox,fox,y\ndog,dog,x\n";
  const open = await openTable(text, { group: "farm" });
  assert.deepEqual([open.splitBy, open.groups], ["farm", undefined]);
  assert.deepEqual(counted(await openTable(text, { group: "farm" }, { positive: "cat" })), [
    ["x", 1, 0, 1, 2],
    ["y", 0, 1, 0, 1],
  ]);
});

test("a group's sweep may lack a class", async () => {
  const text = "truth,score,who\n1,0.9,\n1,0.4,\n0,0.5,a\n0,0.1,a\n0,0.2,b\n";
  const { groups } = await openTable(text, { group: "who" });
  assert.deepEqual(
    groups.map(({ name, atHalf }) => [name, ...cells(atHalf[0])]),
    [
      ["a", 0, 0, 1, 1],
      ["b", 0, 0, 0, 1],
      [null, 1, 1, 0, 0],
    ],
  );
});

test("eight values are eight groups, and a ninth pools the smallest two", async () => {
  assert.deepEqual(
    sized(await splitOf([..."hgfedcba"])),
    [..."abcdefgh"].map((name) => [name, 1]),
  );
  assert.equal((await splitOf(upTo(8))).groups.length, 8);
  assert.deepEqual(sized(await splitOf([..."abcdefghi".repeat(2), "i", ""])), [
    ["i", 3],
    ...[..."abcdef"].map((name) => [name, 2]),
    ["2 other values", 4],
    [null, 1],
  ]);
});

test("many numbers are cut at their quartiles, from the lowest up", async () => {
  assert.deepEqual(sized(await splitOf([...upTo(12, (i) => 2001 + i), "", "unknown"])), [
    ["Under 2004", 3],
    ["2004 to under 2007", 3],
    ["2007 to under 2010", 3],
    ["2010 or more", 3],
    [null, 2],
  ]);
});

test("tied numbers stay together, at either end, and limits rank at the ends", async () => {
  assert.deepEqual(sized(await splitOf([...upTo(40, () => 0), ...upTo(9)])), [
    ["Under 1", 40],
    ["1 or more", 9],
  ]);
  assert.deepEqual(sized(await splitOf([...upTo(9), ...upTo(40, () => 100)])), [
    ["Under 100", 9],
    ["100 or more", 40],
  ]);
  assert.deepEqual(
    sized(await splitOf(["<1", ...upTo(10), ">10"])).map(([, size]) => size),
    [3, 3, 3, 3],
  );
});

test("a column that is too varied to keep is read again, past the rows that were left out", async () => {
  const ids = upTo(30_000, (i) => `${i % 2},1,case ${i}\n`).join("");
  const text = `truth,predicted,by\n${ids}alone\n1,0,"Far,\naway"\n1,0," far, AWAY"\n,1,lost\n0,0,N/A\n0,0,CASE 29999\n`;
  const found = await openTable(text, { group: "by" });
  assert.deepEqual(sized(found), [
    ["case 29999", 2],
    ["Far, away", 2],
    ["29,999 other values", 29_999],
    [null, 1],
  ]);
  assert.equal(found.used, 30_004);
});
