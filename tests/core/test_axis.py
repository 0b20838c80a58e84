import pytest


@pytest.mark.parametrize(
    ("axis", "most", "ticks"),
    [
        ({}, 5, [0, 0.2, 0.4, 0.6, 0.8, 1]),
        ({"range": [-7.3, 12]}, 4, [-5, 0, 5, 10]),
        ({"range": [1e-5, 1], "log": True}, 3, [1e-4, 0.01, 1]),
    ],
)
def test_ticks_are_round_numbers(js, axis, most, ticks):
    assert js("core/axis.js", "(m, [axis, most]) => m.roundTicks(axis, most)", [axis, most]) == ticks


def test_a_log_axis_gives_each_decade_the_same_room_and_stops_at_its_ends(js):
    places = js(
        "core/axis.js",
        "(m, axis) => [...[0, 0.01, 5].map((value) => m.toShare(axis, value)), m.fromShare(axis, 0.75)]",
        {"range": [1e-4, 1], "log": True},
    )
    assert places == pytest.approx([0, 0.5, 1, 0.1])
