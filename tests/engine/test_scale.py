import random

import pytest

from chime_osc import api
from chime_osc.music.user_scale import parse_scale

SCALES = ["D dorian", "A minor pentatonic", "0 1 4 5 7 8 10", "F# whole tone", "0 7"]


@pytest.mark.parametrize("chart", [None, "rhythm-changes"])
def test_every_pitched_part_follows_a_scale_that_changes_on_any_step(model, chart):
    player, chance = api.Player(model, chart, mode="solo", band=1, seed=1), random.Random(1)
    parts = set()
    for step in range(512):
        if step == 0 or chance.random() < 0.1:
            player.set("scale", name := chance.choice(SCALES))
        for cue in player.tick(step).cues:
            assert cue.part == "drums" or parse_scale(name).holds(cue.pitch)
            parts.add(cue.part)
        while player.work():
            pass
    assert parts == {"machine", "bass", "comping", "drums"}


def test_a_scale_stands_in_for_a_chart_that_nobody_gave():
    player = api.Player("paper", scale="D dorian")
    chords = [player.tick().place.chord.name]
    for change in (lambda: player.chord("G7"), lambda: player.chord("chart"),
                   lambda: player.set_chart("blues")):  # fmt: skip
        change()
        chords.append(player.tick().place.chord.name)
    assert chords == ["Dm7", "G7", "Dm7", "Bb7"]


def test_a_scale_that_stands_in_is_what_is_shown_and_written():
    player = api.Player("paper", scale="D dorian")
    bar = player.tick().plan
    assert player.conductor.chord_names(bar) == ["Dm7"]
    assert player.conductor.key_name(bar) == ""
    assert api.render(model="paper", scale="D dorian", choruses=1).title == "D dorian"
