# The settings in which the quiz, the worksheets and the question bank put their questions. All
# are made up, and the numbers are drawn afresh for each question. Add, change or remove any;
# run `fourfold check` after an edit. It is YAML 1.2, and every value is plain text.
#
# scenarios: keyed by an id of your choice. Only `rare` may be left out.
#   setting    A sentence that says who predicts what
#   unit       [singular, plural]: what one case is
#   classes    [positive, negative]: the truth. Each must read well after "one essay is",
#              "20 essays are", "Actually" and "Predicted", so adjectives work best
#   verdicts   [positive, negative]: what is done with a case. Each follows "is" and "are"
#   costly     The worse error here: FP or FN
#   stakes     A sentence from which a reader can tell which error is worse. Do not name the cell
#   rare       true if positives are 1% to 5% of the cases; otherwise they are 10% to 40%.
#              Base-rate questions prefer these scenarios
#
# sortings: settings for the questions on many classes. Leave this out to use Fourfold's own.
#   setting    A sentence that says what is sorted
#   classes    The names of three classes
#
# tables: tables of your own, keyed by an id that the quiz's `table` attribute and the worksheets take. They are
# never drawn at random, so adding one changes no other question. Leave this out to use Fourfold's own.
#   counts     {tp: …, fp: …, fn: …, tn: …}, each up to a billion
#   setting, unit, classes, verdicts   As in a scenario. The setting may run to several sentences
#
# plain: how questions speak of a table that comes without such words, as from the builder. It has unit,
# classes and verdicts. Leave this out to use Fourfold's own.
#
# A seed picks scenarios and sortings by place, so any change to either changes what a stored quiz link asks.

version: 1

scenarios:
  plagiarism:
    setting: A college runs essays through a plagiarism detector.
    unit: [essay, essays]
    classes: [copied, honest]
    verdicts: [flagged, passed]
    costly: FP
    stakes: Accusing an honest student is far worse than letting a copied essay through.
  screening:
    setting: A clinic screens patients for rectal cancer.
    unit: [patient, patients]
    classes: [ill, healthy]
    verdicts: [called back, given the all-clear]
    costly: FN
    stakes: A cancer left to grow is far worse than a needless second test.
    rare: true
  startups:
    setting: An investor's model predicts which startups will turn a profit.
    unit: [startup, startups]
    classes: [profitable, loss-making]
    verdicts: [shortlisted, passed over]
    costly: FN
    stakes: One winner pays for many duds, so passing it over is the great loss.
    rare: true
  spam:
    setting: A mail service filters out spam.
    unit: [email, emails]
    classes: [spam, genuine]
    verdicts: [blocked, delivered]
    costly: FP
    stakes: Losing a real message is far worse than seeing one more advert.
  fraud:
    setting: An insurer checks claims for fraud.
    unit: [claim, claims]
    classes: [fraudulent, genuine]
    verdicts: [held for review, paid at once]
    costly: FN
    stakes: Paying a fraudster costs far more than a quick review.
    rare: true
  welds:
    setting: A shipyard scans welds for cracks.
    unit: [weld, welds]
    classes: [cracked, sound]
    verdicts: [rejected, approved]
    costly: FN
    stakes: A crack that goes to sea costs far more than redoing a good weld.
    rare: true
  frost:
    setting: A vineyard uses a frost forecast in spring.
    unit: [night, nights]
    classes: [frosty, mild]
    verdicts: [guarded with heaters, left unguarded]
    costly: FN
    stakes: An unguarded frost ruins the crop, while heating for nothing only wastes fuel.
  mushrooms:
    setting: An app predicts which wild mushrooms can be eaten.
    unit: [mushroom, mushrooms]
    classes: [edible, inedible]
    verdicts: [picked, left alone]
    costly: FP
    stakes: Picking a bad one can poison someone, while leaving a good one costs a snack.
  doping:
    setting: A laboratory tests athletes' samples for a banned drug.
    unit: [sample, samples]
    classes: [doped, clean]
    verdicts: [reported, cleared]
    costly: FP
    stakes: The rules hold that banning a clean athlete is worse than missing a cheat.
    rare: true
  reviews:
    setting: A shop's model looks for fake reviews.
    unit: [review, reviews]
    classes: [fake, real]
    verdicts: [removed, published]
    costly: FP
    stakes: The shop would much rather show a fake than silence a real customer.
  search:
    setting: A library's search engine picks out relevant articles.
    unit: [article, articles]
    classes: [relevant, irrelevant]
    verdicts: [shown, hidden]
    costly: FP
    stakes: Readers need only a few good results, and give up if they are shown junk.
  paintings:
    setting: An auction house tests paintings that are said to be old masters.
    unit: [painting, paintings]
    classes: [authentic, fake]
    verdicts: [accepted, turned away]
    costly: FP
    stakes: Selling one fake would ruin its name, while turning a real one away only loses a fee.

sortings:
  tickets:
    setting: A model sorts support tickets into three classes.
    classes: [billing, delivery, returns]
  recycling:
    setting: A model sorts items for recycling into three classes.
    classes: [paper, glass, metal]

tables:
  swab:
    setting: In an imagined trial, a quick throat swab is checked against a laboratory culture.
    unit: [patient, patients]
    classes: [infected, uninfected]
    verdicts: [treated, sent home]
    counts: {tp: 86, fp: 19, fn: 23, tn: 284}

plain:
  unit: [case, cases]
  classes: [actually positive, actually negative]
  verdicts: [predicted positive, predicted negative]
