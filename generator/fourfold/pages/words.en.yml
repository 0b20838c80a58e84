# What generated pages and figures say. Each key starts with "page.". docs/teach/words.md explains how a message is
# written. The templates use the widgets' messages too.
orientation: Rows are the truth and columns the prediction, positive first.
actually:
  positive: Actually positive
  negative: Actually negative
predicted:
  positive: Predicted positive
  negative: Predicted negative
otherInitial: Symbols # In the A–Z, the heading of names that start with no letter, as Chinese ones do.
authors:
  two: "{first} and {second}"
  many: "{first} et al."
clauses: "{others}; {last}" # Joins citations, and items that have commas of their own.

# The labels with which an edition's mkdocs.yml starts. One that the edition has changed is left as it is.
settings:
  home: Home
  guide: Guide
  reference: Reference
  cells: The four cells
  metrics: Metrics
  tools: Tools
  teach: Teach
  dark: Switch to dark
  light: Switch to light

# The tables and lists of the reference section.
tables:
  metric: Metric
  here: Here # Above the names that this guide uses, beside those of each field.
  see: see # In the A–Z, between a name and the page that it leads to.
  seeAlso: See {others}.
  moves: Moves with prevalence
  readsTn: Reads TN
  symmetric: Unchanged by swapping classes
  alwaysNegative: Always-negative model
  "yes": "Yes"
  "no": "No"
  mirror: "No: becomes {metric}"
  convention: "{value} ({convention} by convention)"
  attribute: Attribute
  meaning: Meaning
  default: "{takes}. Default: {value}"

# The title of a generated page, as a search engine lists it. Its heading is the name alone.
title:
  withNames: "{name} ({others})"
  cell: "{subject}: meaning and examples"
  metric: "{subject}: formula and calculator"
  summary: "{subject}: formula and example"

fallback: # The table of a widget's settings, where scripts do not run.
  setting: Setting
  labels: Classes
  cases: Cases
  anchor: Group that has this threshold
  story: Story
  seed: Seed
  round: Questions in a round
noScript:
  widget: "{title}: {summary} This part needs JavaScript."
  builder: The builder needs JavaScript.
  form: This form needs JavaScript.
  standalone: >-
    This widget needs JavaScript, which is blocked here. Save this page and open it from your own computer.
    Teachers: on Moodle, add the page as a File, since a Folder runs no scripts.
  notebook: To see this widget, run the cell or trust the notebook.

dialect: # The menus above a page's title.
  title: How the widgets speak
  menu:
    terms: Your field
    layout: Layout of the matrix
    format: Format of shares
  general: "Terms: general"
  field: "Terms: {field}"
  option:
    truth-rows: Truth in rows
    truth-columns: Test in rows
    decimal: Decimals
    percent: Per cent
  keptLayout: The reference keeps the truth in the rows, as its text and pictures do.
  keptInGuide: The guide keeps its own terms, with the truth in the rows.

wayBack: Back to the text
step: Step {number} of {count}
guess:
  right: the answer
byline:
  chapter: Chapter {number}
  minutes: "{count} {count, plural, one {minute} other {minutes}}"

# A picture of a crowd.
scene:
  predicted: Predicted {label, lower}
  passed: ← Predicted negative
  flagged: Predicted positive →
  unchecked: Never checked
  share: "{part} of {whole} = {percent}"
  # Also given: count, positive, negative, positives, negatives
  spoken:
    unknown: A crowd of {count}, who all look alike.
    truth: "A crowd of {count}: {positives} actually {positive, lower} and {negatives} actually {negative, lower}."
    columns: "Two groups: {flagged} predicted {positive, lower} and {passed} predicted {negative, lower}."
    cells: "A confusion matrix. True positives: {tp}. False negatives: {fn}. False positives: {fp}. True negatives: {tn}."
    line: >-
      The cases stand along a line by score. A threshold of {threshold} flags {tp} of the {positives} positives and
      {fp} of the {negatives} negatives.
    roc: >-
      The ROC curve, traced as far as a threshold of {threshold}, which flags {tp} of the {positives} positives and
      {fp} of the {negatives} negatives.

practice:
  heading: Check yourself
  more: Questions that you get wrong come back on the {page}.
  page: practice page

