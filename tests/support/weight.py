"""What pages and scripts cost, in the bytes that a server would send."""

import gzip
from statistics import median

from fourfold import packaged_files
from fourfold.bundles import manifests
from fourfold.pages.project import load_project

MEDIAN_CHAPTER = 123_000
HEAVIEST_PAGE = 160_000
SCRIPT_BUDGETS = {
    manifest.script: {"quiz": 47_000, "lab": 96_000}.get(kind, 35_000)
    for kind, manifest in manifests().items()
} | {"fourfold.js": 36_000}

READ_TO_THE_END = """async () => {
    for (const widget of document.querySelectorAll("[data-script]")) {
      // One behind an unanswered prediction is reached once the answer is open.
      for (const answer of document.querySelectorAll("article details")) answer.open = true;
      widget.scrollIntoView();
      await customElements.whenDefined(widget.localName);
    }
    scrollTo(0, document.body.scrollHeight);
}"""


def gzipped_size(content):
    return len(gzip.compress(content, compresslevel=6))


def files_of_page(browser, server, path):
    """Every file that a first visit asks the server for, once the page has been read to its end."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        server.asked.clear()
        page = context.new_page()
        page.goto(server.root + path)
        page.evaluate(READ_TO_THE_END)
        page.wait_for_load_state("networkidle")
        # A browser with no window has no tab to put the icon on.
        page.evaluate("fetch(document.querySelector('link[rel=icon]').href, { cache: 'force-cache' })")
        return list(server.asked)


def weights_of(browser, server, site, folder):
    return {
        file.stem: sum(
            gzipped_size(each.read_bytes())
            for each in files_of_page(browser, server, f"{folder}/{file.name}")
        )
        for file in sorted(site.glob(f"{folder}/*.html"))
    }


def median_chapter(weights):
    """The story, the opening and the ending have no quiz, and would flatter the figure."""
    chapters = load_project(packaged_files.DOCS).chapters
    return median(weight for name, weight in weights.items() if chapters[name].number)
