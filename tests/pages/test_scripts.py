import gzip

import pytest

from fourfold.pages.scripts import FULL_SCRIPT, SMALL_SCRIPT, widget_script


@pytest.mark.parametrize(("name", "budget"), [(SMALL_SCRIPT, 30_000), (FULL_SCRIPT, 75_000)])
def test_a_script_keeps_to_its_budget_and_can_stand_inline(registry, name, budget):
    script = widget_script(name, registry, "https://example.org/fourfold/")
    assert len(gzip.compress(script.encode("ascii"), compresslevel=6)) <= budget
    assert "</script" not in script.lower()
    assert "<!--" not in script