# What an attribute takes, by its type.
takes:
  choice: "One of: {options}"
  choices: "Any of: {options}"
  choice-metrics: A metric's id
  choices-metrics: Metrics' ids
  choice-presets: A preset's id
  choices-presets: Presets' ids
  count: A count
  whole: A whole number from {min} to {max}
  number: A number from {min} to {max}
  number-above: A number above {above}, up to {max}
  rate: A share, such as 0.9, 90% or 9 in 10
  printed: A number as printed, such as 89.5% or 0.90, or an exact fraction
  level: 50 to 99.9, as 90, 90% or 0.9; or off
  score: A number, or ∞
  flag: No value; or true or false
  labels: A JSON list of names
  json: JSON
  text: Text
  prose: A few sentences of plain text

heading:
  example: A worked example
  judging: When to use it, and when not to
  use: When to use it
  misleads: When it misleads
  undefined: When it is undefined
  infinite: When it is undefined or infinite
  computing: Other ways to work it out
  forms: Other ways to write it
  scikitLearn: In scikit-learn
  python: In Python
  names: Its names
  related: Read next
  try: Try it
  provenance:
    origin: Where it comes from
    sources: Sources
    both: Where it comes from
atBeta: "{metric} with β = {beta}"

facts:
  range: Range
  better: Better when
  direction:
    higher: higher
    lower: lower
  prevalence: As prevalence changes
  swapped: With classes swapped
  moves: moves
  stays: stays
  changes: changes
  becomes: becomes {metric}
  needs: Needs
  input:
    scores: a score for each case
    classes: a matrix of any size
    groups: a matrix for each group
  guide: In the guide
  chapter: Chapter {number}

example:
  preset: Take the example “{name}”.
  citedPreset: Take the example “{name}” {sources}.
  counts: Among these {count} {unit} we have {counts}.
  cases: cases # The {unit} where the registry has no preset.
  beta: We'll use β = {beta}.
  invitation: >-
    Now change a count and watch what happens. Your counts follow you to the other metrics, and Undo brings back the
    example.
forms: >-
  You may meet it in {count, plural, one {another form} other {other forms}}, which
  {count, plural, one {agrees} other {agree}} with the definition wherever both have a value.
spectrum: >-
  Making positives rarer or commoner can't move this metric by arithmetic alone. But a new population often brings
  easier or harder cases too, and those can. That's spectrum bias, and it's why a published value may not be yours.

limits:
  one:
    undefined: The formula has no value when {cause}.
    infinite: It is infinite when {cause}.
    otherwiseInfinite: Otherwise it is infinite when {cause}.
  several:
    undefined: "The formula has no value when any of these holds:"
    infinite: "It is infinite when any of these holds:"
    otherwiseInfinite: "Otherwise it is infinite when any of these holds:"
  item: "{cause};"
  lastItem: "{cause}."
  none: No empty cell, row or column leaves it without a value.
  convention: >-
    Where it has no value, it is often reported as {value}. That is a convention, not a result of the formula.

names:
  also: Also called {names}.
  or: "{others} or {last}"
  byField: You'll meet it {uses}.
  use: as {names} in {fields}
  name: Name # This and the next are for a table of names in a page of your own.
  field: Used in
  general: general use
  caution: Take care with “{name}”.
  compare: Compare {others}.

scikitLearn:
  lead: In Python, scikit-learn will do the counting for you.
  labels: >-
    Here {truth} and {predicted} hold 1 for positive and 0 for negative. Where the formula is undefined or infinite,
    scikit-learn may give a stand-in such as 0.
  scores: Here {truth} holds 1 for positive and 0 for negative, and {score} holds each case's score.
  classes: Here {truth} and {predicted} hold each case's actual and predicted class.
  groups: Here {truth} and {predicted} hold 1 for positive and 0 for negative, and {group} holds each case's group.

try:
  alone: Four counts are not enough to compute this. See it at work in the {tool}.
  orLab: >-
    Four counts are not enough to compute this. See it at work in the {tool}, or compute it from a file of your own
    in the {lab}.
  lab: lab
  own: To work it out for a file of your own, use the {lab}.
  widget:
    threshold: Here are the same cases. Drag the threshold along their scores, and watch the point travel along the curve.
    multiclass: Here is the whole table behind that example. Type over a count, or paste a table of your own, and every value follows.
    lab: >-
      A real check needs many more cases. Press “{button}” below, or give the lab a file of your own, and look for the
      Brier score beside the calibration curve.
    calibration: Here is another imagined model. Make it bolder or more timid than it should be, and watch what that costs.
    groups: >-
      Here are the same two groups, and now each gap has a sign to show which is ahead. Type over a count, and see
      whether you can close one gap without opening another.
  tool:
    groups: groups tool
    lab: lab tool
    threshold: threshold tool
    multiclass: multiclass tool

