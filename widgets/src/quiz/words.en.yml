title: Quiz
summary: Endless practice questions, with feedback that names the slip.
attributes:
  topic: The topics, named as the chapters are. By default, a mix that brings back what was missed.
  taught: Leaves out the metrics and ideas that the guide has not taught by the last of the topics.
  seed: Fixes the questions. By default, they change as the reader makes progress.
  question: The number of the question to start at.
  round: How many questions make a round, which ends with a score and a result sheet. By default, there are no rounds.
  review: A skill to ask about first, such as “compute recall”. The mix sets this when it brings back a miss.
  table: One of the edition's tables, with its story. Every question is then about it.
  tp: True positives in a table of your own. Give all four counts, and every question is about them.
  fn: False negatives.
  fp: False positives.
  tn: True negatives.
  labels: The names of your two classes, the positive first.
  story: Opens every question, in place of the made-up stories.

topic:
  matrix: The matrix
  errors: Errors and their costs
  accuracy: Accuracy
  rows: Reading a {layout, select, truth-columns {column} other {row}}
  columns: Reading a {layout, select, truth-columns {row} other {column}}
  f1: F1 and F-beta
  single-numbers: Other single numbers
  likelihood-ratios: Likelihood ratios
  which-metric: Choosing a metric
  uncertainty: Uncertainty
  prevalence: Prevalence
  thresholds: Thresholds
  comparing: Comparing models
  many-classes: Many classes
  trust: Trusting a matrix
  fairness: Fairness
  calibration: Calibration
  significance: Significance tests
topicMenu: Topic
mix: A mix of the first 15 topics
unknownSkill: Name a skill, such as “compute recall”.
otherTopic: This page has questions on its own topic only. The practice page has them all.
lacksMetrics: The registry lacks the metrics that “{topic}” asks about.
own:
  positive: Positive means “{label}”.
  missingCount: Give all four counts, or none.
  empty: The table has no cases.
  noQuestions: The topic “{topic}” has no questions on this table. Choose another.

question: Question
place:
  endless: Question {place}
  inRound: Question {place} of {round}
  review: "{heading}: another go"
lettered: "{letter}. {text}"
check: Check
hint: Hint
showSolution: Show the solution
skip: Skip
next: Next question
nextRound: Start a new round
instruction:
  count: Give a whole number.
  decimal: Give at least two decimal places.
  percent: Give it to the nearest per cent or better.
  finer: Give at least {digits} decimal places.
  finerPercent: Give a percentage with at least {digits} decimal {digits, plural, one {place} other {places}}.
  forms: 0.75, 75% and 3/4 all work.
verdict:
  right: Right.
  wrong: Not quite.
  shown: Solution.
lit:
  asked: "Asked for: {metric}"
  given: "Your answer: {metric}"
progress:
  none: Your progress stays in this browser.
  soFar: "Across all topics: {right} of {answered} right first time."
  waiting: "{count} to revisit."
  round: "That is the round: {right} of {round} right first time."
  skipped: You skipped {count}.
  reset: Reset progress
result:
  name: Your name
  save: Save result sheet
  print: Print
  notLoaded: The result sheet could not be loaded. Check your connection, and try again.
sheet:
  title: "The confusion matrix: result sheet"
  byline: "Name: {name} · {date}"
  marked: The marking was done in the browser.
  given: "Try {attempt}: {answer}"
  hinted: Took a hint.
  shown: Looked at the solution.
  skipped: Skipped.
  answer: "Right answer: {answer}"
  notPrinted: If no print dialog opens, save the sheet and print that.

mark:
  needsPercent: The answer is at most 1. For a percentage, type {typed}%.
  eitherScale: Do you mean {typed}% or {whole}%? Type it with the sign.
  close: Very close. Round only at the end, to the nearest hundredth.
  unknown: Check your working, or take a hint.
  several: More than one slip gives about that number, so it does not show which was made.
  candidates: It could come from {slips}.
  or: "{others} or {last}"
  swapped: FP and FN have changed places. A false positive was predicted positive; a false negative was missed.
  margin: The number in {cell} is a total, which holds other cases too. Take those away.
  cells: Look again at {cells}. The four cells should add up to {cases}.
