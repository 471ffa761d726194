"""Each rule alone: what it asks of a phrase or a note."""

import math

import numpy as np
import pytest

from chime_osc.chance import Chance
from chime_osc.music.chart_text import parse_chart
from chime_osc.music.timeline import Timeline
from chime_osc.networks.base import Moment, NetworkControls
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import note_row
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.extended.steering import harmony
from chime_osc.networks.extended.steering.planning import Planner
from chime_osc.networks.extended.steering.targets import Phrase, Traits, targets_for
from chime_osc.networks.extended.steering.turn import Turn

TIMELINE = Timeline.of_chart(parse_chart("Cmaj7 | F7"))
PLACE = TIMELINE.place(0, 140)
ROW = note_row(0, PLACE)
FOR_GOOD = Turn.of(0, math.inf, 12)


def classes(bits):
    return [c for c in range(12) if bits >> c & 1]


def moment_at(beat=0, length=math.inf, tempo=140, crowd=0, low=40, high=96, **controls):
    controls = NetworkControls(0, low, high, **controls)
    return Moment(
        beat, TIMELINE.place(beat, tempo), controls, math.inf, False, 0, crowd, beat, length
    )


@pytest.fixture(scope="module")
def plans(jazz):
    """The plans of a solo in which each phrase takes as long as planned."""
    network = network_of(jazz)
    planner = Planner(network.outlines)

    def plans(beats, length=math.inf, seed=0, style=None, tempo=140):
        plan, beat = None, 0
        while beat < beats:
            moment, chance = moment_at(beat, length, tempo), Chance(seed, round(12 * beat))
            plan = planner.next_plan(plan, moment, network.styles[style], chance)
            yield plan
            beat += (plan.shape.span + plan.shape.rest) / 12

    return plans


@pytest.fixture(scope="module")
def targets(plans):
    def targets(leaning=Traits(), turn=FOR_GOOD, **settings):  # noqa: B008
        return targets_for(
            moment_at(**settings), Phrase(next(plans(1)), 0, leaning), turn, 66, None
        )

    return targets


def planned(targets, column):
    return targets.columns[column - col.ERA]


def test_an_outline_suits_the_tempo_and_the_style(jazz, plans):
    solos, styles = network_of(jazz).outlines.solos, network_of(jazz).styles
    for seed in range(8):
        assert solos[next(plans(1, 256, seed, tempo=260)).wave.solo].tempo > 200
        chosen = solos[next(plans(1, 256, seed, "miles-davis")).wave.solo]
        assert chosen.performer == styles["miles-davis"].performer


def test_a_known_length_is_one_wave_and_an_endless_solo_is_many_of_whole_choruses(plans):
    assert {(plan.wave.start, plan.wave.end) for plan in plans(192, 192)} == {(0, 192)}
    waves = {plan.wave for plan in plans(4000)}
    assert len({wave.solo for wave in waves}) > 4
    assert all(round(wave.end, 6) % 8 == 0 for wave in waves)


def test_targets_follow_density_energy_the_crowd_and_taste(targets):
    assert targets(density=1).pace > 2 * targets().pace > 3 * targets(crowd=1).pace
    calm, wild = targets(energy=0), targets(energy=1)
    assert (calm.energy, wild.energy) == (0, 1)
    assert wild.velocity > calm.velocity + 10 and wild.pace > 1.5 * calm.pace
    assert planned(wild, col.TOP) > planned(calm, col.TOP) + 5
    assert planned(targets(Traits(height=1)), col.TOP) > planned(targets(), col.TOP)


def test_a_plan_keeps_inside_the_walls_and_the_turn(targets):
    narrow = targets(low=62, high=69)
    assert 62 <= planned(narrow, col.BOTTOM) <= planned(narrow, col.TOP) <= 69
    assert planned(targets(turn=Turn.of(0, 48, 12)), col.END) == 36
    assert planned(targets(turn=Turn.of(0, 24, 6)), col.END) == 18


def test_a_phrase_keeps_its_shape_beside_a_wall(targets):
    free, walled = targets(low=20, high=120), targets(low=20, high=70, energy=1)
    spans = [planned(each, col.TOP) - planned(each, col.BOTTOM) for each in (free, walled)]
    assert spans[1] == pytest.approx(spans[0], abs=1)


def test_clashes_and_landings():
    assert classes(harmony.clashes(ROW)) == [1, 3, 5, 6, 8, 10]
    assert classes(harmony.resting_tones(ROW)) == [0, 4, 7, 11]
    assert classes(harmony.colour_tones(ROW)) == [2, 9]
    late = note_row(42, TIMELINE.place(3.5, 140))
    assert classes(harmony.resting_tones(late)) == [0]
    assert classes(harmony.clashes(late)) == [1, 6, 8, 10]


def test_a_note_is_held_only_while_the_chords_welcome_it():
    assert [harmony.welcome(pitch, ROW, PLACE) for pitch in (60, 64, 65)] == [math.inf, 48, 9]


def test_with_no_chord_the_line_implies_a_scale_unless_one_is_set():
    pitches = np.array([62, 66, 69, 73, 62, 66, 69, 73, 64, 67, 71])
    tones, scale = harmony.implied_harmony(pitches, harmony.EVERY_NOTE)
    assert (classes(tones), classes(scale)) == ([1, 2, 6, 9], [1, 2, 4, 6, 7, 9, 11])
    assert harmony.implied_harmony(pitches, 0b101010010101)[1] == 0b101010010101
