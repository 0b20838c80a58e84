"""Runs Jinja over pages, and turns whatever goes wrong in them into faults."""

import traceback
from collections.abc import Callable, Iterable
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

from fourfold.faults import Fault, Mistake, unknown
from fourfold.pages.links import Links
from fourfold.pages.markup import as_text, one_line
from fourfold.pages.numbers import Numbers, math
from fourfold.pages.practice import closing_questions, quiz_setting
from fourfold.pages.project import Project
from fourfold.pages.properties import metric_properties
from fourfold.pages.reference import Reference
from fourfold.pages.widgets import Widgets, catalogue

_JINJA_MEND = "Mend the Jinja there. To show {{ or {% as text, put it between {% raw %} and {% endraw %}."


def _latex(source: str) -> Markup:
    """A formula that is for display only."""
    content = convert(source).partition(">")[2].removesuffix("</math>")
    return math(content)


class Renderer:
    def __init__(self, project: Project) -> None:
        self.faults: list[Fault] = []
        self._project = project
        self._numbers = Numbers(project.registry)
        self._jinja = Environment(
            loader=PackageLoader("fourfold.pages"),
            autoescape=True,
            finalize=as_text,
            undefined=StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Markdown writes anchors as {#name}, which is Jinja's usual comment.
            comment_start_string="{##",
            comment_end_string="##}",
        )
        self._jinja.filters |= {"grouped": "{:,}".format, "url_path": quote}
        self._jinja.globals |= {
            "registry": project.registry,
            "bibliography": project.bibliography,
            "chapters": project.chapters,
            "catalogue": catalogue(),
            "latex": _latex,
            "properties": metric_properties(project.registry),
        }
        self._figures = [
            Path(name).stem for name in self._jinja.list_templates() if name.startswith("figures/")
        ]

    def authored(self, page: str) -> str:
        source = self._project.pages[page]
        try:
            source += closing_questions(page, source, "widgets/quiz.md" in self._project.pages)
        except Mistake as mistake:
            line, _ = quiz_setting(source) or (1, "")
            self.faults.append(mistake.at(self._project.docs / page, line))
        try:
            template = self._jinja.from_string(source)
        except TemplateSyntaxError as error:
            problem = str(error.message).rstrip(".")
            self.faults.append(Fault(self._project.docs / page, error.lineno, problem, _JINJA_MEND))
            return ""
        return self._render(page, template, self._project.docs / page, {})

    def generated(self, page: str, template: str, **variables: object) -> str:
        return self._render(page, self._jinja.get_template(template), self._project.registry.file, variables)

    def _render(self, page: str, template: Template, file: Path, variables: dict[str, object]) -> str:
        links = Links(self._project, page)
        sources = (
            self._numbers,
            links,
            Reference(self._project, links),
            Widgets(self._project.registry, links, page),
        )
        macros: dict[str, Callable[..., Any]] = {
            name: method
            for source in sources
            for name, method in getmembers(source, ismethod)
            if name[0] != "_"
        }

        def figure(name: str, **arguments: object) -> Markup:
            if name not in self._figures:
                raise unknown("figure", name, self._figures)
            return one_line(self._jinja.get_template(f"figures/{name}.html").render(macros, **arguments))

        macros["figure"] = figure

        def report(error: Exception, frames: Iterable[tuple[FrameType, int]]) -> None:
            if isinstance(error, UndefinedError):
                error = Mistake(
                    str(error), f"Check the spelling. The macros are: {', '.join(sorted(macros))}."
                )
            elif not isinstance(error, Mistake):
                error = Mistake(str(error).rstrip("."), "Check the arguments of this call.")
            lines = [line for frame, line in frames if frame.f_code.co_filename == template.filename]
            if template.name:
                self.faults.append(error.at(file, 1, page))
            else:
                self.faults.append(error.at(file, lines[0]))

        def reporting(macro: Callable[..., Any]) -> Callable[..., Any]:
            """A macro that names something unknown leaves a gap, so that later faults are found too."""

            def call(*arguments: object, **keywords: object) -> Any:
                try:
                    return macro(*arguments, **keywords)
                except Mistake as mistake:
                    stack = traceback.walk_stack(currentframe())
                    report(
                        mistake, ((frame, template.get_corresponding_lineno(line)) for frame, line in stack)
                    )
                    return ChainableUndefined()

            return call

        try:
            return template.render({name: reporting(macro) for name, macro in macros.items()}, **variables)
        except Exception as error:
            report(error, traceback.walk_tb(error.__traceback__))
            return ""
