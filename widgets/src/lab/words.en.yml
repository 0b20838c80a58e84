title: Lab
summary: Open a table of your own predictions and see its matrix, curves and intervals.

intake:
  drop: Drop a table of predictions here
  choose: Choose a file
  sample: Try the sample
  hint: >-
    One row a case: the truth, and a predicted label or a score. CSV or tab-separated, up to {megabytes} MB.
    It never leaves your browser.
  box: Your table
  placeholder: |-
    truth,score
    1,0.92
    0,0.35
  read: Read this table
  progress: Progress
  cancel: Cancel

source:
  pasted: Pasted table
  unnamed: Table
  again: Open “{source}” again to go on where you left off.
  withSize: "{source}: {count} {count, plural, one {case} other {cases}}"
twin: "{name} (column {number})"
quoted: “{text}”
otherClasses: another class # As in "Actually another class".
likeliest: the likeliest class # As in "Predictions of the likeliest class".
stillShowing: "Still showing: {source}."
unreadable: "The browser could not read this file: {cause}"
chooseColumns: Choose its columns
edited: The counts were edited, and are not those of your table.
restore: Restore them
saveReport: Save a report
saveThresholds: Save the thresholds as CSV
saving: Saving…

readAs: How the table was read.
uses: "{role}: {columns}."
roleOf: Role of {column}
shareOf: Probability of {label}
role:
  unused: Not used
  truth: Truth
  predicted: Predicted label
  score: Score
  lowScore: Score, low is positive
  confidence: Confidence in the label
  count: Count or weight
  filter: Picks the rows to use
  shares: Class probabilities
positiveClass: Positive class
keepAll: "None: keep all"
labelsOf: Labels in {column}
label: "{label} ({count})"
blank: blank
meaning:
  positive: Positive
  negative: Negative
  own: A class of its own
  unclear: Indeterminate
  kept: Used
  out: Left out
mark:
  menu: Decimal mark
  point: Point
  comma: Comma
fractions:
  menu: Fractions
  weigh: Weigh the rows, with no intervals
  round: Round them to whole cases

ask:
  truth: Which column holds the truth?
  predicted: Which columns hold predictions?
  predictions: Which column holds the predictions? Choose its role below.
  positive: Which class is the positive one?
  order: Are {columns} the probabilities of {classes}, in that order?
  count: Does “{column}” say how many cases each row stands for?
  part: Which rows of “{column}” should be used?
  code: In “{column}”, does {code} stand for a missing value?
  side: “{column}” is named after “{label}”, and positive cases tend to score lower. Is it that class's score?
  fractions: “{column}” has fractions, so it cannot count cases. What should be done with it?
  meaning: What does “{label}” mean in “{column}”? It is in {count} {count, plural, one {row} other {rows}}.
  coding: “{column}” is coded unlike the truth. Which of its labels predicts “{positive}”?
  unclear: >-
    “{column}” has {labels} in {count} {count, plural, one {row} other {rows}}, and the truth has no such class.
    What should be done with {count, plural, one {it} other {them}}?
  mark: In “{column}”, is {text} a decimal, or over a thousand?
  beyond: In “{column}”, some measured values lie beyond a limit that others are given as under or over.
  confidence: >-
    “{column}” is never under {half}, whichever class is predicted. Is it the confidence in the predicted class?
    Its curves wait for your answer.
answer:
  "yes": "Yes"
  "no": "No"
  all: All of them, pooled
  once: Count each row once
  rating: Use the column as a rating
  decimal: A decimal
  thousands: Over a thousand
  beyond:
    ends: Rank the limits at the ends
    out: Leave out the rows with limits
  confidence:
    confidence: "Yes"
    score: No, it scores the positive class
    unused: Do not use it

unclear:
  menu: Indeterminate results
  way:
    out: Leave out
    positive: Count as positive
    negative: Count as negative
    wrong: Count as wrong
  note: >-
    {count} {count, plural, one {result} other {results}} of “{name}” {count, plural, one {is} other {are}}
    indeterminate, {positives} among the positive cases, and {way, select, out {left out} wrong {counted as wrong}
    positive {counted as positive} other {counted as negative}}.
  sameCases: A case that is indeterminate in one test is left out of all, except in each test's own best and worst case.
  table: Indeterminate results of {name}
  case:
    out: Left out
    worst: "Worst: all wrong"
    best: "Best: all right"

exhibit:
  menu: Explore
  labels: Predictions of {name}
  thresholds: Thresholds of {score}
  rule: Positive when {score} ≥ {threshold}

split:
  menu: Split by
  none: Nothing
  others: "{count} other values"
  under: Under {to}
  between: "{from} to under {to}"
  from: "{from} or more"
  anyNumber: Any number
  way:
    bands: “{column}” has many numbers, so it is cut at its quartiles. A case with no number there has no group.
    pooled: “{column}” has many values, so up to seven of the commonest are kept and the rest are pooled.
  needsPositive: To compare the groups of “{column}”, choose a positive class above. It is set against all the rest.
  title: "{subject}, split by {column}"
  shareNames: Put the groups' names in links and embed code
  together: Together
  all: All cases
  byGroup: Group by group
  within: "“{name}”: {findings}"
  method: A gap between two groups' shares has Newcombe's interval.
  ownThresholds: Positive when {score} reaches its group's threshold
  notLoaded: The part that compares groups did not load. Check your connection, and choose the column again.

classesNotLoaded: The part that shows many classes did not load. Check your connection, and open the table again.

direction:
  seemsReversed: "The AUC of “{column}” is under 0.5: positive cases tend to score lower."
  isReversed: "“{column}” is reversed: its values and thresholds have their sign changed."
  reverse: Reverse its direction
  restore: Restore its direction

