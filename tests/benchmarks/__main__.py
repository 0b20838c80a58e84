"""Prints every figure as Markdown. Run: make bench, or python -m tests.benchmarks [PART ...]"""

import sys

from tests.benchmarks import columns, commands, lab, python, sizes, story, widgets
from tests.support.chromium import chromium

PARTS = {
    "sizes": sizes,
    "widgets": widgets,
    "story": story,
    "lab": lab,
    "python": python,
    "columns": columns,
    "commands": commands,
}

with chromium() as browser:
    for name in sys.argv[1:] or PARTS:
        part = PARTS[name]
        print(f"\n| {' | '.join(part.COLUMNS)} |\n|---|{'--:|' * (len(part.COLUMNS) - 1)}")
        for row in part.measure(browser):
            print(f"| {' | '.join(row)} |", flush=True)
