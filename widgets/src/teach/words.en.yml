# The forms of the Teach section, the worksheets and the question bank.
setUp: 1. Set it up
takeAway: 2. Take it with you

builder:
  widget: Widget
  main:
    preset: Preset
    presets: Presets
    labels: Class names, one to a line (of two, the positive first)
    metrics: Metrics
    topic: Topics
    round: Questions in a round
    table: Or a table from this site, for the fields that you leave empty
    story: Story
    lang: Language
  default: Default
  hint: "{meaning} {takes}."
  noneChosen: "{title}: default"
  someChosen: "{title}: {count} chosen"
  more: More settings
  host: Host
  sourceMenu: Load the widget from
  source:
    beside: A file beside my page (works offline)
    site: This site (nothing to upload)
  dataLeftOut: The table that you loaded is left out of the snippet and the file. Give it to your students as a file of its own.
  recipe: The whole recipe
  snippet: Snippet
  copy: Copy snippet
  download: Download HTML file
  saveScript: Save the script
  saveWords: Save the words
  notLoaded: The file could not be loaded. Check your connection and try again.
  localAddress: This snippet points at your own computer. For students, download the file or publish the site.
  wrongSetting: Mend the setting that the widget below names.

host:
  name:
    html: Plain HTML
    iframe: Learning platform (iframe)
    mkdocs: MkDocs
    sphinx: Sphinx with MyST
    revealjs: reveal.js
    jupyter: Jupyter
  note:
    html: Paste it into your HTML file.
    iframe: Paste it into the platform’s HTML view.
    mkdocs: Add fourfold-widgets to the plugins in mkdocs.yml, and paste this into a page.
    sphinx: Add the script to html_js_files in conf.py, and paste this into a page.
    revealjs: Paste it among the slides in your HTML file.
    jupyter: Install Fourfold where the notebook runs, and paste this into a cell.
  saveScript: Save the script beside that file.
  words: Do the same with the words, {file}.
  uploadFile: Download the HTML file, upload it to your platform, and put its address in src.

form:
  topics: Topics (tick none for the first 15)
  taught: Leave out what only later chapters teach
  option:
    seed: Seed
    versions: Versions
    questions: Questions on each
  layout: Layout of a matrix
  layouts:
    truth-rows: Truth in the rows
    truth-columns: Truth in the columns, test in the rows
  preview: Preview
  all:
    worksheet: Worksheets
    key: Answer keys
  print: Print
  saveSheets: Save worksheets
  saveKeys: Save answer keys
  saveBank: Save Moodle bank (GIFT)
  savePackage: Save SCORM package
  own:
    heading: Use your own table
    hint: Every question is then about it. With no topic ticked, they ask for accuracy and the rates of its rows and columns.
    noTable: None
option:
  counts: "Give the counts by name, as tp, fp, fn and tn."

sheet:
  title: "The confusion matrix: worksheet {version}"
  nameAndDate: "Name: ______________________________ Date: ______________"
  tooFew: These topics have only {count} different questions. Ask for fewer, or tick more topics.
  answer: "Answer: ____________"
key:
  title: Answer key to worksheet {version}
  seed: Seed {seed}.
  topics: "Topics: {topics}."
  allTopics: "Topics: the first 15."
  taught: What only later chapters teach is left out.
  slip: "If {value}: {why}"
scorm:
  title: "The confusion matrix: practice"
  rules: Only your first try at each question counts. A skipped question earns nothing, and you cannot go back to it.
  reported: Your result has been sent to your course. You can close this page.
  unreported: Your answers are not reaching your course. You can go on, and save the result sheet at the end to hand in.
bank:
  heading: Fourfold question bank, seed {seed}
  typePercent: Type the number without the % sign, such as 75.
  typeDecimal: Type a decimal with a point, such as 0.12, not a percentage or a fraction.
