"""Gzipped bytes of the scripts, and of the heaviest first loads."""

import tempfile
from pathlib import Path

from fourfold import engine, output, packaged_files
from fourfold.pages.scripts import FULL_SCRIPT, SMALL_SCRIPT
from tests.support.weight import gzipped_size

COLUMNS = ("Gzipped", "Size", "Budget")


def first_load(browser, file):
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        requests = []
        page.on("request", lambda request: request.url.startswith("file:") and requests.append(request.url))
        page.goto(file.as_uri(), wait_until="networkidle")
        return gzipped_size(requests), any(FULL_SCRIPT in url for url in requests)


def measure(browser):
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        output.write_files(site, engine.build_site(packaged_files.CONFIG))
        for name, budget in [(SMALL_SCRIPT, 30), (FULL_SCRIPT, 75)]:
            yield (
                f"`{name}`",
                f"{gzipped_size([(site / 'assets' / name).as_uri()]) / 1000:.1f} kB",
                f"{budget} kB",
            )
        loads = [
            first_load(browser, file) for folder in ("guide", "widgets") for file in site.glob(f"{folder}/*")
        ]
        for name, is_full, budget in [(SMALL_SCRIPT, False, 120), (FULL_SCRIPT, True, 170)]:
            size = max(size for size, full in loads if full == is_full)
            yield f"Heaviest chapter or tool page with `{name}`", f"{size / 1000:.1f} kB", f"{budget} kB"
