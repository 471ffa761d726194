import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chime_osc.arguments import key_number
from chime_osc.cli.status import player_lines
from chime_osc.hosts.midi.mapping import parse_map
from chime_osc.music.errors import ChimeError
from tests.midi.jack import left_on


def pitches(b):
    return [pitch for pitch, velocity, _ in b.notes if velocity]


def chord(b):
    b.live.tick(None, b.now)
    return b.live.last_reply.place.chord.name


def test_a_keyboard_is_heard_as_played_even_when_very_short(bench):
    b = bench()
    b.key(60, 90, seconds=0.005)
    b.key(62, 30, seconds=0.2)
    assert b.notes == [(60, 90, 0), (60, 0, 0.005), (62, 30, 0.005), (62, 0, 0.205)]


def test_drum_pads_are_no_melody_unless_their_channel_is_chosen(bench):
    for options, heard in (({}, [60]), ({"in_channel": 10}, [36])):
        b = bench(**options)
        b.key(36, channel=9)
        b.key(60)
        assert pitches(b) == heard


def test_the_pedal_holds_a_note_until_the_next_and_never_for_ever(bench):
    b = bench()
    b.give("control_change", control=64, value=127)
    b.key(72, seconds=0.1)
    b.wait(0.4)
    b.key(60, seconds=0.1)
    b.wait(0.4)
    b.give("control_change", control=64, value=0)
    b.give("control_change", control=64, value=127)
    b.key(64, seconds=0.1)
    b.wait(10)
    assert [(pitch, at) for pitch, on, at in b.notes if not on] == [(72, 0.5), (60, 1), (64, 3.1)]


def test_ghost_notes_of_a_guitar_are_dropped(bench):
    b = bench()
    b.key(64, 95, seconds=0.2)
    b.key(63, 25, seconds=0.02)
    b.key(40, 6, seconds=0.5)
    b.key(67, 90, seconds=0.2)
    assert pitches(b) == [64, 67]


def test_a_player_who_stays_very_soft_is_soon_heard(bench):
    b = bench()
    for _ in range(12):
        b.key(60, 10, seconds=0.2)
    assert len(pitches(b)) >= 6


def test_a_wind_controller_swells_from_nothing_and_fumbles_between_notes(bench):
    b = bench()
    b.give("control_change", control=2, value=3)
    b.key(60, 3)
    b.wait(0.02)
    b.give("control_change", control=2, value=70)
    b.wait(0.2)
    b.key(65, 70, seconds=0.015)
    b.give("note_off", note=60)
    b.key(67, 70, seconds=0.2)
    assert [note for note in b.notes if note[1]] == [(60, 70, 0), (67, 70, 0.235)]


def bend(b, semitones, bend_range=2):
    b.give("pitchwheel", pitch=min(8191, round(semitones / bend_range * 8192)))


def test_a_bend_that_rests_is_a_new_note_but_vibrato_is_not(bench):
    b = bench()
    b.key(60)
    for n in range(100):
        bend(b, math.sin(2 * math.pi * 5 * n / 100))
        b.wait(0.01)
    for n in range(1, 11):
        bend(b, n / 5)
        b.wait(0.01)
    b.wait(0.3)
    b.give("note_off", note=60)
    assert [note[:2] for note in b.notes] == [(60, 80), (60, 0), (62, 80), (62, 0)]


def test_a_scoop_is_heard_at_its_goal_and_the_instrument_may_state_its_range(bench):
    b = bench()
    bend(b, -1)
    b.key(60)
    b.wait(0.02)
    bend(b, 0)
    b.wait(0.2)
    b.give("note_off", note=60)
    for control, value in ((101, 0), (100, 0), (6, 24)):
        b.give("control_change", control=control, value=value)
    bend(b, 5, bend_range=24)
    b.key(60, seconds=0.2)
    assert pitches(b) == [60, 65]


def test_one_pitch_on_two_strings_lasts_as_long_as_the_later(bench):
    b = bench()
    b.key(64, channel=0)
    b.wait(0.1)
    b.key(64, channel=1)
    b.give("note_off", note=64, channel=0)
    b.wait(0.1)
    b.give("note_off", note=64, channel=1)
    assert [at for _, velocity, at in b.notes if not velocity] == [0.2]


def test_the_left_hand_gives_chords_which_hold_when_it_lifts(bench):
    b = bench(split=60, controls={"input_transpose": 2})
    for note in (48, 51, 55, 58):
        b.key(note)
    b.key(60)
    assert (chord(b), pitches(b)) == ("Dm7", [60])
    for note in (48, 51, 55, 58):
        b.wait(0.02)
        b.give("note_off", note=note)
    b.key(41, seconds=0.2)
    assert chord(b) == "Dm7"


def test_a_legato_change_of_chord_leaves_the_old_keys_out(bench):
    b = bench(split=60)
    for note in (50, 53, 57):
        b.key(note)
    b.wait(1)
    for note in (48, 52, 55):
        b.key(note)
    b.wait(0.05)
    for note in (50, 53, 57):
        b.give("note_off", note=note)
    assert chord(b) == "C"


def test_knobs_pedals_and_keys_work_the_controls(bench):
    b = bench(mapped=parse_map(["CC1 = temperature", "soft=band", "A0=mode"], own_clock=False))
    settings = b.live.player.settings
    for value, temperature in ((0, 0), (64, 1), (127, 4)):
        b.give("control_change", control=1, value=value)
        assert settings["temperature"] == temperature
    for value in (70, 100, 127, 127, 90, 0):
        b.give("control_change", control=67, value=value)
    b.key(21, seconds=0.1)
    assert (settings["band"], settings["mode"], b.notes) == (1, "solo", [])
    b.give("control_change", control=66, value=127)
    assert b.live.player.taught
    assert b.midi.remark == "more like that"


