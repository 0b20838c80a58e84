import random

import pytest

READ = """(m, [reader, texts]) => texts.map((text) => {
    try { const [n, d] = m[reader](text); return Number(n) / Number(d); }
    catch (error) { return error.message; }
})"""
PEOPLE = """(m, cases) => cases.map((texts) => {
    const [recall, specificity, prevalence] = texts.map(m.parseRate);
    return m.wholePeople({ recall, specificity }, prevalence);
})"""


def test_a_rate_reads_the_same_however_it_is_written(js):
    texts = ["0.001", ".001", "0,001", "1e-3", "0.1%", " 0,1 % ", "1/1000", "1 in 1,000", "1 in 1 000"]
    assert js("core/prevalence.js", READ, ["parseRate", texts]) == [0.001] * len(texts)


def test_both_sides_of_a_fraction_read_as_they_were_meant(js):
    texts = ["0.1/0.125", "1,600/2,000", "1 600 / 2 000", "8 out of 10", "2 in 2.5", "1 in 1.250"]
    assert js("core/prevalence.js", READ, ["parseRate", texts]) == [0.8] * 5 + [
        "1.250 is ambiguous. For thousands, type 1250."
    ]


def test_a_rate_out_of_range_or_in_words_gets_a_message(js):
    messages = js(
        "core/prevalence.js", READ, ["parseRate", ["90", "101%", "-0.1", "0/0", "1/2/3", "", "most"]]
    )
    assert messages == ["Use 0 to 1, or 0% to 100% with the % sign."] * 5 + ["Enter a number."] * 2


def test_prevalence_stops_at_one_in_100_000_from_either_end(js):
    results = js("core/prevalence.js", READ, ["parsePrevalence", ["0.001%", "99.999%", "0", "1", "1e-6"]])
    assert results == [0.00001, 0.99999] + ["Use 0.001% (1 in 100,000) to 99.999%."] * 3


@pytest.mark.parametrize(
    ("rates", "counts", "is_rounded"),
    [
        (["90%", "90%", "1%"], [9, 1, 99, 891], False),
        (["90%", "95%", "1%"], [9, 1, 49, 941], True),
        (["99%", "99%", "1 in 100000"], [10, 0, 10_000, 989_990], True),
    ],
)
def test_the_crowd_says_whether_it_is_rounded(js, rates, counts, is_rounded):
    [crowd] = js("core/prevalence.js", PEOPLE, [rates])
    assert crowd == {
        "counts": dict(zip(["tp", "fn", "fp", "tn"], counts, strict=True)),
        "isRounded": is_rounded,
    }


def test_whole_people_add_up_and_stay_within_one_of_their_exact_share(js):
    draw = random.Random(11)
    cases = [[draw.random(), draw.random(), 10 ** draw.uniform(-5, 0)] for _ in range(200)]
    crowds = js("core/prevalence.js", PEOPLE, [list(map(str, case)) for case in cases])
    for (recall, specificity, prevalence), crowd in zip(cases, crowds, strict=True):
        people = sum(crowd["counts"].values())
        ill, well = people * prevalence, people * (1 - prevalence)
        shares = [ill * recall, ill * (1 - recall), well * (1 - specificity), well * specificity]
        assert people in {10**3, 10**4, 10**5, 10**6}
        assert list(crowd["counts"].values()) == pytest.approx(shares, abs=1)
