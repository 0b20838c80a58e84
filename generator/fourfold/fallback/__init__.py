"""What stands in for a widget where scripts do not run. In the browser, a view's `tables` do this."""

from collections.abc import Mapping

from fourfold.content import Content
from fourfold.fallback.dialect import Dialect
from fourfold.fallback.forms import Fallback
from fourfold.fallback.results import Summary, result_tables, summary_tables
from fourfold.fallback.settings import settings_table


def fallback(
    content: Content, kind: str, attributes: Mapping[str, str], summary: Summary | None = None
) -> Fallback:
    """Counts and values where the attributes give them. What only its model knows is left out."""
    dialect = Dialect(content, attributes)
    title = dialect.say(f"{kind}.title")
    tables = summary_tables(dialect, summary) if summary else result_tables(dialect, kind, attributes)
    if tables:
        return Fallback(title, tables)
    settings = settings_table(dialect, kind, attributes)
    about = dialect.say("ui.named", name=title, value=dialect.say(f"{kind}.summary"))
    return Fallback(about, [settings] if settings[1:] else [])
