import math
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from chime_osc.engine.band.drums import FOOT, KICK, RIDE
from chime_osc.engine.band.palette import ALL_NOTES, palette_of
from chime_osc.engine.band.voicings import START, next_voicing
from chime_osc.music.forms import FORMS
from chime_osc.music.grooves import GROOVES, SWUNG_GROOVES
from chime_osc.music.symbols import parse_chord
from tests.band.playing import (
    AWKWARD,
    assert_no_pitch_overlaps_itself,
    chords,
    eighths,
    onsets,
    play,
    timeline_of,
)

METERS = [f"{n}/4" for n in (1, 2, 3, 4, 5, 7, 13)] + [f"{n}/8" for n in (1, 6, 7, 12)]
METERS += ["2/2", "5/16", "1/16"]


@pytest.mark.parametrize("groove", GROOVES)
@pytest.mark.parametrize("meter", METERS)
def test_any_groove_meter_and_tempo_is_played_cleanly(groove, meter):
    timeline = timeline_of(f"{meter} {AWKWARD}")
    for tempo, energy in ((50, 0.1), (160, 1.0), (320, 0.5)):
        parts = play(f"{meter} {AWKWARD}", groove, tempo, 16, energy)
        assert all(parts[part] for part in ("bass", "comping", "drums"))
        assert_no_pitch_overlaps_itself(parts)
        assert all(28 <= note.pitch <= 53 for note in parts["bass"])
        assert all(48 <= note.pitch <= 84 for note in parts["comping"])
        for note in parts["bass"] + parts["comping"]:
            place = timeline.place(note.onset)
            assert place.chord or place.until_change <= 1


@pytest.mark.parametrize("groove", GROOVES)
def test_eighths_are_swung_or_even_as_the_groove_is(groove):
    parts = play("blues", groove, 120, feel=0)
    within = {round(onset % 1, 2) for part in parts.values() for onset in onsets(part)}
    swung, even = {0, 0.33, 0.67}, {0, 0.25, 0.5, 0.75}
    assert within <= (swung if groove in SWUNG_GROOVES else even) and len(within) > 1


def test_each_groove_has_its_own_three_parts():
    played = [play("blues", groove, 120, 12, feel=0) for groove in GROOVES]
    for part in ("bass", "drums"):
        assert len({tuple(parts[part]) for parts in played}) == len(GROOVES)
    assert len({tuple(parts["comping"]) for parts in played}) == len(GROOVES)


@pytest.mark.parametrize("form", FORMS)
def test_the_bass_walks_and_leads_into_each_chord(form):
    timeline, bass = timeline_of(form), play(form, bars=96)["bass"]
    walk = [note for note in bass if note.onset % 1 == 0]
    assert len(walk) == timeline.bar_start(96)
    moves = [abs(b.pitch - a.pitch) for a, b in pairwise(walk)]
    assert max(moves) <= 12 and fmean(0 < move <= 5 for move in moves) > 0.75
    arrivals = [(a, b) for a, b in pairwise(walk) if timeline.place(b.onset).since_change == 0]
    assert all(b.pitch % 12 == timeline.chord_at(b.onset).root for _, b in arrivals)
    assert fmean(abs(b.pitch - a.pitch) in (1, 2, 5, 7) for a, b in arrivals) > 0.9
    assert 0 < len(bass) - len(walk) < 0.15 * len(walk)  # skips
    assert max(note.pitch for note in walk) - min(note.pitch for note in walk) >= 19


@pytest.mark.parametrize("groove", GROOVES)
def test_chords_over_one_bass_note_have_a_pedal(groove):
    bass = play("Cmaj7 | D/C | Db/C | Cmaj7 | F/G | % | Am7 | D7", groove, bars=8)["bass"]
    assert {note.pitch % 12 for note in bass if note.onset < 11} == {0}
    assert {note.pitch % 12 for note in bass if 16 <= note.onset < 23} == {7}


def test_a_passing_inversion_is_walked_through():
    bass = play("C | G/B | Am | F", bars=4)["bass"]
    line = [note.pitch % 12 for note in bass if 4 <= note.onset < 8]
    assert line[0] == 11 and len(set(line)) > 2


def test_the_tumbao_takes_each_chord_a_beat_early():
    bass = {note.onset: note.pitch % 12 for note in play("ii-v-i", "afro-cuban", 190, 4)["bass"]}
    assert (bass[3], bass[7]) == (7, 0) and not {4, 8} & set(bass)


def test_the_funk_bass_plays_with_the_bass_drum():
    parts = play("Em7", "funk", 100, feel=0)
    kicks = onsets(parts["drums"], KICK)
    assert len(kicks & onsets(parts["bass"])) > 0.8 * len(kicks)