chart:
  roc: ROC curves
  pr: "{precisionShort}–{recallShort, lower} curves"
  calibration: Calibration
  decision: Decision curve
  all: ROC, {precisionShort, lower}–{recallShort, lower}, calibration and decision curves
  calibrationHint: Calibrated probabilities lie on the diagonal. Larger dots hold more cases.
  decisionHint: A model is worth using at the risks where it is above both gray lines.
  key: Key

table:
  score: Score
  interval: 95% interval
  noInterval: none
  noProbability: not a probability
  paired: Paired DeLong test
  mcNemar: Exact McNemar test
  wins: Where only one is right
  split: "{first} to {second}"
  difference: Difference
  aucDifference: Difference in AUC
  pair: "{first} against {second}"
  pairOn: "{metric}: {first} against {second}"
  below: <{bound}
  calibration: "Calibration of {score}: mean probability"
  observed: Share positive
  cases: Cases

plain:
  found: Of {all} “{positive}” {all, plural, one {case} other {cases}}, it finds {tp} ({share}) and misses {fn}.
  alarms: Of {all} “{negative}” {all, plural, one {case} other {cases}}, it wrongly flags {fp} ({share}).
  flags: So of the {all} that it flags, {tp} ({share}) really {tp, plural, one {is} other {are}} “{positive}”.
  noFlags: It flags nothing.
  right: It names the right class for {right} of {all} ({share}).
  mixUp: Its commonest mistake is to call “{actual}” “{predicted}”, {count, plural, one {once} other {{count} times}}.
  ranks: >-
    Given a positive case and a negative one, “{name}” scores the positive higher {share} of the time, with ties as
    half (AUC {auc}).
  better: "{metric}: “{better}” beats “{worse}” by {gap}, which is more than luck would easily give ({p}). {split}"
  split: Of the {all} cases that only one gets right, “{better}” has {more}.
  pEquals: p = {p}
  pBelow: p < {bound}
  close: "{metric}: the gap of {gap} between {names} could be luck."
  range: Had they all been wrong, it would find {worst} of the positive cases; had they all been right, {best}.
  weighted: >-
    By weight, it finds {found} of the “{positive}” cases and wrongly flags {alarms} of the “{negative}” ones.
    Of what it flags, {right} really is “{positive}”.
  weightedRight: By weight, it names the right class {share} of the time.

report:
  form: Title, names and metrics of the report
  titleField: Title
  metrics: Metrics
  wrongField: Mend the field that is marked above, so that the report is whole.
  title: Report on {source}
  summary: Summary
  subject: "Tried on {count} {count, plural, one {case} other {cases}}: {subject}."
  weightedSubject: "Tried on {count} weighted {count, plural, one {row} other {rows}}: {subject}."
  rule: Why this threshold?
  leftOut: "{count} {count, plural, one {row} other {rows}} of the table could not be used."
  caveat: These figures describe these cases. Other cases, or another share of positives, will give other figures.
  compared: Side by side
  scores: At every threshold
  data: The data and the methods
  source: "Source: {source}."
  positive: "Positive class: “{label}”."
  method: >-
    Intervals are at 95%: Wilson's for a share, the log method for a ratio, DeLong's for an AUC, Tango's for a paired
    difference of shares, and otherwise credible intervals. The p-values are two-sided, with no correction for making
    several comparisons. A threshold that was chosen on these cases will do a little worse on new ones.

leftOut:
  few: "{count} {count, plural, one {row} other {rows}} left out: {rows}."
  many: "{count} rows left out: {rows} and {more} more."
  line: line {line} ({reason})
  noNumber: no number in “{column}”
  noValue: no value in “{column}”
  unreadable: “{text}” in “{column}”

note:
  noHeader: No header was found, so the first row is a case.
  wrapped: A quoted cell on line {line} takes in the lines below. Check its quotes.
  matrix: This is a confusion matrix, read with the truth in its {side, select, rows {rows} other {columns}}.
  counts: Each row counts as the number of cases in “{column}”.
  weights: Each count is a sum of “{column}”, times {scale}. Weights are not cases, so there are no intervals or tests.
  beyond: >-
    In “{column}”, {count} {count, plural, one {value is} other {values are}} infinite or beyond a limit. They rank
    at the ends, as {low} or {high}.
  folded: Every class but “{positive}” counts as negative.
  noSpread: DeLong’s interval says nothing with one case in a class, or where all cases rank alike, as at an AUC of 1.

wrong:
  noSuchColumn: "No column is named “{name}”. There are: {all}."
  twinColumns: "More than one column is named “{name}”. There are: {all}."
  noSuchLabel: "No case is labelled “{wanted}”. The classes are: {classes}."
  manyModels: Choose up to {most} scores and {most} columns of predicted labels at a time.
  manyClasses: There may be up to {most} classes in all.
  fewShares: Each class needs one column of probabilities.
  loneConfidence: A confidence needs a column of predicted labels, and two classes.
  noPositives: Column “{column}” has no positive case, and a curve needs both kinds.
  noNegatives: Column “{column}” has no negative case, and a curve needs both kinds.
  noValues: Column “{column}” has no values.
  manyValues: >-
    Column “{column}” has {count} different values, so it looks like a score or an id. A column of classes may have
    up to {most}.
  countlessValues: >-
    Column “{column}” has over {count} different values, so it looks like a score or an id. A column of classes may
    have up to {most}.
  unlikeLabels: Columns “{truth}” and “{predicted}” have no label in common. Write the classes alike in both.
  twoRoles: Column “{column}” cannot be both of the things that it was named as.
  splitByTruth: Column “{column}” is the truth, so the results cannot be split by it.
  notNumbers: Column “{column}” does not hold numbers.
  mixedScales: In column “{column}”, only some values have a %.
  noRows: "No row can be used: line {line} has {reason}, and so on."
