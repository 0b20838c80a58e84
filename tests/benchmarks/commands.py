"""Each command as a whole process, against plain MkDocs on the Markdown that Fourfold exports."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fourfold.evaluation import packaged_registry

COLUMNS = ("Command", "Fourfold", "`mkdocs build`", "Ratio")


def seconds(folder, *command, repeat):
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def grow_tenfold(docs):
    """Nine more copies of every written page, and nine more metrics for each entry that has a page."""
    for page in list(docs.glob("*/*.md")):
        # The pages of the reference list every metric, so they grow by themselves.
        for copy in range(9 * (page.parent.name in ("guide", "widgets", "teach"))):
            shutil.copy(page, page.with_stem(f"{page.stem}-{copy}"))
    registry = packaged_registry()
    ids = list(registry.metrics)
    entries = "".join(
        f"  extra_{n}:\n    name: Extra {n}\n    formula: ({ids[n % len(ids)]} + {n}) / 2\n"
        "    explanation: Made up for the benchmark.\n"
        for n in range(9 * (len(registry.measures) + len(registry.cells)))
    )
    file = docs / "registry.yml"
    file.write_text(
        file.read_text(encoding="utf-8").replace("\nmetrics:\n", f"\nmetrics:\n{entries}"), encoding="utf-8"
    )


def measure(_browser):
    with tempfile.TemporaryDirectory() as scratch:
        guide = Path(scratch, "guide")
        seconds(scratch, "fourfold", "new", "guide", repeat=1)
        for repeat, commands in [
            (3, ["build", "check", "export markdown", "export widgets", "export metrics"]),
            (1, ["build"]),
        ]:
            ours = {
                command: seconds(guide, "fourfold", *command.split(), repeat=repeat) for command in commands
            }
            seconds(guide, "fourfold", "export", "markdown", repeat=1)
            theirs = seconds(guide / "fourfold-markdown", "mkdocs", "build", repeat=repeat)
            pages = len(list(guide.glob("fourfold-markdown/docs/**/*.md")))
            for command, took in ours.items():
                yield (
                    f"`{command}`, {pages} pages",
                    f"{took:.2f} s",
                    f"{theirs:.2f} s",
                    f"{took / theirs:.2f}",
                )
            if repeat > 1:
                grow_tenfold(guide / "docs")
