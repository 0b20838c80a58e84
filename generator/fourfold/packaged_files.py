"""Where the guide and the bundled widget code that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries a copy; an editable install reads the checkout itself.
ROOT = _PACKAGE / "packaged" if (_PACKAGE / "packaged").is_dir() else _PACKAGE.parents[1]
CONFIG = ROOT / "mkdocs.yml"
ZENSICAL_STOP = ROOT / "zensical.toml"
DOCS = ROOT / "docs"
BUNDLES = ROOT / "widgets" / "dist"


def own_or_packaged(folder: Path, name: str) -> Path:
    return folder / name if (folder / name).exists() else DOCS / name
