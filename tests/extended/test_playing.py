from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chime_osc.engine.offline import perform
from chime_osc.engine.player import Player
from chime_osc.music.chart_text import parse_chart
from chime_osc.music.scales import scale_of
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import Meter, Note
from chime_osc.training.style import FIGURES, median_figures

LICK = (60, 65, 63, 70, 69, 62, 67, 72)


def calls(turns=12, shift=0, spacing=0.5, velocity=80):
    return [
        Note(32 * turn + i * spacing, 0.4, LICK[i % 8] + shift, velocity)
        for turn in range(turns)
        for i in range(int(14 / spacing))
    ]


def figures(pitches):
    moves = [b - a for a, b in pairwise(pitches)]
    return [tuple(moves[i : i + 3]) for i in range(len(moves) - 2)]


def outside_share(solo):
    chord_at = Timeline.of_tune(solo).chord_at
    return fmean(note.pitch % 12 not in scale_of(chord_at(note.onset)) for note in solo.notes)


def rises(values):
    return all(a < b for a, b in pairwise(values))


def test_its_solos_have_human_figures(play):
    for name, median in median_figures(play(seed=seed) for seed in range(9)).items():
        assert FIGURES[name].human[0] <= median <= FIGURES[name].human[-1], name


def test_it_follows_the_chords_in_every_key(play):
    assert max(outside_share(play(chart_transpose=key)) for key in range(12)) < 0.33


def test_it_comes_in_within_a_bar_and_lands_on_the_chord(play):
    take = play(human=calls())
    chord_at = Timeline.of_tune(take).chord_at
    for start in range(16, 384, 32):
        answer = [note for note in take.notes if start <= note.onset < start + 16]
        last = answer[-1]
        assert answer[0].onset < start + 4.2
        assert start + 11 <= last.onset < last.end <= start + 16 + 1e-6
        chord = chord_at(last.onset)
        assert last.pitch % 12 in {*chord.tones, (chord.root + 2) % 12, (chord.root + 9) % 12}


def test_imitation_sets_how_much_of_the_call_comes_back(play):
    known = set(figures(LICK * 2))

    def share(value):
        takes = (play(human=calls(), imitation=value, seed=seed) for seed in range(5))
        return fmean(f in known for take in takes for f in figures(n.pitch for n in take.notes))

    shares = list(map(share, (0, 0.5, 1)))
    assert rises(shares) and shares[1] > 0.05 and shares[2] > 0.4


def test_it_follows_register_density_and_dynamics(play):
    quiet = play(human=calls(shift=-8, spacing=2, velocity=45)).notes
    bright = play(human=calls(shift=10, spacing=0.5, velocity=115)).notes
    assert fmean(n.pitch for n in bright) > fmean(n.pitch for n in quiet) + 6
    assert fmean(n.velocity for n in bright) > fmean(n.velocity for n in quiet) + 30
    assert len(bright) > 1.5 * len(quiet)


def test_accompaniment_is_not_a_call(play):
    comping = [Note(32 * turn + 17 + i, 0.5, 48, 40) for turn in range(12) for i in range(14)]
    assert play(human=calls() + comping).notes == play(human=calls()).notes


def test_in_a_duet_it_leaves_room(play):
    notes = play(human=calls(), mode="duet").notes
    under = sum(2 <= note.onset % 32 < 14 for note in notes)
    assert 0 < under < 0.7 * sum(18 <= note.onset % 32 < 30 for note in notes)


def test_density_outside_and_temperature_move_their_figures(play):
    values = (0, 0.25, 0.5, 0.75, 1)
    assert rises([len(play(density=value).notes) for value in values])
    shares = ([outside_share(play(outside=v, seed=seed)) for seed in range(4)] for v in values)
    assert rises(list(map(fmean, shares)))
    solos = (play(temperature=value).notes for value in (0.3, 1, 3))
    assert rises([fmean(abs(b.pitch - a.pitch) for a, b in pairwise(notes)) for notes in solos])


def test_at_temperature_zero_the_seed_changes_nothing_and_no_loop_sticks(play):
    notes = play(temperature=0).notes
    assert notes == play(temperature=0, seed=2).notes
    assert min(len({n.pitch for n in notes[i : i + 32]}) for i in range(len(notes) - 32)) > 3


@pytest.mark.parametrize(
    ("chord", "controls"),
    [("Fmaj7", {"outside": 0}), ("C7", {}), ("Dm7", {"temperature": 0.3, "density": 0.2})],
)
def test_over_one_chord_no_habit_feeds_on_itself(play, chord, controls):
    for seed in range(4):
        pitches = [
            n.pitch for n in play(256, chart=parse_chart(chord), seed=seed, **controls).notes
        ]
        assert fmean(a == b for a, b in pairwise(pitches)) < 0.18
        assert max(map(pitches.count, pitches)) < 0.35 * len(pitches)


def test_styles_differ_as_their_players_do(play):
    def notes(style):
        return sum(len(play(192, style=style, seed=seed).notes) for seed in range(10))

    assert notes("john-coltrane") > 1.2 * notes("miles-davis")


def test_with_no_chords_it_keeps_to_a_key_of_its_own(play):
    pitches = [note.pitch for note in play(chart=parse_chart("NC")).notes]
    scales = [{(key + step) % 12 for step in (0, 2, 4, 5, 7, 9, 11)} for key in range(12)]
    phrases = [pitches[i : i + 32] for i in range(0, len(pitches) - 32, 32)]
    assert fmean(max(fmean(p % 12 in s for p in part) for s in scales) for part in phrases) > 0.78


@given(
    low=st.integers(0, 127),
    span=st.integers(0, 127),
    grid=st.sampled_from([2, 3, 4, 12]),
    meter=st.sampled_from([Meter(4, 4), Meter(3, 4), Meter(1, 4), Meter(7, 8), Meter(5, 16)]),
    tempo=st.sampled_from([20, 60, 180, 400]),
    mode=st.sampled_from(["trade", "solo", "answer", "duet"]),
    bars=st.sampled_from([1, 4]),
    temperature=st.sampled_from([0, 1, 4]),
    levels=st.tuples(*[st.sampled_from([0, 0.5, 1])] * 3),
    pitches=st.lists(st.integers(0, 127), min_size=1, max_size=12),
)
def test_any_settings_give_one_line_in_range_and_on_the_grid(
    jazz, low, span, grid, meter, tempo, mode, bars, temperature, levels, pitches
):
    high = min(low + span, 127)
    controls = dict(zip(("density", "outside", "imitation"), levels, strict=True))
    controls.update(low=low, high=high, grid=grid, mode=mode, bars=bars, temperature=temperature)
    player = Player(jazz, seed=0, swing=0, **controls)
    player.set_meter(meter)
    player.set_tempo(tempo)
    notes = perform(player, 48, [Note(i / 3, 0.3, p) for i, p in enumerate(pitches)]).notes
    assert notes
    for note in notes:
        assert low <= note.pitch <= high and 1 <= note.velocity <= 127 and note.duration > 0
        division = (note.onset + 1e-6) % meter.beats * grid
        assert division == pytest.approx(round(division), abs=1e-3)
    assert all(a.end <= b.onset + 1e-6 for a, b in pairwise(notes))
