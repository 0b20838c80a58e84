title: Prevalence
summary: Move a test's rates and the prevalence, and see what a result is worth.
attributes:
  recall: The test's recall (sensitivity).
  specificity: The test's specificity.
  prevalence: The share who have the condition, from 0.001% to 99.999%.
  subject: >-
    What is tested. With hypotheses, recall is called power, α stands in for specificity, and the defaults are a
    power of 80%, an α of 5% and 10% of effects real.
  alpha: The significance level, or false positive rate. It sets the specificity.
  view: The picture.
  linear: Draw the curves against a linear axis in place of the logarithmic one.
  second: The first result, after which a second test is taken.
  second-recall: The second test's recall. By default, that of the first.
  second-specificity: The second test's specificity. By default, that of the first.
  second-alpha: The second test's significance level. It sets the second specificity.

linear: Linear axis
share: # Precision, as the people who have the condition among those who test positive.
  exact: "{part} of {whole} = {share}"
  rounded: "{part} of {whole} ≈ {share}"
  falseFindings: Findings that are false

second:
  when:
    positive: After a positive
    negative: After a negative

curves:
  label: "{precisionShort} and NPV against {prevalenceName, lower}"
  up: "{precisionShort} (thick) and NPV (thin)"
  threshold: Prevalence threshold

nomogram:
  label: "Fagan nomogram: from the chance before a test to the chance after it"
  described: "{label}. {outcomes}"
  scale:
    before: Before the test
    ratio: Likelihood ratio
    after: After the test
  thick: "Thick: a positive result"
  thin: "Thin: a negative result"
  dotted: "Dotted: the second test"

table:
  notes: Notes
  after:
    positive: After a positive result
    negative: After a negative result

# Each subject has the same messages, but for the rates that it does not show.
about:
  patients:
    rate:
      recall: Recall (sensitivity)
      specificity: Specificity
      prevalence: Prevalence
      second-recall: Second {recallName, lower}
      second-specificity: Second {specificityName, lower}
    view:
      people: People
      curves: Curves
      nomogram: Nomogram
    rounded: The people are rounded to whole numbers. The values use the exact rates.
    before: The chance of the condition is {before}.
    after:
      first:
        either: A positive result takes it to {positive}; a negative one takes it to {negative}.
        onlyPositive: A positive result takes it to {positive}; a negative one never happens.
        onlyNegative: A positive result never happens; a negative one takes it to {negative}.
      second:
        either: A positive second result takes it to {positive}; a negative one takes it to {negative}.
        onlyPositive: A positive second result takes it to {positive}; a negative one never happens.
        onlyNegative: A positive second result never happens; a negative one takes it to {negative}.
    nobodyRetested: Nobody gets that first result.
    second:
      label: Second test
      assumption: >-
        This assumes that the two tests err independently, both in people with the condition and in those without.
    crowd:
      label: Of {people} people, {tp} are found, {fn} missed, {fp} falsely alarmed and {tn} cleared.
      testPositive: "{count, plural, one {{count} tests positive} other {{count} test positive}}"
      testNegative: "{count, plural, one {{count} tests negative} other {{count} test negative}}"
      legend: Round marks have the condition. A full mark is {each, plural, one {one person} other {{each} people}}.
      # Each of these stands under its number in the tree.
      everyone: people
      have: have the condition
      haveNot: do not
      leaf:
        tp: found
        fn: missed
        fp: false alarms
        tn: cleared
    heading:
      whole: People
      rounded: People, rounded
  hypotheses:
    rate:
      recall: Power
      alpha: Significance level (α)
      prevalence: Effects that are real
      second-recall: Second power
      second-alpha: Second α
    view:
      people: Hypotheses
      curves: Curves
      nomogram: Nomogram
    rounded: The hypotheses are rounded to whole numbers. The values use the exact rates.
    before: The chance that the effect is real is {before}.
    after:
      first:
        either: A significant result takes it to {positive}; any other takes it to {negative}.
        onlyPositive: A significant result takes it to {positive}; no other ever happens.
        onlyNegative: A significant result never happens; any other takes it to {negative}.
      second:
        either: A significant replication takes it to {positive}; a failed one takes it to {negative}.
        onlyPositive: A significant replication takes it to {positive}; none ever fails.
        onlyNegative: No replication is ever significant; a failed one takes it to {negative}.
    nobodyRetested: No study gets that first result.
    second:
      label: Replication
      assumption: This assumes that the two studies err independently, and share no flaw of design.
    crowd:
      label: >-
        Of {people} hypotheses, {tp} real effects are found and {fn} missed, {fp} findings are false, and {tn} are
        rightly let go.
      testPositive: "{count} significant"
      testNegative: "{count} not significant"
      legend: Round marks are real. A full mark is {each, plural, one {one hypothesis} other {{each} hypotheses}}.
      everyone: hypotheses
      have: a real effect
      haveNot: no effect
      leaf:
        tp: found
        fn: missed
        fp: false findings
        tn: let go
    heading:
      whole: Hypotheses
      rounded: Hypotheses, rounded
