title: Rebuild a table
summary: Type the rates and totals that a paper reports, and get every 2×2 table that fits them.
attributes:
  total: The number of cases. With no figure at all, the widget opens on an example.
  positives: The number with the condition.
  negatives: The number without it.
  predicted-positives: The number who tested positive.
  predicted-negatives: The number who tested negative.
  tp: True positives.
  fn: False negatives.
  fp: False positives.
  tn: True negatives.
  recall: Recall, or sensitivity.
  specificity: Specificity.
  precision: Precision, or positive predictive value.
  npv: Negative predictive value.
  prevalence: Prevalence in the study.
  accuracy: Accuracy.
  lr-positive: The positive likelihood ratio.
  lr-negative: The negative likelihood ratio.
  others: 'Any other metrics but F-beta, by id, each as printed and in quotes: {"f1": "0.90"}.'
  pick: Where several tables fit, the place in the list of the one to show.
  labels: The two class names, positive first.

example: An example, from a study of liver scans.
intro: Type each figure just as it is printed.
clear: Clear
more: More figures
another: Another metric…
add: Add
sum:
  total: Total
  positives: Number with the condition
  negatives: Number without the condition
  predicted-positives: Number testing positive
  predicted-negatives: Number testing negative
withMedicalName: "{metric, select, recall {{metric} (sensitivity)} precision {{metric} (PPV)} other {{metric}}}"
figure: the {name, lower} # A figure's name inside a sentence.
exact: exactly this ratio
alone: Type the figure alone, without what is in brackets.
atLeast: Use a number from {min} up.
othersForm: 'Write JSON with the id of each further metric, and its value in quotes: {"f1": "0.90"}.'

outcome:
  searching: Searching…
  one: One table fits
  several: "{count, plural, one {{count} table fits} other {{count} tables fit}}"
  many: More than {most} tables fit
  insufficient: Not enough to go on
  none: No table fits
  refused: Too much to search
advice:
  one: No other whole numbers give all of these figures.
  ratio: A likelihood ratio ruled out other tables. If the paper worked it out from rounded rates, the true table may be among them.
  setAside: The rounded rates alone give {figures}, so the paper may have worked from them. No table is ruled out on that ground.
  percent: A rate here is 1% or less. If the paper prints 0.95, type 95%.
  narrow: Knowing {figures} would narrow it down.
  add: Add {figures}, or other figures that the paper gives.
  refused: The search stopped at its limit of {steps} steps. Add a count, or leave out the figure with the most digits.
  oddOne: The odd one out is {figure}. Without it, the rest agree.
  suspects: "{count, plural, one {Without this figure, the rest agree.} other {Without any one of these figures, the rest agree.}}"
  twoWrong: Leaving out any one figure is not enough. They may come from different groups of people.
  check: Check each figure against the paper. They may come from different groups of people.
leaveOut: Leave out {figure}
correction: The rest give {value}.

choose: Choose a table.
showAll: Show all {count, plural, one {{count} table} other {{count} tables}}
showFewer: Show fewer tables
onward: Open this table in the calculator
reported: Figure
result: Result