def test_two_five_one_is_voice_led():
    voicing, led = START, []
    for symbol in ("Dm7", "G7", "Cmaj7"):
        palette = palette_of(parse_chord(symbol), None, None, ALL_NOTES)
        led.append(voicing := next_voicing(palette, "rootless", voicing, 0.0, 0.0, 0))
    assert led == [(53, 57, 60, 64), (53, 57, 59, 64), (52, 55, 59, 62)]


@pytest.mark.parametrize("groove", GROOVES)
@pytest.mark.parametrize("tempo", [60, 200])
def test_the_comping_states_every_chord(groove, tempo):
    parts = play("rhythm-changes", groove, tempo, 32)
    for start, chord in timeline_of("rhythm-changes").changes:
        heard = {n.pitch % 12 for n in parts["comping"] if start - 0.5 <= n.onset < start + 2}
        assert {chord.tones[1], chord.tones[3]} <= heard, start


def test_the_comping_varies_over_one_chord():
    struck = chords(play("Dm7", bars=64))
    rhythms = {frozenset(at % 4 for at in struck if at // 4 == bar) for bar in range(64)}
    assert len(rhythms) >= 8 and len({pitches[-1] for pitches in struck.values()}) >= 4


def test_the_drums_keep_swing_time():
    drums = play("blues", bars=96, feel=0)["drums"]
    assert len(onsets(drums, FOOT) & set(range(1, 384, 2))) > 0.9 * 192
    assert len(onsets(drums, RIDE) & set(range(384))) > 0.85 * 384


def test_feel_gives_the_drummers_timing():
    exact, loose = (sorted(play("blues", "samba", 110, 4, feel=feel)["drums"]) for feel in (0, 1))
    assert all(note.onset * 4 % 1 == 0 for note in exact)
    assert 0.01 < max(abs(math.remainder(note.onset, 0.25)) for note in loose) <= 0.06


@pytest.mark.parametrize("groove", GROOVES)
@pytest.mark.parametrize("tempo", [60, 160])
def test_live_chords_at_any_moment_are_taken_up_on_the_next_beat(groove, tempo):
    random, sent = Random(0), {0.0: parse_chord("C7")}

    def live(beat, place):
        if beat and random.random() < 0.1:
            others = {"C7", "Am7", "F", "Dm7/G", "Eb6", "Bm"} - set(map(str, [*sent.values()][-4:]))
            sent[beat] = parse_chord(random.choice(sorted(others)))
        since = max(sent)
        unknown = {"next_chord": None, "until_change": math.inf, "form_bars": 0}
        return place._replace(chord=sent[since], since_change=beat - since, **unknown)

    parts = play("blues", groove, tempo, 40, place=live)
    assert_no_pitch_overlaps_itself(parts)
    assert all(note.end <= note.onset // 1 + 1 for note in parts["comping"] + parts["bass"])
    for (start, chord), (end, _) in pairwise(sent.items()):
        if end > (beat := math.ceil(start)) and end - start >= 1:
            assert chord.lowest in {n.pitch % 12 for n in parts["bass"] if start <= n.onset <= beat}
            assert any(start <= onset <= beat for onset in chords(parts))


@pytest.mark.parametrize("groove", GROOVES)
def test_a_scale_holds_from_the_step_on_which_it_is_set(groove):
    random = Random(1)
    scales = [random.randrange(1, 4096) for _ in range(200)] + [1]

    def scale_at(beat):
        return scales[int(beat * 4 + 1e-6) // 3 % len(scales)]

    parts = play(AWKWARD, groove, controls=lambda beat, c: replace(c, scale=scale_at(beat)))
    assert len(parts["bass"]) > 48 < len(parts["comping"])
    assert all(scale_at(n.onset) >> n.pitch % 12 & 1 for n in parts["bass"] + parts["comping"])


def test_the_seed_decides_and_choruses_differ():
    first, again, other = (play("blues", seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    choruses = {tuple(n.pitch for n in first["bass"] if n.onset // 48 == c) for c in range(4)}
    assert len(choruses) == 4


def test_a_wavering_tempo_changes_nothing():
    def wavering(beat, place):
        return place._replace(tempo=150 + math.sin(beat))

    assert play("blues", "samba", 150, place=wavering) == play("blues", "samba", 150)


def test_a_ballad_leaves_no_hole_under_a_line():
    human = [note for start in range(0, 96, 7) for note in eighths(start, start + 4)]
    comping = play("jazz-blues", "ballad", 60, 24, human=human)["comping"]
    assert all(any(n.onset <= beat + 0.3 < n.end for n in comping) for beat in range(96))