cell:
  meaning:
    tp: Actually positive, and predicted positive.
    fn: Actually positive, but predicted negative.
    fp: Actually negative, but predicted positive.
    tn: Actually negative, and predicted negative.
  shares: From a count to a rate
  sharesLead: A count means little until you set it against a total, and there is more than one total to choose from.
  share:
    row: Divide the count by its row's total, and you have the model's {metric, lower}.
    column: Divide the count by its column's total, and you have the model's {metric, lower}.
    table: Divide the count by that total instead, and you have the model's {metric, lower}.
  invitation: Type over the counts to work out {count, plural, one {the rate} other {the rates}} for a table of your own.
  formula: Formula # This and the next are for a table of rates in a page of your own.
  question: The question it answers
  examples: In the examples
  outOf: Out of

# The picture and the worked example of each summary.
worked:
  score: Score
  class: Class
  cases: Cases
  recall: Recall
  classes: Imagine a model that sorts {count} cases into the classes {labels}.
  case: Positive case's score
  gap: Gap
  pairs:
    label: An ROC curve over a grid of {count} boxes. The area under it is {value}.
    across: False positive rate
    area: AUC = {value}
    guessing: Guessing
    caption: >-
      Each box pairs a positive case with a negative one. The curve shades the pairs that the model puts in the right
      order.
    lead: >-
      Pair each of the {positives} positive cases with each of the {negatives} negative ones, and ask which has the
      higher score. The positive gets a point for a win, and half a point for a tie.
    points: Points out of {count}
    sum: Now add up the points, and divide by the number of pairs.
    end: >-
      Look back at the picture and you can count the same answer. Each row of boxes is one positive case, with the
      highest score at the bottom, and its points are the boxes that are shaded. That's why a chance and an area turn
      out to be the same number.
  staircase:
    label: A precision–recall curve, drawn as a staircase. The area under it is {value}.
    up: Precision
    area: AP = {value}
    caption: >-
      Each step finds one more positive case, and its height is the precision at that moment. The dashed line is the
      prevalence.
    lead: >-
      Lower the threshold from the top, and pause whenever it reaches one of the {positives} positive cases. Each
      time, note what share of the flagged cases are really positive.
    found: Positives found
    flagged: Cases flagged
    sum: Average precision is simply the mean of those shares.
    end: >-
      In the picture each of them is a column of the same width, so their mean is also the area under the staircase.
  squares:
    label: "Actually {label, lower}: a square for each of the probabilities {scores}."
    caption: >-
      Each square is one case, over the probability that it was given. Its side is the gap between that and what
      happened. The Brier score is the squares' average area: {value}.
    lead: >-
      A perfect forecast gives every positive case a probability of 1 and every negative case 0. Take the gap between
      each probability and that ideal, and square it.
    gaps: Gaps
    total: Sum of their squares
    sum: Add the two sums, and divide by the number of cases.
    end: >-
      Squaring is what makes confidence risky. Double a gap and its square grows fourfold, so a few bad forecasts
      make up most of the picture.
  penalties:
    label: >-
      Two curves of penalties. A positive case's climbs ever more steeply as its score falls to 0, and a negative
      case's as its score rises to 1. The cases on them average {value}.
    given: Probability given to what happened
    up: Penalty
    result: Log loss = {value}
    caption: Each mark is a case, and its height is its penalty. The dashed line is their average, the log loss.
    lead: >-
      For each case, note the probability that was given to what really happened. For a positive that's its score, and
      for a negative it's 1 minus its score. The penalty is the natural logarithm of that, with the minus sign dropped.
    total: Sum of their penalties
    end: >-
      Is that good? Someone who shrugs and says fifty-fifty every time scores {coin}. That's also what you add to a
      penalty each time that you halve the probability, and you can go on halving for ever, so the curves have no top.
  reliability:
    label: >-
      A reliability diagram: for each bin, the share of positives against the mean probability. The average gap from
      the diagonal is {value}.
    across: Mean probability
    up: Share positive
    perfect: Well calibrated
    result: ECE = {value}
    caption: >-
      Each dot is a bin, and a larger dot holds more cases. Below the diagonal the model promised more positives than
      there were, and above it fewer.
    lead: >-
      Sort the cases into ten equal bins by their probability, putting any that's on a boundary in the lower one. Then
      set each bin's mean probability beside the share of its cases that were positive.
    bin: Up to
    sum: >-
      Each row is a dot in the picture. If you need one number, multiply each gap by its number of cases, add up, and
      divide by all the cases. That's the expected calibration error.
    end: >-
      The shape tells you more than the number does. Dots that lie flatter than the diagonal mean that the model is
      overconfident, with its high probabilities too high and its low ones too low. A steeper line means that it's too
      timid.
  decision:
    label: >-
      A decision curve: the net benefit of the model, of treating all and of treating none, against the threshold. At
      {threshold}, the model's is {value}.
    across: Threshold
    up: Net benefit
    result: Net benefit = {value}
    line:
      model: Follow the model
      all: Treat all
      none: Treat none
    caption: >-
      The decision curve. At any threshold, the highest line is the best plan. The dot marks the worked example's
      threshold of {threshold}.
    lead: >-
      Suppose that we'd act on any risk of {threshold} or more. That choice is a price in disguise. If that's the
      risk at which we're torn, then a false alarm must cost us {weight} times what a true positive gains. The price is
      simply the threshold, written as odds.
    sum: >-
      Among the {count} cases, this threshold catches {tp} of the positives and wrongly flags {fp} of the negatives.
      Count the first as gains, and take off the second at that price.
    rivals: >-
      The number means little until it meets two rivals that need no model. Treating no one gains nothing and harms
      nobody, so it scores 0. Treating everyone catches all the positives, and pays for every negative.
    end: >-
      The model is worth using only if it beats both. People disagree about the right threshold, so the picture repeats
      the sum at every tenth, and you can look up your own.
  parity:
    rate:
      predicted_positive_rate: Share flagged
      recall: Recall
      fpr: False positive rate
      precision: Precision
    caption:
      alarms: Each bar is the share of an imagined group that gets flagged. Parity would make them equally long.
      errors: Two imagined groups. Equalized odds would close both gaps, and equal opportunity only the first.
      precision: Each bar is the share of an imagined group's alarms that are right. Parity would make them equally long.
    lead:
      alarms: Give each group a table of its own, and count everyone who was flagged, rightly or wrongly.
      errors: Give each group a table of its own, and read it one row at a time.
      precision: Give each group a table of its own, and look only at the column of those who were flagged.
    key:
      alarms: The rate is the two shaded cells as a share of the whole table.
      errors: Each rate is a shaded cell as a share of its row.
      precision: The rate is the shaded cell as a share of the two outlined cells.
    sum:
      alarms: Divide by the size of each group, and take the difference.
      errors: >-
        The top rows give each group's recall, and the bottom rows its false positive rate. Take the difference for
        each, and keep the larger.
      precision: In each group, divide the true alarms by all the alarms. Then take the difference.
    end:
      alarms: >-
        Notice that we never used the truth: you could move cases between the rows and the gap wouldn't change. So it
        can't tell you whether the model treats the groups differently, or the groups really differ.
      errors: >-
        One number hides who bears which mistake, so report both gaps. The group with the higher false positive rate
        has more to fear from a wrong alarm, and the one with the lower recall from a miss.
      precision: >-
        Now look along the bottom rows, at how many of each group's negatives were flagged. However small the gap in
        precision is, it promises nothing about that.
  mean:
    label: A bar for each class's {metric}, and a line at their average of {value}.
    line: Average {value}
    caption:
      equal: A bar's height is that class's {metric}. The bars are equally wide, because every class has an equal say.
      weighted: A bar's height is that class's {metric}, and its width is the class's share of the cases.
    lead: Let each class take its turn as the positive one, with all the others as negative, and work out its {metric}.
    sum:
      equal: The macro average is the plain mean of that last column, however many cases stand behind each value.
      weighted: Multiply each class's value by its number of cases, add up, and divide by all the cases.
    end:
      equal: Picture the bars melting into one another. The dashed line is the level at which they'd settle.
      weighted: Picture the bars melting into one another. A narrow one hardly changes the level at which they settle.
  pooled:
    all: All together
    caption: Each class's hits (TP), misses (FN) and false alarms (FP) go into one pile, and the pile is scored once.
    lead: >-
      Let each class take its turn as the positive one, with all the others as negative. This time, don't score the
      classes at all. Just add up their counts.
    sum: Now work out the {metric} once, from the totals.
    end: >-
      It's no accident that the misses and the false alarms come to the same total. Every mistake is a miss for its
      true class, and a false alarm for the class that it was given.
  chance:
    lead: >-
      The model gets {right} of them right, but some of that is luck. To find out how much, multiply each class's
      actual total by its predicted total.
    product: Product
    luck: >-
      Divide the sum of the products by the {count} cases, and you have the number that shuffled predictions would get
      right on average: about {luck}.
  correlation:
    label: The matrix with a square for each count, and an outline of the count that chance would give.
    caption: >-
      A filled square's area is the count in that cell, and the outline is what chance would put there. MCC measures
      how far the diagonal outgrows its outlines.
    sum: >-
      The top of the formula is the model's gain over luck, multiplied by the number of cases. The bottom scales it so
      that a perfect model scores 1, using the sums of the squared predicted totals ({columns}) and of the squared
      actual totals ({rows}).
    end: If every filled square just fitted its outline, the top would be 0, and so would MCC.
  agreement:
    luck: "Right by luck: about {count}"
    earned: "Earned: about {count}"
    wrong: "Wrong: {count}"
    all: All {count} cases
    rest: With luck's share taken away
    caption: Kappa is the share of the lower bar that the model has earned.
    sum: >-
      Kappa gives no credit for those. It takes them from the number that the model got right, and from the number that
      a perfect model would, and divides. The formula does this with everything multiplied by the number of cases.
    end: The top is what the model earned, and the bottom is what there was to earn.

