"""Phrases, the arc of a whole solo, `energy` and `scale`."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

from chime_osc.engine.player import Player
from chime_osc.music.chart_text import parse_chart
from chime_osc.music.errors import ChimeError
from chime_osc.music.symbols import parse_chord
from chime_osc.music.tune import Note, Tune
from chime_osc.networks.base import Moment, NetworkControls, improviser_for
from chime_osc.networks.extended.features import idiom
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.phrase_memory import REACH
from chime_osc.networks.model import load_model
from chime_osc.training.base import Recipe
from chime_osc.training.evaluation import pitch_perplexity
from chime_osc.training.extended import rehearsal, trainer
from chime_osc.training.extended.hindsight import label_plans, learn_licks
from chime_osc.training.extended.tables import table_of
from chime_osc.training.extended.trainer import train
from chime_osc.training.habits import Solo, pooled_habits

RELEASED = load_model(Path(__file__).parents[1] / "fixtures/format-1/extended.chime")
LICK = (60, 62, 65, 64, 67, 70, 69, 72)


def line(pitches, start=0.0):
    return tuple(Note(start + i / 2, 0.5, pitch) for i, pitch in enumerate(pitches))


def levels(notes):
    return np.array([fmean(n.pitch for n in notes), len(notes), fmean(n.velocity for n in notes)])


@pytest.fixture(scope="module")
def solos(play):
    return [Solo(play(240, seed=seed)) for seed in range(24)]


def test_a_solo_opens_with_room_builds_and_winds_down(solos):
    first, peak, last = (
        levels([note for solo in solos for note in solo.between(start, start + 0.1)])
        for start in (0, 0.72, 0.9)
    )
    assert (peak > first + np.array([1.5, 40, 2])).all()
    assert last[0] < peak[0]


def test_it_brings_back_its_own_figures(solos):
    habits = pooled_habits(solos)
    assert habits["licks_that_return"] > 0.04 and habits["bars_restated"] > 0.003


@pytest.mark.parametrize("released", [False, True])
def test_energy_pins_register_pace_and_loudness(jazz, play, released):
    model = RELEASED if released else jazz
    found = [
        levels([n for seed in range(3) for n in play(192, model=model, seed=seed, energy=e).notes])
        for e in (0, 0.5, 1)
    ]
    assert all((more > less).all() for less, more in pairwise(found))


@pytest.mark.parametrize("chart", ["NC", "Dm7 | Db7 | F#maj7 | B7"])
def test_in_a_scale_the_line_still_moves_and_phrases(play, chart):
    notes = play(chart=parse_chart(chart), scale="A minor pentatonic").notes
    assert {note.pitch % 12 for note in notes} == {9, 0, 2, 4, 7}
    assert fmean(a.pitch == b.pitch for a, b in pairwise(notes)) < 0.2
    assert sum(b.onset - a.end >= 1 for a, b in pairwise(notes)) > 10


@pytest.mark.parametrize(("scale", "own"), [("F lydian", 11), ("A minor", 5)])
def test_a_modes_own_note_is_not_shunned(play, scale, own):
    notes = [
        n for seed in range(4) for n in play(chart=parse_chart("NC"), scale=scale, seed=seed).notes
    ]
    assert fmean(note.pitch % 12 == own for note in notes) > 0.04


def moments(jazz, scale_at=lambda step: None):
    timeline = Player(jazz).transport.timeline
    for step in range(400):
        controls = NetworkControls(3, jazz.low, jazz.high, scale=scale_at(step))
        yield Moment(step / 4, timeline.place(step / 4), controls, np.inf, not step, 0, 0, step / 4)


def test_the_network_itself_keeps_to_a_scale_that_changes_at_every_step(jazz):
    scales = [Player(jazz, scale=name).settings["scale"] for name in ("C major", "F# major", "0 6")]
    improviser, notes = improviser_for(jazz), 0
    for moment in moments(jazz, lambda step: scales[step % 3]):
        for choice in improviser.propose(moment):
            assert moment.controls.scale.mask >> choice.note.pitch % 12 & 1
            notes += 1
        improviser.commit()
    assert notes > 50


def test_foreseeing_and_discarded_proposals_leave_no_trace(jazz):
    plain, busy = improviser_for(jazz), improviser_for(jazz)
    for step, (moment, coming) in enumerate(pairwise(moments(jazz))):
        if step % 3 == 0:
            busy.propose(moment._replace(place=moment.place._replace(chord=parse_chord("Eb7"))))
        assert busy.propose(moment) == plain.propose(moment)
        busy.foresee(coming)
        busy.commit()
        plain.commit()
        assert busy.energy == plain.energy


def test_phrases_are_labelled_with_what_they_did():
    table = table_of(Tune(line(LICK) + line(LICK, 8) + line((55, 57), 20), tempo=100))
    label_plans(table)
    assert table[8, col.END : col.NOTES + 1].tolist() == [138, 102, 72, 60, 72, 0]
    assert table[::8, col.TRAITS].tolist() == [0, 100, 0]
    assert table[16, col.NOTES] == 2


def test_only_shared_licks_are_kept_and_no_solo_is_hinted_from_itself():
    tunes = [Tune(line(p + up for p in LICK), title="Same") for up in (0, 3)]
    tunes.append(Tune(line(reversed(LICK)), title="Other"))
    tables = list(map(table_of, tunes))
    licks = learn_licks(tunes, tables)
    assert idiom.solos_with(licks) == {tuple(np.diff(LICK)): 2}
    assert not any(table[:, col.LICKS :].any() for table in tables)
    idiom.mark_licks(licks, tables[0], 0, len(LICK))
    assert idiom.hint(int(tables[0][7, col.LICKS + idiom.SIX]), 0) == (3, 2)


def test_the_released_model_scores_as_it_did():
    tune = Tune(line(LICK * 3 + LICK[::-1]), ((0.0, parse_chord("F7")), (8.0, parse_chord("Bb"))))
    assert pitch_perplexity(RELEASED, [tune]) == pytest.approx(4.20019, rel=1e-5)


@pytest.mark.parametrize(
    "name", ["outlines.solos", "outlines.phrases", "outlines.sketches", "idiom", "gap.habits"]
)
def test_damaged_plans_and_licks_are_refused(jazz, name):
    with pytest.raises(ChimeError, match=r"damaged|shape"):
        improviser_for(replace(jazz, arrays={**jazz.arrays, name: jazz.arrays[name][-2:0:-1]}))


def test_rehearsal_teaches_a_new_model_the_repeated_notes_that_it_missed(play, monkeypatch):
    monkeypatch.setattr(trainer, "LARGE_CORPUS", 100)
    for name, value in (("ROUNDS", 3), ("_NOTES", 400)):
        monkeypatch.setattr(rehearsal, name, value)
    pitches = [pitch for pitch in LICK * 8 for _ in range(3)]
    tunes = [Tune(line(pitches), ((0.0, parse_chord("C7")),), title=str(n)) for n in range(3)]
    stages = []
    model = train(tunes, Recipe(epochs=1), lambda progress: stages.append(progress.stage)).model
    assert stages == ["Phase 1"] + 3 * ["Rehearsal"]
    assert model.arrays["pitch.habits"][: 2 * REACH + 1, 0].argmax() == REACH
    assert play(48, model=model).notes