def test_a_knob_that_asks_the_impossible_is_told_so(bench):
    b = bench(mapped=parse_map(["cc1=low"], own_clock=False), controls={"high": 70})
    b.give("control_change", control=1, value=100)
    assert "above high" in b.midi.remark


def test_a_knob_or_a_program_change_picks_among_listed_values(bench):
    entries = ["cc1=scale: D dorian / 0 3 7 / none", "program=routine:you 2, end/fours"]
    b = bench(mapped=parse_map([*entries, "cc2=bars:3", "cc3=bars:5"], own_clock=False))
    settings = b.live.player.settings
    for value, scale in (0, "D dorian"), (64, "0 3 7"), (127, "none"):
        b.give("control_change", control=1, value=value)
        assert settings.values["scale"] == scale
    for program, routine in (1, "fours"), (0, "you 2, end"), (2, "you 2, end"):
        b.give("program_change", program=program)
        assert settings.values["routine"] == routine
    assert b.midi.remark == "routine has only the first 2 programs"
    for control, value in (2, 127), (3, 127), (2, 0):  # two buttons; letting go does nothing
        b.give("control_change", control=control, value=value)
    assert settings["bars"] == 5


def test_a_pedal_or_key_goes_through_listed_values_and_past_one_that_is_refused(bench):
    entries = ["soft=loop:none/9/17-24/1-4", "A0=tempo:100/160", "program=groove"]
    b = bench(clock="internal", mapped=parse_map(entries, own_clock=True))
    player, loops, tempos = b.live.player, [], []
    for _ in range(4):
        for value in 70, 127, 0:
            b.give("control_change", control=67, value=value)
        b.key(21, seconds=0.01)
        loops.append(player.settings.values["chart_loop"])
        tempos.append(player.tempo)
    assert (loops, tempos) == (["9-9", "9-9", "1-4", "none"], [100, 160, 100, 160])
    b.give("program_change", program=2)
    assert player.groove == "two-feel"


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        *((entry, "like cc1=density") for entry in ("cc1", "cc1=loud")),
        *((entry, "before the =") for entry in ("cc120=band", "60=good", "H2=bad")),
        *((entry, "needs --clock internal") for entry in ("A0=play", "cc1=tempo_step")),
        *((entry, "list its values") for entry in ("cc1=scale", "cc1=scale:", "A0=bars:2//4")),
        ("cc1=groove:swing,bossa", "/ goes between"),
        ("A0=good:1", "takes no values"),
    ],
)
def test_a_wrong_map_is_refused(entry, why):
    with pytest.raises(ChimeError, match=f"--map .*{why}"):
        parse_map([entry], own_clock=False)


def test_keys_by_name():
    assert [key_number(k) for k in ("C4", "60", "bb3", "F#2", "Cb4")] == [60, 60, 58, 42, 59]
    with pytest.raises(ChimeError, match="C4"):
        key_number("200")


def test_unplugging_ends_the_keys_that_were_down(bench):
    b = bench(thru=True)
    b.give("control_change", control=64, value=127)
    b.key(60)
    b.wait(1)
    b.midi.rewire(b.first_wiring._replace(inputs=[]))
    assert b.notes == [(60, 80, 0), (60, 0, 1)]
    assert not left_on(b.messages)
    assert [m.value for m in b.messages if m.is_cc(64)] == [127, 0]
    assert "MIDI in has gone: keys" in b.said


STATUS = st.sampled_from([0x80, 0x90, 0x91, 0x92, 0xB0, 0xE0, 0xF2, 0xF8, 0xFA, 0xFB, 0xFC, 0xF1])
DATA = st.sampled_from([0, 1, 2, 6, 40, 60, 64, 66, 100, 101, 105, 107, 123, 127, 200])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(STATUS, DATA, DATA, st.sampled_from([0, 0.01, 0.1])), max_size=80))
def test_no_stream_of_bytes_leaves_a_note_on(bench, events):
    b = bench(clock="midi", thru=True, chord_channel=3, controls={"mode": "duet", "band": 1})
    for status, first, second, gap in events:
        b.midi.hear(b.now, "keys", [status] if status >= 0xF8 else [status, first, second])
        b.wait(gap)
    b.midi.rewire(b.first_wiring._replace(inputs=[]))
    b.wait(60)
    last = {(m.channel, m.note): m for m in b.messages if m.type.startswith("note")}
    assert not left_on(last.values())
    assert not any({pitch: velocity for pitch, velocity, _ in b.notes}.values())


@pytest.mark.parametrize(
    ("setup", "kind", "fields", "why"),
    [
        ({"in_channel": 1}, "note_on", {"channel": 2}, "notes on channel 3: --in-channel is 1"),
        ({}, "note_on", {"channel": 9}, "notes on channel 10: it is for drums"),
        ({"split": 60}, "note_on", {"note": 40}, "keys below --split"),
        ({"chord_channel": 2}, "note_on", {"channel": 1}, "keys on --chord-channel"),
        ({}, "note_on", {"velocity": 5}, "faint notes"),
        ({}, "start", {}, "MIDI clock from keys: only `serve --clock midi`"),
        ({"clock": "midi"}, "start", {}, "MIDI clock from keys: daw started first"),
    ],
)
def test_the_status_says_what_is_ignored_and_why(bench, setup, kind, fields, why):
    b = bench(**setup)
    if "clock" in setup:
        b.give("start", "daw")
    b.give(kind, **fields)
    b.wait(0.1)
    status = "\n".join(player_lines(b.pool, 79, b.midi))
    assert f"Ignoring {why}" in status
    assert "no notes in" not in status
    b.key(72)
    (line,) = player_lines(b.pool, 79, b.midi)
    assert line.endswith("note in C5")