figure:
  key: Actually {label, lower}
  ofExample: "{name}. {caption}"
  scale: One mark for every {count}, rounded up.
  annotated: All {count} {unit}.
  costs: Each bar is the cost of the misses (FN), then of the false alarms (FP). Shorter is better.
  mirrored: The errors are outlined.
  scores: Bars run from 0 to 1.
  cells:
    unread: not read
    whole: in the total
    counted: counted
    part: read
  chooser:
    label: Which metric?
    lookUp: "Look up: {metrics}"
    onward: "{answer}: go to {step}"
    reset: Show the whole chart
  crowd:
    bin: "Predicted {label, lower}: {count} {unit}"
    # Also given: unit
    mix: "{positives} actually {positive, lower}, {negatives} actually {negative, lower}"
    caption: >-
      The model is right about {right} of the {count} {unit}, and finds {tp} of the {positives} who are
      {positive, lower}.
  luck:
    heading: "{count} positive {count, plural, one {case} other {cases}}"
    label: How often each recall turns up in samples of {count}
    caption: The recall that a study measures when the true recall is {rate}. A taller bar is a more common result.
  map:
    row:
      positive: Of the actual positives
      negative: Of the actual negatives
    column:
      positive: Of the predicted positives
      negative: Of the predicted negatives
    corner: Of all N cases
    beyond:
      steady: Steady as prevalence changes
      blind: Moving with prevalence, blind to TN
      whole: Moving with prevalence, reading TN
  means:
    label: >-
      Two means plotted against recall. The harmonic mean starts from 0 and never rises above the arithmetic mean.
    across: Recall, with precision held at {precision}
    curve:
      arithmetic: Arithmetic mean
      harmonic: Harmonic mean (F1)
    caption: >-
      The dots mark the example “{example}”. At precision {precision} and recall {recall}, the arithmetic mean is
      {mean} and F1, the harmonic mean, is {f1}.
  odds:
    before: Before the test
    after:
      positive: "Positive: × {ratio}"
      negative: "Negative: × {ratio}"
    odds: "{weight} to {against}"
    chance: a chance of {chance}
    caption: >-
      The odds are the circle's area against the square's. A result multiplies the circle by its likelihood ratio.
  reading:
    heading:
      row: "{metric} reads a row"
      column: "{metric} reads a column"
      table: "{metric} reads the whole table"
    caption: Each rate is the shaded cell as a share of the two outlined cells.
  tree:
    everyone: "{count} {unit}"
    class: "{label, lower}"
    # Also given: unit
    tested:
      positive: "{count} tested positive"
      negative: "{count} tested negative"
    # Also given: unit
    alarms: All {count} who tested positive
    # Also given: unit
    mix: "{tp} {positive, lower} and {fp} {negative, lower}"
    # Also given: unit
    caption: >-
      The two outlined branches get the same result. The share of them who are {positive, lower} is the precision:
      {precision}.
