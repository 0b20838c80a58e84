"""The lab against a whole pandas and scikit-learn script."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from fourfold.bundles import FULL_SCRIPT
from fourfold.evaluation import packaged_registry
from tests.support.scripts import widget_script

ROW_LIMIT = 5_000_000
SIZES = (100_000, 1_000_000, ROW_LIMIT)
COLUMNS = ("Rows", "Lab", "Script", "Ratio", "Peak memory", "Longest stall", "Threshold move")

SCRIPT = """
import sys
import pandas as pd
from sklearn import metrics
cases = pd.read_csv(sys.argv[1])
metrics.roc_curve(cases.truth, cases.score)
metrics.precision_recall_curve(cases.truth, cases.score)
metrics.average_precision_score(cases.truth, cases.score)
print(metrics.roc_auc_score(cases.truth, cases.score))
"""

SPLIT_ROWS = 1_000_000
SPLIT_COLUMNS = {"site": "5 sites", "income": "quartiles", "id": "500,000 ids"}
SPLIT_SCRIPT = """
import sys
import pandas as pd
from sklearn import metrics
cases = pd.read_csv(sys.argv[1])
by = cases[sys.argv[2]]
if pd.api.types.is_numeric_dtype(by):
    by = pd.qcut(by, 4)
else:
    by = by.where(by.isin(by.value_counts().index[:7]), "others")
for _, part in cases.groupby(by, observed=True):
    metrics.roc_curve(part.truth, part.score)
    metrics.confusion_matrix(part.truth, part.score >= 0.5, labels=[0, 1])
print(metrics.roc_auc_score(cases.truth, cases.score))
"""

# Hands the chosen file to `load`, as the picker would, with a column to split by.
SPLIT_BY = """(lab, group) => lab.shadowRoot.addEventListener("change", (event) => {
  event.stopPropagation();
  lab.load(event.target.files[0], { group });
}, { capture: true, once: true })"""

# From the choice of a file to the frame after the curves are drawn, with the longest gap between frames.
WATCH = """lab => {
  window.timing = new Promise((resolve) => lab.shadowRoot.addEventListener("change", () => {
    const start = performance.now();
    let [last, stall, isDrawn] = [start, 0, false];
    requestAnimationFrame(function frame() {
      const now = performance.now();
      [last, stall] = [now, Math.max(stall, now - last)];
      const problem = lab.shadowRoot.querySelector("[role=alert]")?.textContent;
      if (isDrawn || problem) return resolve({ seconds: (now - start) / 1000, stall, problem });
      isDrawn = "roc_auc" in lab.values;
      requestAnimationFrame(frame);
    });
  }, { capture: true, once: true }));
}"""

MOVE_THRESHOLD = """async (input) => {
  const times = [];
  for (let step = 1; step < 60; step++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    input.value = step / 60;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
}"""


def write_cases(path, rows, group=None):
    """Probabilities with every digit, as pandas saves them: the slowest kind to parse and to sweep."""
    random = np.random.default_rng(0)
    truth = (random.random(rows) < 0.3).astype(int)
    score = 1 / (1 + np.exp(1 - random.normal(1.5 * truth)))
    columns = {"truth": truth, "score": score}
    if group:
        columns[group] = {
            "site": lambda: random.choice(list("ABCDE"), rows),
            "income": lambda: random.lognormal(10, 1, rows).round(2),
            "id": lambda: [f"case-{row // 2}" for row in random.permutation(rows)],
        }[group]()
    pd.DataFrame(columns).to_csv(path, index=False)


def peak_megabytes(browser):
    """The most memory that any page's process has held, where the system keeps that record."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    peaks = []
    for pid in (process["id"] for process in processes if process["type"] == "renderer"):
        status = Path(f"/proc/{pid}/status")
        if status.exists():
            peaks.append(int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024)
        elif psutil.pid_exists(pid):
            peaks.append(psutil.Process(pid).memory_info().rss)
    return max(peaks) / 1e6


def load_in_lab(browser, host, file, group):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.as_uri())
        lab = page.locator("fourfold-lab")
        lab.evaluate(WATCH)
        if group:
            lab.evaluate(SPLIT_BY, group)
        idle = peak_megabytes(browser)
        lab.locator("input[type=file]").set_input_files(file)
        run = page.evaluate("timing")
        assert not run["problem"], run["problem"]
        assert lab.evaluate("lab => Object.keys(lab.groups).length > 1") == bool(group)
        return run | {
            "auc": lab.evaluate("lab => lab.values.roc_auc"),
            "megabytes": peak_megabytes(browser) - idle,
            "move": lab.locator("input[name=threshold]").evaluate(MOVE_THRESHOLD),
        }


def runs(browser):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / FULL_SCRIPT).write_text(widget_script(FULL_SCRIPT, packaged_registry()))
        host, file = folder / "host.html", folder / "cases.csv"
        host.write_text(f'<!doctype html><script src="{FULL_SCRIPT}"></script><fourfold-lab></fourfold-lab>')
        for rows, group in [
            *((rows, None) for rows in SIZES),
            *((SPLIT_ROWS, each) for each in SPLIT_COLUMNS),
        ]:
            write_cases(file, rows, group)
            script = [SPLIT_SCRIPT, file, group] if group else [SCRIPT, file]
            start = time.perf_counter()
            auc = float(subprocess.check_output([sys.executable, "-W", "ignore", "-c", *script]))
            baseline = time.perf_counter() - start
            run = load_in_lab(browser, host, file, group)
            assert abs(run["auc"] - auc) < 1e-9, (run["auc"], auc)
            yield run | {
                "rows": rows,
                "group": group,
                "file": file.stat().st_size / 1e6,
                "baseline": baseline,
            }


def measure(browser):
    for run in runs(browser):
        yield (
            f"{run['rows']:,} ({run['file']:.0f} MB)"
            + (f", by {SPLIT_COLUMNS[run['group']]}" if run["group"] else ""),
            f"{run['seconds']:.2f} s",
            f"{run['baseline']:.2f} s",
            f"{run['seconds'] / run['baseline']:.2f}",
            f"{run['megabytes']:.0f} MB",
            f"{run['stall']:.0f} ms",
            f"{run['move']:.1f} ms",
        )
