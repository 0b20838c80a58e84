"""Runs the lab's core in Node, from a file's bytes to its analysis."""

import base64

from fourfold import packaged_files

OPEN_TABLES = """async ({ readTable }, { root, jobs }) => {
  const { namedChoice, propose } = await import(`${root}/choice.js`);
  const { analyse } = await import(`${root}/analysis.js`);
  const { notes, scoreValues } = await import(`${root}/findings.js`);
  const results = [];
  for (const [bytes, options] of jobs) {
    try {
      const table = await readTable(new Blob([Buffer.from(bytes, "base64")]));
      const wishes = namedChoice(table.columns, options);
      const choice = propose(table.columns, wishes);
      const analysis = await analyse(table, choice);
      results.push({
        ...analysis,
        truth: choice.truth.name,
        predicted: choice.predicted?.name ?? null,
        notes: notes(table, choice, analysis, wishes).join(" "),
        scores: analysis.scores.map((score) => ({
          name: score.name,
          ...scoreValues(score),
          interval: score.interval ?? null,
          bins: score.calibration?.bins ?? null,
          highest: score.sweep.thresholds[1],
        })),
      });
    } catch (error) {
      if (error.constructor.name !== "InputError") throw error;
      results.push({ error: error.message });
    }
  }
  return results;
}"""


def open_tables(js, jobs):
    """The result of each job: a file's text or bytes, alone or paired with options."""
    encoded = []
    for job in jobs:
        content, options = job if isinstance(job, tuple) else (job, {})
        data = content.encode() if isinstance(content, str) else content
        encoded.append([base64.b64encode(data).decode(), options])
    root = (packaged_files.ROOT / "widgets/src/core/lab").as_uri()
    return js("core/lab/table.js", OPEN_TABLES, {"root": root, "jobs": encoded})


def open_named(js, jobs):
    """The same for a mapping of names to jobs, in one run of Node."""
    return dict(zip(jobs, open_tables(js, jobs.values()), strict=True))