slip:
  otherTotal: "That is {given, lower}: you divided by {used}. {asked} divides by {needed}."
  otherCell: >-
    That is {given, lower}: the total is right, but you counted the {counted, lower}. {asked} counts the
    {wanted, lower}.
  otherMetric: That is {given, lower}, {formula}.
  otherLine: You divided by {used}. {asked} divides by {needed}.
  wholeTable: You divided by the whole table. {asked} divides by {needed}.
  name: # Each stands in the list in mark.candidates.
    metric: working out {metric, lower}
    division: dividing by {used}
    cell: counting the {cells, lower}
    plainMean: taking the ordinary mean

# What the questions share. From a scenario come {one} and {many} (essay, essays), {positive} and {negative}
# (copied, honest), and {flagged} and {cleared} (flagged, passed). A comment that starts "Also given" lists what
# a translation may use beyond what English does, in the message after it. All of a group's messages may use what is
# listed before the group.
# Also given: one, many, negative, flagged, cleared
opening: "{setting} Positive means {positive}."
formula: The formula is {formula}.
definition: "{metric} is {formula}."
worked: "{metric} = {formula} = {filled} = {value}."
line: # Each follows "divides by". `row` is a line of the truth and `column` one of the prediction, in either layout.
  row: the {layout, select, truth-columns {column} other {row}} “actually {label}”
  column: "the {layout, select, truth-columns {row} other {column}} “{terms, select, medicine {test: {label}} other {predicted {label}}}”"
  table: the whole table

cell:
  # Also given: one, many, positive, negative, flagged, cleared
  story: One {one} is {verdict}, and turns out to be {truth}.
  prompt: Which cell does this case belong in?
  hint: The second word of a cell's name is the prediction. The first says whether it was right.
  # Also given: one, many, positive, negative, flagged, cleared
  meaning: A {cell, lower} means that the {one} is {truth} and is {verdict}.
costly:
  prompt: Which cell holds the costlier error?
  hint: Only two cells are errors.
  why: That is the outcome to guard against most here, though the other error does harm too.
# An {alias} is English in every language, so a translation of these two stories and of name.why should say so.
cellName:
  story: A colleague from {field} calls one outcome “{alias}”.
  prompt: Which cell is meant?
  hint: Is it the name of a success or of an error? Then ask whether an alarm was raised.
name:
  story: A paper in {field} reports “{alias}”.
  prompt: Which metric is that?
  why: In {field}, its name is “{alias}”.
  defaultStory: A paper from another field reports “{name, lower}”.
  defaultWhy: Other fields call it “{name, lower}”.
fill:
  # Also given: one, many, positive, negative, flagged, cleared
  story: >-
    Of {all} {many}, {positives} {positives, plural, one {is} other {are}} {positive}. In all, {alarms}
    {alarms, plural, one {is} other {are}} {flagged}, and {tp} of those {tp, plural, one {is} other {are}} {positive}.
  whole: Fill in the four cells.
  prompt: How many {cells, lower} are there?
  slip: That is the number of {cells, lower}.
  hint: Only one number in the story is a cell. The others are totals, so subtract.
  solution: >-
    TP is given: {tp}.
    The rest of its {layout, select, truth-columns {column} other {row}} is FN = {positives} − {tp} = {fn}.
    The rest of its {layout, select, truth-columns {row} other {column}} is FP = {alarms} − {tp} = {fp}.
    That leaves TN = {all} − {tp} − {fn} − {fp} = {tn}.
direction:
  # Also given: one, many, positive, negative, flagged, cleared
  story: "Someone asks: “What is the chance of being {sought}, among {many} that are {given}?”"
  prompt: Which total do you divide by?
  hint: >-
    Find what is already known. If it is the truth, read a {layout, select, truth-columns {column} other {row}}. If it
    is the verdict, read a {layout, select, truth-columns {row} other {column}}.
  choice:
    row: The {layout, select, truth-columns {column} other {row}} “actually {label}”
    column: "The {layout, select, truth-columns {row} other {column}} “{terms, select, medicine {test: {label}} other {predicted {label}}}”"
  # Also given: one, many, positive, negative, flagged, cleared
  counts: That total counts the {many} that are {group}.
  share: The share is {part} / {whole}.
  namedShare: "The share is {part} / {whole}: {metric, lower}."
  # Also given: one, many, positive, negative, flagged, cleared
  nudge: The question starts from those that are {given}.

