"""Timing and touch, from the control to the score."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from chime_osc import api
from chime_osc.engine.offline import perform
from chime_osc.engine.player import Player
from chime_osc.files.jsonl.corpus import line_from_tune, tune_from_line
from chime_osc.files.musicxml.writer import musicxml_bytes
from chime_osc.music.rhythm import straighten, swung_offbeat
from chime_osc.music.symbols import parse_chord
from chime_osc.music.tune import Note


def eighths(scripted, seed, tempo=160, **controls):
    """How late each on-beat and each off-beat of a line of eighths is, in beats."""
    player = scripted(mode="solo", seed=seed, **{"feel": 1, **controls})
    player.set_tempo(tempo)
    onsets = np.array([note.onset for note in perform(player, 64).notes])
    late = onsets - np.arange(len(onsets)) / 2
    return late[::2], late[1::2]


def test_it_lays_back_on_the_beat_and_meets_the_drummer_off_it(scripted):
    on, off = (
        np.concatenate(x) for x in zip(*(eighths(scripted, s) for s in range(12)), strict=True)
    )
    assert 0.03 < np.median(on) * 60 / 160 < 0.06
    assert 0.5 + np.median(off) == pytest.approx(swung_offbeat(160), abs=0.025)


def test_it_lays_back_less_when_fast_and_keeps_even_grooves_even(scripted):
    def usual(tempo, **controls):
        return [np.median(x) for x in eighths(scripted, 0, tempo, temperature=0, **controls)]

    assert usual(280)[0] * 60 / 280 < 0.6 * usual(140)[0] * 60 / 140
    on, off = usual(140, groove="bossa")
    assert abs(off - on) < 0.03


def test_timing_drifts_and_does_not_jitter(scripted):
    solos = [eighths(scripted, seed)[0] for seed in range(12)]
    assert np.mean([np.corrcoef(on[:-1], on[1:])[0, 1] for on in solos]) > 0.4
    assert np.std([on.mean() for on in solos]) > 0.015


def test_feel_scales_the_lag(scripted):
    none, half, whole, double = (eighths(scripted, 1, feel=f)[0].mean() for f in (0, 0.5, 1, 2))
    assert none == 0 and half == pytest.approx(whole / 2, rel=0.05) and double > 1.7 * whole


@pytest.mark.parametrize("controls", [{"swing": 0}, {"grid": 4, "swing": 0}, {"grid": 3}])
def test_the_grid_is_kept_exactly(model, controls):
    notes = perform(Player(model, seed=2, mode="solo", feel=2, **controls), 48).notes
    assert notes and all(abs(math.remainder(note.onset * 12, 1)) < 1e-6 for note in notes)


@pytest.mark.parametrize(("feel", "tempo", "swing"), [(1, 60, 1), (1, 280, 1), (2, 140, 2)])
def test_the_same_notes_keep_their_order_and_their_turn(model, feel, tempo, swing):
    def trade(feel):
        player = Player(model, seed=4, bars=2, feel=feel, swing=swing)
        player.set_tempo(tempo)
        return perform(player, 96)

    felt, plain = trade(feel), trade(0)
    assert [note[::2] for note in felt.written] == [note[::2] for note in plain.written]
    assert [note.pitch for note in felt.notes] == [note.pitch for note in plain.notes]
    assert all(a.onset < a.end <= b.onset + 1e-9 for a, b in pairwise(felt.notes))
    assert all(n.onset // 8 % 2 and n.end <= n.onset // 8 * 8 + 8 + 1e-6 for n in felt.notes)
    pairs = zip(felt.notes, felt.written, strict=True)
    cut_short = [a for a, b in pairs if a.duration < min(b.duration, 0.04 * tempo / 60) - 1e-9]
    assert all(note.end % 8 < 1e-6 or note.end % 8 > 8 - 1e-6 for note in cut_short)
    assert len({note.velocity for note in felt.notes}) > 4


def fast_solo(chord=None, **controls):
    player = Player(api.open_model("jazz"), seed=3, mode="solo", **controls)
    player.set_tempo(260)
    if chord:
        player.chord(parse_chord(chord))
    cues = [cue for step in range(768) for cue in player.tick(step).cues]
    return [cue for cue in cues if cue.position.step < 768]


def test_early_notes_come_with_the_step_before_at_any_lookahead():
    cues = fast_solo()
    assert sum(cue.written.offset > 0.249 for cue in cues) > 5
    assert all(0 <= cue.offset < 0.25 for cue in cues)
    assert fast_solo(lookahead=3) == cues


def test_under_live_chords_no_note_comes_before_its_own_step():
    cues = fast_solo("C7")
    assert cues and all(cue.written.offset < 0.249 for cue in cues)


def test_the_score_has_the_rhythm_that_was_written():
    felt, plain = (api.render(seed=5, choruses=2, tempo=180, feel=feel) for feel in (2, 0))
    assert felt.notes != plain.notes
    saved = tune_from_line(line_from_tune(felt))
    assert musicxml_bytes(saved) == musicxml_bytes(felt) == musicxml_bytes(plain)
    assert b"Swing" in musicxml_bytes(felt)
    assert b"Swing" not in musicxml_bytes(api.render(seed=5, choruses=2, groove="bossa"))


def test_saving_a_take_does_not_change_its_score():
    for seed in range(8):
        tune = api.render(seed=seed, choruses=4, tempo=180)
        assert musicxml_bytes(tune_from_line(line_from_tune(tune))) == musicxml_bytes(tune)


def test_an_edited_line_is_not_replaced_by_what_was_written():
    tune = api.render(seed=5, choruses=1)
    edited = replace(tune, notes=tuple(n._replace(pitch=n.pitch + 2) for n in tune.notes))
    assert edited.as_written() == edited


@pytest.mark.parametrize(
    ("played", "written"),
    [
        ([0.13, 0.68, 1.2, 1.74, 2.24, 2.79, 3.16, 3.66], [0, 6, 12, 18, 24, 30, 36, 42]),
        ([0.2, 0.7, 1.2, 1.7, 2.2, 2.7], [0, 6, 12, 18, 24, 30]),
        ([0.1, 0.66, 1.08, 1.39, 1.7, 2.04, 2.29, 2.53, 2.79], [0, 6, 12, 16, 20, 24, 27, 30, 33]),
    ],
)
def test_laid_back_playing_is_read_as_it_was_meant(played, written):
    notes = straighten((Note(onset, 0.1, 60) for onset in played), tempo=160)
    assert [round(note.onset * 12) for note in notes] == written


def test_tight_syncopation_is_not_taken_for_lag():
    written = [0, 3, 9, 15, 21, 24, 30, 39, 45] * 3
    written = [time + index // 9 * 48 for index, time in enumerate(written)]
    played = [Note(time / 12 + 0.012 * (-1) ** n, 0.1, 60) for n, time in enumerate(written)]
    for swung in (True, False):
        assert [round(note.onset * 12) for note in straighten(played, swung, 120)] == written
