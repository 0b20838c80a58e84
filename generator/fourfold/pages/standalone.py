"""Pages that hold one widget and nothing else: for iframes, notebooks and files that are passed around."""

import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from markupsafe import Markup

from fourfold.bundles import bundles, manifests, public_scripts
from fourfold.content import Content
from fourfold.pages.markup import as_text, element
from fourfold.scripts.linker import Linker
from fourfold.scripts.words_files import words_file, words_files

_TEMPLATE = Path(__file__).parent / "templates" / "standalone.html"


def inline_script(code: str) -> str:
    return f"<script>{code}</script>"


def inline_words(content: Content, attributes: Mapping[str, str]) -> str:
    """What a widget with these attributes needs beside its script: nothing, in the script's own language."""
    tag = content.other_language(attributes.get("lang", ""))
    return inline_script(words_file(content, tag)) if tag else ""


def standalone_page(
    content: Content, kind: str, attributes: Mapping[str, str], script_tag: str, inside: str = ""
) -> str:
    """`inside` is markup for the element. A page that takes its settings from its address can have none."""
    spoken = content.in_language(attributes["lang"]) if "lang" in attributes else content
    hooks = {"id": "widget", "data-opens-links": True}
    blocked = element("p", {}, spoken.say("page.noScript.standalone"))
    return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        language=spoken.language,
        title=as_text(spoken.say(f"{kind}.title")),
        widget=element(f"fourfold-{kind}", hooks | dict(attributes), Markup(inside), blocked),
        script=inline_words(content, attributes) + script_tag,
        page_script=inline_script(bundles()["standalone.js"].code),
    )


def published_widgets(content: Content, linker: Linker) -> dict[str, str]:
    """What other sites use: the self-contained scripts, and a page to frame for each widget."""
    files = {f"assets/{name}": linker.script(name) for name in public_scripts()}
    files |= {f"assets/{name}": code for name, code in words_files(content).items()}
    for kind, manifest in manifests().items():
        script = element("script", {"src": f"../assets/{manifest.script}", "data-site": "../"})
        files[f"embed/{kind}.html"] = standalone_page(content, kind, {}, script)
        # A page that is opened from disk cannot fetch, but it can run a script. This one hands the builder
        # the text of a self-contained page with no settings.
        page = standalone_page(content, kind, {}, inline_script(files[f"assets/{manifest.script}"]))
        files[f"assets/standalone/{manifest.script}"] = (
            f"document.currentScript.dataset.page = {json.dumps(page)};\n"
        )
    return files
