"""Reads and checks one language file. `docs/teach/languages.md` explains them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from fourfold.faults import Fault, FourfoldError, Mistake, unknown
from fourfold.registry.readers import text
from fourfold.registry.source import Source
from fourfold.words.catalogue import arguments_of, english, implied_arguments, leaves, written_text
from fourfold.words.locales import standard_tag
from fourfold.words.messages import check_message

LANGUAGES_FOLDER = "languages"
PACKAGED_LANGUAGES = Path(__file__).parents[1] / LANGUAGES_FOLDER
TEXT = "{text}"

# One of several names that a reader must be able to tell apart.
_ONE_OF_SEVERAL = re.compile(r"(.+\.(?:labels|classes|verdicts|groups))\.\d+(\.name)?")
_YAML_NAME = re.compile(r"([^.]+)(\.ya?ml)+(\.txt)?", re.IGNORECASE)
# It is looked for without zero bytes, since PowerShell may have saved the file as UTF-16.
_OUR_FORMAT = re.compile(rb"""^\W*(words"?:|version"?: *["']?1\b)""", re.MULTILINE)


@dataclass(frozen=True)
class LanguageFile:
    name: str
    texts: Mapping[str, str]
    forms: Mapping[str, Mapping[str, str]]
    """For the key of a text, each of its other forms by name."""
    faults: tuple[Fault, ...] = ()
    """A line that has one is left out of the rest."""
    default_forms: Mapping[str, str] = frozendict()
    """For a story's class or verdict that was given none. Each has `TEXT` in the place of that word."""

    @property
    def form_names(self) -> set[str]:
        return {name for forms in (*self.forms.values(), self.default_forms) for name in forms}


def is_language_file(file: Path) -> bool:
    """Of a file in `languages/`. An edition may have had a folder of that name for something else."""
    named = _YAML_NAME.fullmatch(file.name)
    return bool(named and file.is_file() and _OUR_FORMAT.search(file.read_bytes().replace(b"\0", b"")))


def language_files(folder: Path) -> dict[str, Path]:
    """By tag. Raises a `FourfoldError` for each that is misnamed."""
    files, faults = {}, []
    for file in filter(is_language_file, sorted(folder.glob("*"))):
        tag = standard_tag(file.name.partition(".")[0])
        if file.name == f"{tag}.yml":
            files[file.stem] = file
        else:
            mend = (
                f"Rename it {tag}.yml."
                if tag
                else "Name it by its language's tag, as in fr.yml or pt-BR.yml."
            )
            faults.append(Fault(file, 1, "Fourfold does not read a language file of this name", mend))
    if faults:
        raise FourfoldError(faults)
    return files


def read_language(
    file: Path, content_keys: Collection[str], below: LanguageFile | None = None
) -> LanguageFile:
    """`below` is the packaged file that this one goes over. Raises a `FourfoldError` only for bad YAML."""
    source = Source(file)
    top = source.sections([] if below else ["name"], ["name", "default_forms", "words"])
    name = below.name if below else file.stem
    if "name" in top:
        with source.checking(top["name"], "name"):
            name = text(top["name"])
    default_forms = dict(below.default_forms) if below else {}
    for default, key_node, node in leaves(source, top["default_forms"]) if "default_forms" in top else ():
        with source.checking(key_node, default):
            _check_form("", default)
            written = written_text(source, default, node)
            check_message(written.replace(TEXT, "text"), (), [], file.stem, ())
            default_forms[default] = written
    lines = list(leaves(source, top["words"])) if "words" in top else []
    form_names = {key.rpartition("/")[2] for key, _, _ in lines if "/" in key and key not in content_keys}
    usable_forms = sorted(form_names | set(default_forms) | (below.form_names if below else set()))
    implied = implied_arguments(content_keys)
    texts: dict[str, str] = {}
    forms: dict[str, dict[str, str]] = {}
    siblings: dict[tuple[str, str], str] = {}
    for key, key_node, node in lines:
        is_whole = key in content_keys or "/" not in key
        base, form = (key, None) if is_whole else key.rsplit("/", 1)
        is_known = base in content_keys or base in english()
        with source.checking(key_node, key if is_known else ""):
            if not is_known:
                mend = f"Run 'fourfold export words --lang {file.stem}' to see them all."
                raise unknown("key", base, [*english(), *content_keys], otherwise=mend)
            written = written_text(source, key, node)
            if form is not None:
                _check_form(base, form)
            given = arguments_of(key) if key in english() else ()
            # A challenge's texts name metrics as messages do.
            is_filled = key in english() or (form is None and key.startswith("challenges."))
            if is_filled and key not in english():
                # It names the bound that it sets on a metric by that metric's id.
                given = tuple({each.split(".")[1] for each in content_keys if each.startswith("metrics.")})
            check_message(written, given, usable_forms, file.stem, implied if is_filled else ())
            if form is not None:
                forms.setdefault(base, {})[form] = written
                continue
            if key in content_keys and (among := _ONE_OF_SEVERAL.fullmatch(key)):
                twin = siblings.setdefault((among[1], written.casefold()), key)
                if twin != key:
                    raise Mistake(f"{twin} is '{written}' too", "Give them different names.")
            texts[key] = written
    return LanguageFile(name, texts, forms, tuple(source.faults), default_forms)


def _check_form(key: str, form: str) -> None:
    if key in english():
        raise Mistake("a message has no forms", "Give forms to content alone, such as a scenario's classes.")
    if not re.fullmatch(r"\w+", form, re.ASCII) or form == "select":
        raise Mistake(f"'{form}' cannot be a form's name", "Use a-z, digits and _, and not 'select'.")