compute:
  prompt: "{metric, select, kappa {What is {metric, lower}?} other {What is the {metric, lower}?}}"
  plainMean: >-
    That is the ordinary mean of {precisionName, lower} and {recallName, lower}. The {f1Name, lower} is their harmonic mean, which lies nearer the smaller one.
baseRate:
  # Also given: one, many, positive, negative, flagged, cleared
  story: >-
    Suppose that {prevalence} of {many} are {positive}. Of those, {recall} are {flagged}. So are {alarmRate} of
    those that are {negative}.
  # Also given: one, many, positive, negative, flagged, cleared
  prompt: One {one} is {flagged}. What is the chance that this {one} is {positive}?
  # Also given: one, many, positive, negative, flagged, cleared
  hint: Picture {all} {many}. How many are rightly {flagged}, and how many wrongly?
  # Also given: one, many, positive, negative, flagged, cleared
  solution: >-
    Of {all} {many}, {positives} are {positive} and {tp} of them are {flagged}. Of the other {negatives}, {fp} are
    {flagged} too.
baseline:
  # Also given: one, many, positive, negative, flagged, cleared
  prompt: What {metric, lower} would you get by predicting “{negative}” every time?
  hint: Move every case into the {layout, select, truth-columns {bottom row} other {right-hand column}}.
  slip:
    model: That is the score of the model in the table.
    wrong: That is the share that the rule gets wrong.
    coin: That is what a coin gets. The rule is right on the whole of the larger class.
  slipName: # As in slip.name.
    model: scoring the model in the table
    wrong: taking the share that the rule gets wrong
    coin: scoring a coin
  solution: >-
    The rule is right on all {negatives} negatives and finds no positive. {worked} The model in the table scores
    {score}.
  stillUseful: That is no better, yet the model finds most of the positives. The fault lies with {metric, lower}.
odds:
  # Also given: one, many, positive, negative, flagged, cleared
  before: Before the result, one {one} has a {before} chance of being {positive}.
  positive: The result is positive, with a likelihood ratio of {ratio}.
  negative: The result is negative, with a likelihood ratio of {ratio}.
  prompt: What is the chance now?
  hint: Turn the chance into odds, multiply by the ratio, and turn the odds back into a chance.
  slip:
    probability: You multiplied the probability. A likelihood ratio multiplies the odds.
    odds: "Those are the new odds. One step is left: probability = odds / (1 + odds)."
    before: That is the chance before the result.
  solution: >-
    {before} is odds of 1 to {against}. Times {ratio}, that is {ratio} to {against}: a chance of
    {ratio} / {sum} = {after}.
sampleSize:
  story: You want a confidence interval for {metric, lower}, which is k successes out of n cases.
  prompt: What is n?
  slip:
    table: That is the whole table, and only some of it bears on {metric, lower}.
    successes: That is k, the successes. The failures count towards n too.
  # Also given: one, many, positive, negative, flagged, cleared
  solution: "{metric} divides by {line}, so it rests on {n} of the {all} {many}."

change:
  prompt: What happens to the {metric, lower}?
  choice:
    rises: It rises
    stays: It stays the same
    falls: It falls
  solution: "{metric} was {from} and is now {filled} = {to}."
  nudge: Follow that through {formula}.
shift:
  # Also given: one, many, positive, negative, flagged, cleared
  higher: >-
    Elsewhere, {prevalenceName, lower} is higher: {times} times as many {many} are {label}, and the other class is the same size.
    The method, and the mix of easy and hard cases within each class, are unchanged.
  # Also given: one, many, positive, negative, flagged, cleared
  lower: >-
    Elsewhere, {prevalenceName, lower} is lower: {times} times as many {many} are {label}, and the other class is the same size.
    The method, and the mix of easy and hard cases within each class, are unchanged.
  effect: "{first} and {second} are both multiplied by {times}."
  caveat: >-
    In real life the mix of cases often changes too, and then even the rates
    {layout, select, truth-columns {down a column} other {along a row}} move.
