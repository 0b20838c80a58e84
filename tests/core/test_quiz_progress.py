import pytest

STORED = '{"version":1,"answered":5,"right":3,"missed":["compute recall","fill"]}'
FRESH = {"answered": 0, "right": 0, "missed": []}


@pytest.fixture
def run(js):
    """Runs statements over a storage that holds this text, and gives the progress and the text after."""

    def run(stored, statements="", blocked=""):
        script = f"""(m, text) => {{
            const storage = {{ getItem: () => text, setItem(_, value) {{ text = value; }} }};
            for (const name of "{blocked}".split(" ")) storage[name] = () => {{ throw new Error("no"); }};
            Object.defineProperty(globalThis, "localStorage", {{ value: storage }});
            {statements};
            return [m.loadProgress(), text];
        }}"""
        return js("core/quiz/progress.js", script, stored)

    return run


def test_a_stored_record_of_format_1_is_read(run):
    assert run(STORED)[0] == {"answered": 5, "right": 3, "missed": ["compute recall", "fill"]}


def test_a_skill_waits_until_it_is_right_without_a_hint(run):
    _, text = run(
        STORED, "m.record('compute recall', true, true); m.record('fill', true); m.record('cell', false)"
    )
    assert text == '{"version":1,"answered":8,"right":5,"missed":["compute recall","cell"]}'


@pytest.mark.parametrize("stored", [None, "{", "[]", STORED.replace("5", '"5"'), STORED.replace("3", "9")])
def test_a_damaged_record_starts_afresh(run, stored):
    assert run(stored, "m.record('cell', true)")[1] == '{"version":1,"answered":1,"right":1,"missed":[]}'


def test_a_skill_that_no_longer_exists_is_dropped(run):
    assert run(STORED.replace("fill", "juggle"))[0]["missed"] == ["compute recall"]


def test_a_record_of_a_later_format_is_not_written_over(run):
    later = '{"version":2,"log":[]}'
    assert run(later, "m.record('cell', true)") == [{"answered": 1, "right": 1, "missed": []}, later]


@pytest.mark.parametrize(("blocked", "answered"), [("getItem setItem", 2), ("setItem", 7)])
def test_without_storage_the_record_lasts_for_the_page(run, blocked, answered):
    assert run(STORED, "m.record('cell', true); m.record('cell', true)", blocked)[0]["answered"] == answered


def test_a_reset_clears_the_record(run):
    assert run(STORED, "m.resetProgress()") == [FRESH, '{"version":1,"answered":0,"right":0,"missed":[]}']
