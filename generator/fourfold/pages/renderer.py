"""Runs Jinja over pages, and turns whatever goes wrong in them into faults."""

import re
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from inspect import currentframe, getmembers, ismethod
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import quote

from jinja2 import (
    ChainableUndefined,
    Environment,
    PackageLoader,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
    UndefinedError,
)
from latex2mathml.converter import convert
from markupsafe import Markup

from fourfold.faults import Fault, Mistake, Place
from fourfold.pages.binomial import binomial
from fourfold.pages.catalogue import catalogue, described_common
from fourfold.pages.figures import figure_arguments
from fourfold.pages.links import Links
from fourfold.pages.markup import as_text, element, one_line
from fourfold.pages.numbers import Numbers, math
from fourfold.pages.practice import closing_questions
from fourfold.pages.project import Project
from fourfold.pages.properties import metric_properties
from fourfold.pages.reference import Reference
from fourfold.pages.steps import Steps
from fourfold.pages.titles import title_of
from fourfold.pages.widgets import Widgets
from fourfold.pages.wording import Wording
from fourfold.words.locales import Conventions
from fourfold.words.phrase import Dressed, Numeral

type _Frames = Iterable[tuple[FrameType, int]]

_JINJA_MEND = "Mend the Jinja there. To show {{ or {% as text, put it between {% raw %} and {% endraw %}."


def _latex(rules: Conventions, source: str) -> Markup:
    """A formula that is for display only."""
    content = convert(source).partition(">")[2].removesuffix("</math>")
    return math(rules, content)


def _as_mistake(error: Exception, macros: Iterable[str]) -> Mistake:
    if isinstance(error, Mistake):
        return error
    if isinstance(error, UndefinedError):
        nearest = get_close_matches(str(error).partition(" ")[0].strip("'"), list(macros), n=1, cutoff=0.8)
        mend = "Put an id in quotes, and text that holds {{ between {% raw %} and {% endraw %}."
        return Mistake(str(error), f"Did you mean '{nearest[0]}'?" if nearest else mend)
    problem = re.sub(r"^\w+\.(?=\w+\()", "", str(error).rstrip("."))
    if "positional argument" in problem and " given" in problem:
        return Mistake("this call has too many unnamed arguments", 'Name them, as in preset="cancer".')
    return Mistake(problem, "Check the arguments of this call.")


class Renderer:
    def __init__(self, project: Project, repo_url: str | None = None) -> None:
        self.faults: list[Fault] = []
        self.targets: defaultdict[str, list[Place]] = defaultdict(list)
        """Each path on the site that a macro has linked to, with the places of the calls."""
        self.chapters = dict(project.chapters)
        self._project = project
        self._numbers = Numbers(project.content)
        self._catalogue = catalogue(project.content)
        self._jinja = Environment(
            loader=PackageLoader("fourfold.pages"),
            autoescape=True,
            finalize=as_text,
            undefined=StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Most templates run once, so optimising them costs more than it saves.
            optimized=False,
            # Markdown writes anchors as {#name}, which is Jinja's usual comment.
            comment_start_string="{##",
            comment_end_string="##}",
        )
        rules = project.content.conventions
        self._jinja.filters |= {
            "grouped": lambda number: rules.number(f"{number:,}"),
            "local": lambda number: number if isinstance(number, Numeral) else rules.number(str(number)),
            "url_path": quote,
            "bold": lambda text: Dressed.of(text, partial(element, "b", {})),
            "code": partial(element, "code", {}),
        }
        self._jinja.globals |= {
            "registry": project.registry,
            "bibliography": project.bibliography,
            "chapters": self.chapters,
            "catalogue": self._catalogue,
            "common_attributes": described_common(project.content),
            "latex": partial(_latex, rules),
            "language": project.content.language,
            "repo_url": repo_url or "",
            "properties": metric_properties(project.registry),
        }

    def authored_pages(self) -> dict[str, str]:
        """The chapters go first, since a title may hold a macro and any page may list the titles."""
        texts = {chapter.path: self.authored(chapter.path) for chapter in self.chapters.values()}
        for name, chapter in self.chapters.items():
            self.chapters[name] = replace(chapter, title=title_of(texts[chapter.path]) or name)
        return {
            path: texts[path] if path in texts and "chapters" not in source else self.authored(path)
            for path, source in self._project.pages.items()
        }

    def authored(self, page: str) -> str:
        source = self._project.pages[page] + closing_questions(page, self._project.front_matter[page].quiz)
        try:
            template = self._jinja.from_string(source)
        except TemplateSyntaxError as error:
            problem = str(error.message).rstrip(".")
            mend = "Use straight quotes in a call." if re.search("[“”‘’]", problem) else _JINJA_MEND
            self.faults.append(Fault(self._project.docs / page, error.lineno, problem, mend))
            return ""
        return self._render(page, template, self._project.docs / page, {})

    def generated(self, page: str, template: str, **variables: object) -> str:
        return self._render(page, self._jinja.get_template(template), self._project.registry.file, variables)

    def _render(self, page: str, template: Template, file: Path, variables: dict[str, object]) -> str:
        def calling_frames() -> _Frames:
            for frame, line in traceback.walk_stack(currentframe()):
                if frame.f_code.co_filename == template.filename:
                    yield frame, template.get_corresponding_lineno(line)

        def place(frames: _Frames) -> Place:
            if template.name:
                return Place(file, 1, page)
            return Place(
                file, next(n for frame, n in frames if frame.f_code.co_filename == template.filename)
            )

        links = Links(self._project, page, lambda path: self.targets[path].append(place(calling_frames())))

        def draw(template: str, **arguments: object) -> Markup:
            return one_line(self._jinja.get_template(template).render(macros, **arguments))

        reference = Reference(self._project, links)
        widgets = Widgets(self._project.content, self._catalogue, links, page)
        sources = (
            self._numbers,
            links,
            reference,
            widgets,
            Steps(self._project.content, self._numbers, links, reference, widgets, draw),
            Wording(self._project.content),
        )
        macros: dict[str, Callable[..., Any]] = {
            name: method
            for source in sources
            for name, method in getmembers(source, ismethod)
            if name[0] != "_"
        }

        def figure(name: str, **arguments: object) -> Markup:
            arguments = figure_arguments(name, arguments, self._project.registry)
            return draw(f"figures/{name}.html", binomial=binomial, **arguments)

        macros["figure"] = figure

        def report(error: Exception, frames: _Frames) -> None:
            self.faults.append(_as_mistake(error, macros).at(*place(frames)))

        def reporting(macro: Callable[..., Any]) -> Callable[..., Any]:
            """A macro that names something unknown leaves a gap, so that later faults are found too."""

            def call(*arguments: object, **keywords: object) -> Any:
                for argument in (*arguments, *keywords.values()):
                    if isinstance(argument, StrictUndefined):
                        str(argument)  # Jinja then names the word that lacks its quotes.
                try:
                    return macro(*arguments, **keywords)
                except Mistake as mistake:
                    report(mistake, calling_frames())
                    # A call block's result is written out as it is, so that must be text.
                    return Markup() if "caller" in keywords else ChainableUndefined()

            return call

        try:
            return template.render({name: reporting(macro) for name, macro in macros.items()}, **variables)
        except Exception as error:
            report(error, traceback.walk_tb(error.__traceback__))
            return ""