pad:
  # Also given: one, many, positive, negative, flagged, cleared
  story: Another {more} {many} are added. All are {negative}, and all are {cleared}.
  effect: "Only TN changes: it grows by {more}."
threshold:
  # Also given: one, many, positive, negative, flagged, cleared
  story:
    lowered: A case is {flagged} when its score reaches a threshold. The threshold is now lowered, on the same cases.
    raised: A case is {flagged} when its score reaches a threshold. The threshold is now raised, on the same cases.
  effect:
    lowered: Cases can only move from FN to TP and from TN to FP.
    raised: Cases can only move from TP to FN and from FP to TN.
  prompt: What can happen to the {metric, lower}?
  choice:
    fixed: It cannot change
    rises: It can rise, but not fall
    falls: It can fall, but not rise
    either: It can rise or fall
  solution: >-
    {metric} is {from}. If one positive crosses, it is {ifPositive}. If one negative crosses instead, it is
    {ifNegative}.
  nudge: Try each move by itself, and see what it does to {formula}.

choose:
  prompt: Which of these metrics tracks the costlier error, and only that error?
  hint: Name the costlier error, then look for it in each formula.
  # Also given: worse, milder
  why: # {worse} is the name of a cell, and {milder} the plural of one.
    fitting: >-
      {metric} is {formula}: every {worse, lower} lowers it. Keep an eye on the {milder, lower} too, since it
      ignores them.
    both: "{metric} is {formula}: it counts both errors alike."
    blind: "{metric} is {formula}: it never sees a {worse, lower}, the costlier error here."
beta:
  prompt: Which F-score leans towards the costlier error?
  hint: A β above 1 favours {recallName, lower}, and a β below 1 favours {precisionName, lower}.
  choice:
    half: F0.5
    one: F1
    two: F2
  why:
    half: F0.5 leans towards {precisionName, lower}, which false positives lower.
    one: F1 treats {precisionName, lower} and {recallName, lower} alike.
    two: F2 leans towards {recallName, lower}, which false negatives lower.
  noPrice: β² is only a weight in the formula. It does not say how many false alarms a miss is worth.
  solution: The costlier error is a {cell, lower}.
cost:
  story: >-
    Two models are tried on the same cases. Count a {worse, lower} as {price} points of cost, and a
    {milder, lower} as 1.
  heading: Model
  prompt: Which model costs less?
  hint: Multiply each count by its cost, then add.
  model: Model {model}
  same: They cost the same
  sum: "{model} costs {price} × {dear} + {cheap} = {cost}."
  solution: The cheaper model makes more errors, so {accuracyName, lower} would pick the wrong one.
  nudge: "Counting errors is not enough: each {worse, lower} counts {price} times."
claim:
  prompt: Each statement starts with a correct value, rounded. Which one goes on to mislead?
  hint: In each, find the group after “of the”. Does the metric divide by that group?
  # Also given: one, many, positive, negative, flagged, cleared
  statement: "{metric} is {value}, so of the {many} that are {given}, {share} are {sought}."
  misleads: The second half describes {described, lower}, not {quoted, lower}.
  holds: That one holds.

oneClass:
  prompt: What is the {metric, lower} of the class “{name}”?
  hint: Treat “{name}” as positive and the other two classes as negative.
  cells: Then TP = {tp}, FN = {fn}, FP = {fp}, TN = {tn}.
  others: other # As in "Actually other".
average:
  prompt:
    macro: What is the macro-averaged {metric, lower}?
    micro: What is the micro-averaged {metric, lower}?
  hint:
    macro: The macro average takes the plain mean of the classes' values, so every class counts alike.
    micro: The micro average adds up the classes' counts first, so every case counts alike.
  slip:
    macro: That is the macro average, which takes the plain mean of the classes' values, so every class counts alike.
    micro: That is the micro average, which adds up the classes' counts first, so every case counts alike.
  mean: ({first} + {second} + {third}) / 3
  solution: Here it is {working} = {value}.

# Each has a right choice and two wrong ones, and says why of each.
study:
  # Also given: one, many, positive, negative, flagged, cleared, positives
  width:
    story: "{recallName} is {value}, measured on {positives} {many} that are {positive}."
    prompt: About how many positives in all would make its confidence interval half as wide?
    hint: The width shrinks with the square root of the count.
    right: "{fourTimes}"
    rightWhy: The width goes roughly as 1 / √n, so half the width takes four times the cases.
    wrong1: "{twice}"
    wrong1Why: "Twice the cases leave about 71% of the width: 1 / √2."
    wrong2: "{positives}, with more negatives"
    wrong2Why: "{recallName} never reads the negatives, so they cannot narrow its interval."
  # Also given: one, many, positive, negative, flagged, cleared, positives
  no-misses:
    story: In a random sample, {positives} {many} are {positive}, and all {positives} are {flagged}.
    prompt: What does that say about the true {recallName, lower}?
    hint: Could a method that sometimes misses do this?
    right: It is probably high, but may be below {whole}
    rightWhy: A method with a {recallName, lower} of {value} would still find all {positives} in {luck} of such samples.
    wrong1: It is exactly {whole}
    wrong1Why: That is the sample's {recallName, lower}. A rare miss may not have turned up yet.
    wrong2: Nothing at all
    wrong2Why: "It is real evidence: a low {recallName, lower} would almost never give this."
  # Also given: one, many, positive, negative, flagged, cleared
  auc:
    story: The area under the ROC curve is {area}. No two scores are equal.
    prompt: What happens {share} of the time?
    hint: The curve depends only on the order of the scores.
    right: A random positive outscores a random negative
    rightWhy: The area is the share of positive–negative pairs that the scores put in the right order.
    wrong1: A prediction is right
    wrong1Why: That is {accuracyName, lower}, which belongs to one threshold.
    wrong2: A positive prediction is right
    wrong2Why: That is {precisionName, lower}, which belongs to one threshold.
  # Also given: one, many, positive, negative, flagged, cleared
  two-sites:
    story: Model A had a {precisionName, lower} of {first} where {prevalence} of cases were positive. Model B had {second} where 5% were.
    prompt: Which model tells the classes apart better?
    hint: Does {precisionName, lower} depend on the model alone?
    right: These figures cannot say
    rightWhy: >-
      {precisionName} moves with {prevalenceName, lower}, so it cannot rank models tried on different populations. Try both on the same
      cases.
    wrong1: Model A
    wrong1Why: Its {precisionName, lower} is higher, but so is the {prevalenceName, lower}.
    wrong2: They are equally good
    wrong2Why: The two figures come from different populations.
  # Also given: one, many, positive, negative, flagged, cleared, cases
  paired:
    story: Two models judge the same {cases} {many}. You want to know whether one is really more accurate.
    prompt: Which cases show which model is ahead?
    hint: Which cases make the two scores differ?
    right: Those that only one model gets right
    rightWhy: The whole gap in {accuracyName, lower} comes from the cases on which they disagree.
    wrong1: Those that both get right
    wrong1Why: They add the same to both scores.
    wrong2: Those that both get wrong
    wrong2Why: They take the same from both scores.
  # Also given: one, many, positive, negative, flagged, cleared
  overlap:
    story: >-
      Two models {terms, select, general {have different recalls} other {differ in {recallName, lower}}}, and their
      95% intervals overlap a little.
    prompt: What follows?
    hint: Each interval is about one model. What is the question about?
    right: The difference needs an interval of its own
    rightWhy: >-
      Intervals can overlap while the interval of the difference excludes 0, so look at the difference itself.
    wrong1: The models are equally good
    wrong1Why: Failing to show a difference does not show that there is none.
    wrong2: The difference cannot be significant
    wrong2Why: It can be. Asking for no overlap is stricter than testing the difference.
  # Also given: one, many, positive, negative, flagged, cleared, cases
  case-control:
    story: >-
      A study draws {cases} {many} at random from those that are {positive}, and as many from those that are
      {negative}. In real use, 5% are {positive}.
    prompt: Which value cannot be carried over from the study's matrix to real use?
    hint: The study chose its own {layout, select, truth-columns {column} other {row}} totals.
    right: "{precisionName}"
    rightWhy: >-
      {precisionName} reads a {layout, select, truth-columns {row} other {column}}, which mixes the classes in the
      share that the study chose. Work it out again at the real {prevalenceName, lower}.
    wrong1: "{recallName}"
    wrong1Why: >-
      {recallName} reads one {layout, select, truth-columns {column} other {row}}, and that
      {layout, select, truth-columns {column} other {row}} is a fair sample of the positives.
    wrong2: "{specificityName}"
    wrong2Why: >-
      {specificityName} reads one {layout, select, truth-columns {column} other {row}}, and that
      {layout, select, truth-columns {column} other {row}} is a fair sample of the negatives.
  # Also given: one, many, positive, negative, flagged, cleared
  verification:
    story: >-
      The truth is checked for all {many} that are {flagged}, but for only a random {checked} of the rest. Unchecked
      cases are left out of the matrix.
    prompt: What does that tend to do to the measured {recallName, lower}?
    hint: Which {layout, select, truth-columns {row} other {column}} loses cases?
    right: It comes out too high
    rightWhy: Every true positive is counted but many false negatives are not, so TP / (TP + FN) is flattered.
    wrong1: It comes out too low
    wrong1Why: The cases left out are all predicted negative, so no true positive is lost.
    wrong2: Nothing
    wrong2Why: The cases left out include misses, and {recallName, lower} needs those.
  # Also given: one, many, positive, negative, flagged, cleared, thresholds
  tuned:
    story: An analyst tries {thresholds} thresholds on the test set, and reports the best {f1Name, lower} among them.
    prompt: What should you expect on new cases from the same source?
    hint: Part of every measured score is luck.
    right: A lower {f1}, on average
    rightWhy: >-
      Picking the best also picks its good luck, which does not repeat. Choose the threshold on one set and measure
      on another.
    wrong1: The same {f1}, on average
    wrong1Why: That would hold if the threshold had been fixed before the test set was seen.
    wrong2: A higher {f1}, on average
    wrong2Why: The threshold was fitted to the old cases, not the new ones.
  # Also given: one, many, positive, negative, flagged, cleared, positives, found, group
  subgroups:
    story: >-
      Of {positives} {many} that are {positive}, {found} are {flagged}: a {recallName, lower} of {value}. One small group accounts
      for {group} of the {positives}.
    prompt: How low could {recallName, lower} be in that group?
    hint: Count the misses. Where could they all be?
    right: "{none}"
    rightWhy: There are {group} misses, and the group could hold every one. Only a matrix for each group would show it.
    wrong1: "{lower}"
    wrong1Why: Compare the number of misses with the size of the group.
    wrong2: "{value}"
    wrong2Why: That is the average over everyone. A group can lie far from it.
  # Also given: one, many, positive, negative, flagged, cleared
  rescaled:
    story: >-
      The model was trained on balanced data, but only {prevalence} of cases are positive, so its probabilities are
      too high. You scale them down, keeping their order.
    prompt: Which value stays the same?
    hint: Which depends only on the order of the scores?
    right: The AUC
    rightWhy: The AUC depends only on the order of the scores, so it cannot show whether they are calibrated.
    wrong1: The Brier score
    wrong1Why: The gap between each probability and the truth changes.
    wrong2: Log loss
    wrong2Why: It punishes confident mistakes, and the confidence changes.
  p-value:
    story: A study reports a significant finding, with p = {p}.
    prompt: What is the chance that the finding is false?
    hint: Does a p-value read a row or a column?
    right: These figures cannot say
    rightWhy: >-
      A p-value reads the {layout, select, truth-columns {column} other {row}} in which the effect is absent.
      The chance that a finding is false reads a {layout, select, truth-columns {row} other {column}}, which
      depends on the power and the share of real effects too.
    wrong1: "{share}"
    wrong1Why: That is the chance of a result at least this extreme if the effect is absent.
    wrong2: "{rest}"
    wrong2Why: That is the chance of a less extreme result if the effect is absent.

groups:
  story: "A college flags students who may fail, in two groups: day and evening."
  day: Day
  evening: Evening
  alarmRate: The alarm rate # Stands for {metric} in the next message, and has no forms.
  worked: "{metric} is {day} in the day group, and {evening} in the evening group."
gap:
  prompt: What is the gap in {metric, lower} between the groups, in percentage points?
  slip: That is the gap between the counts. Turn each into a rate first.
  solution: The gap is {answer} percentage points.
parity:
  prompt: Which of these holds between the groups?
  hint: >-
    The alarm rate is the share that is flagged. Error rates read the
    {layout, select, truth-columns {columns} other {rows}}, and {precisionName, lower} reads a
    {layout, select, truth-columns {row} other {column}}.
  alarms: Equal alarm rates
  errors: Equal error rates
  precision: Equal {precisionName, lower}
sameTest:
  story: >-
    In both, {recallName, lower} is {recall} and the {fprName, lower} is {fpr}. {prevalenceName} is {day} in the day group, and
    {evening} in the evening group.
  prompt: In which group is {metric, lower} higher?
  hint: Picture 100 students in each group. How many are rightly flagged, and how many wrongly?
  neither: Neither
  solution: Where {prevalenceName, lower} differs, a model that raises both true and false alarms cannot have both equal error rates and equal {precisionName, lower}.
noPositives:
  right: These figures cannot say
  rightWhy: The evening group has no positives, so its {recallName, lower} is unknown, and so is the gap.
  zero: That takes the evening group's {recallName, lower} as 0, but it is 0 / 0.
  level: That would say that {recallName, lower} is the same in both.

reliability:
  # Also given: one, many, positive, negative, flagged, cleared, cases, found
  story: Of {cases} {many} that are each given a chance of {given} of being {positive}, {found} turn out to be {positive}.
  prompt: Half of all cases are positive. How confident is the model about these ones?
  hint: Find the share that is positive. An overconfident model gives a chance that is further from the overall 50% than that.
  over: Overconfident
  calibrated: Well calibrated
  under: Timid
  # Also given: one, many, positive, negative, flagged, cleared, cases, found
  solution: >-
    The share is {found} / {cases} = {seen}. {place, select,
    0 {That is nearer to 50% than the model said.}
    2 {That is further from 50% than the model said.}
    other {On a reliability diagram, that lies on the diagonal.}}
brier:
  truth: Truth
  # Also given: one, many, positive, negative, flagged, cleared
  given: Predicted chance of being {positive}
  prompt: What is the Brier score?
  hint: "Take the mean squared gap between each chance and the truth: 1 for a positive, and 0 for a negative."
  unsquared: That is the mean gap. Square each gap first.
  sum: That is the sum. Divide by the number of cases.
  squares: "{others}, {last}" # Joins decimals, so it needs another mark where they have commas.
  solution: The squared gaps are {squares}, and their mean is {value}.
benefit:
  story: A clinic treats every patient whose predicted risk reaches a threshold of t = {threshold}.
  prompt: What is the net benefit for each patient, as a share of 1?
  worth: One true positive is worth (1 − t) / t = {worth} false alarms.
  unweighted: You counted each false alarm in full.
  inverted: The weight is upside down.
  solution: >-
    Net benefit = ({tp} − {fp} / {worth}) / {all} = {value}. Treating all gives {treatAll}, and treating none gives 0.

tests:
  story: An analyst tests {all} hypotheses with α = {alpha} and a power of {power}. The effect is real in {share} of them.
  real: real # As in "Actually real".
  absent: not real
  hint: >-
    α is the {fprName, lower}, and power is
    {terms, select, statistics {the share of real effects that are found} other {{recallName, lower}}}.
  solution: >-
    Of {positives} real effects, {power} are found: TP = {tp}, FN = {fn}. Of the other {negatives}, {alpha} are
    significant too: FP = {fp}.
findings:
  prompt: What share of the significant findings should you expect to be false?
errorType:
  prompt: How many Type {cell, select, fp {I} other {II}} errors should you expect?
  meaning: A Type I error is a false positive, and a Type II error is a false negative.
manyTests:
  story: An analyst tests {all} hypotheses with α = {alpha}. The effect is real in none of them.
  prompt: How many significant findings should you expect?
  slip: A result can be significant by luck.
  solution: "α is the {fprName, lower}, so expect {alpha} of {all}: {answer} findings, all false."
