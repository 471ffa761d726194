"""Routines, endings, loops and steps of key and tempo, heard through a player."""

import math
from itertools import groupby
from statistics import fmean

import pytest

from chime_osc.api import load_chart, read, render
from chime_osc.engine.offline import perform
from chime_osc.engine.partner import play_with
from chime_osc.engine.routine.words import parse_bars, parse_routine
from chime_osc.music.errors import ChimeError
from chime_osc.music.scales import scale_of
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import Meter, Note, Tune

FOUR = load_chart("Dm7 | G7 | Cmaj7 | A7")
# Two notes of pickup, and a turnaround that would lead back to the top.
MELODY = [(3, 0.5, 67), (3.5, 0.5, 69), (4, 2, 72), (8, 1, 71), (9, 3, 74), (12, 4, 72)]
CHORDS = [(4, "C6"), (8, "G7"), (12, "C6"), (16, "Dm7"), (18, "G7")]
SHEET = load_chart(Tune(tuple(MELODY), tuple(CHORDS), choruses=(4.0,), stated_length=20))


def bars(player, count, first=0):
    """The reply on each bar line."""
    return [player.tick(step) for step in range(first * 16, (first + count) * 16)][::16]


def runs(values):
    return [(value, len(list(same))) for value, same in groupby(values)]


def moments(player):
    player.catch_up()
    return player.script.moments


@pytest.mark.parametrize(
    "text",
    [
        "your-head, you 2, drum-fours, end",
        "your-head you 2 drum-fours end",
        " Your Head ,you x2;\ndrum\u2013fours , END,",
        "your_head\\, you\\, you\\, drum fours\\, end",
    ],
)
def test_a_routine_is_read_as_it_is_typed(text):
    items = (("your-head", 1), ("you", 2), ("drum-fours", 1))
    assert parse_routine(text) == (0, False, items, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("head, solo 2", "no 'solo'; use count-in, intro, head, your-head, you, chime, fours"),
        ("head, end, you", "'end' goes last"),
        ("head, intro", "'intro' goes first"),
        ("intro, count-in, you", "'count-in' goes first"),
        ("you 0", "'you' takes a number from 1 to 99, not 0"),
        ("head, end 2", "'end' takes no number"),
        ("head, 2 you", "'2' must follow a word"),
        ("you 1.5", "no '1.5'"),
        ("intro, end", "no chorus; add one of head"),
        ("you, chime, " * 40, "at most 64"),
    ],
)
def test_a_senseless_routine_is_refused_by_its_word(text, said):
    with pytest.raises(ChimeError, match=said):
        parse_routine(text)


def test_each_section_has_its_bars_and_its_player(scripted):
    routine = "count-in, intro, head, you, chime, fours 2, twos, eights, drum-fours, end"
    replies = bars(scripted(routine=routine), 5 + 8 * 12 + 3)
    trades = lambda name, other, *lengths: [  # noqa: E731
        ((name, (other if n % 2 else "human")), length) for n, length in enumerate(lengths)
    ]
    assert runs((reply.section, reply.plan.who) for reply in replies) == [
        (("count-in", "band"), 1),
        (("intro", "band"), 4),
        (("head", "human"), 12),  # the blues has no melody
        (("you", "human"), 12),
        (("chime", "machine"), 12),
        *trades("fours", "machine", *[4] * 6),
        *trades("twos", "machine", *[2] * 6),
        *trades("eights", "machine", 8, 4),
        *trades("drum-fours", "drums", 4, 4, 4),
        (("end", "human"), 2),
        (("over", ""), 1),
    ]
    assert [reply.place.chord.name for reply in replies[1:6]] == ["Cm7", "F7", "Bb7", "C7", "Bb7"]
    assert [reply.bar for reply in replies[:3]] == [1, 2, 3]
    assert {(r.section, r.plan.who) for r in replies if r.cues} == {
        (section, "machine") for section in ("chime", "fours", "twos", "eights")
    }


def test_a_routine_with_no_end_goes_round_again(scripted):
    replies = bars(scripted(chart=FOUR, routine="intro, you, chime"), 20)
    assert [reply.section for reply in replies[::4]] == ["intro", "you", "chime", "you", "chime"]


def test_the_head_has_its_pickup_and_the_solo_makes_way(scripted):
    tune = play_with(scripted(chart=SHEET, routine="head, chime, head, end", swing=0), Tune(), None)
    assert tune.choruses == (4, 20, 36)
    assert tune.sections == ((0, "count-in"), (4, "head"), (20, "chime"), (36, "head"), (52, "end"))
    written = [(note.onset, note.pitch) for note in tune.notes if note.pitch != 60]
    heads = [(onset + late, pitch) for late in (0, 32) for onset, _, pitch in MELODY]
    assert written == [*heads, (52, 72)]
    assert max(note.end for note in tune.notes if note.pitch == 60) == 35
    assert tune.notes[-1].duration > 7
    assert len({note.velocity for note in tune.notes[:6]}) > 2


@pytest.mark.parametrize(
    ("controls", "shift"),
    [({"chart_transpose": 3}, 3), ({"chart_transpose": 10}, -2), ({"low": 40, "high": 64}, -12)],
)
def test_the_head_moves_whole_into_the_key_and_register(scripted, controls, shift):
    tune = play_with(scripted(chart=SHEET, routine="head", **controls), Tune(), None)
    assert [note.pitch for note in tune.notes] == [pitch + shift for _, _, pitch in MELODY]


def test_the_melody_says_which_chord_is_home(scripted):
    chords = ((0, "D7"), (4, "Dm"), (8, "G7"), (10, "C7"), (12, "F7"), (14, "A7"))
    sheet = load_chart(Tune(((0, 4, 62), (12, 1, 65)), chords, stated_length=16))
    assert bars(scripted(chart=sheet, routine="head, end"), 5)[-1].place.chord.name == "F7"


def test_only_a_limit_that_was_set_breaks_the_line_of_the_head(scripted):
    sheet = load_chart(Tune(((0, 1, 57), (1, 1, 72), (2, 1, 84)), ((0, "C"),)))
    for controls, pitches in (
        ({}, [57, 72, 84]),
        ({"scale": "C major"}, [57, 72, 84]),
        ({"low": 60, "high": 84}, [69, 72, 84]),
    ):
        tune = perform(scripted(chart=sheet, routine="head", **controls), 4)
        assert [note.pitch for note in tune.notes] == pitches


def test_the_band_holds_the_tonic_and_falls_silent(scripted):
    tune = perform(scripted(chart=SHEET, routine="you, end", band=1), 32)
    held = [n for part in ("bass", "comping") for n in tune.others[part] if n.onset > 15.9]
    assert {(note.onset, note.duration > 7) for note in held} == {(16, True)}
    assert min(note.pitch for note in held) % 12 == 0
    assert {note.pitch % 12 for note in held} <= {0, 2, 4, 7, 9}
    assert tune.length == 24


@pytest.mark.parametrize("mode", ["trade", "solo", "answer", "duet", "listen"])
@pytest.mark.parametrize(("asked", "lookahead", "ending"), [(70, 0, 8), (127, 0, 8), (126, 4, 12)])
def test_end_finishes_the_chorus_that_is_being_sent(scripted, mode, asked, lookahead, ending):
    player, replies = scripted(chart=FOUR, mode=mode, lookahead=lookahead, band=1), []
    for step in range(16 * 16):
        replies.append(player.tick(step))
        if step == asked:
            player.end()
    sections = runs(reply.section for reply in replies[::16])
    assert sections == [("open", ending), ("end", 2), ("over", 14 - ending)]
    assert replies[ending * 16].place.chord.name == "Cmaj7"
    assert not any(reply.cues for reply in replies[(ending + 2) * 16 :])
    player.start()
    assert bars(player, 16)[-1].section == "open"


def test_a_change_while_playing_waits_for_the_next_chorus(scripted):
    player = scripted(chart=FOUR, mode="solo", key_step=2)
    bars(player, 10)
    player.set("routine", "you, end")
    player.set("key_step", 1)
    heard = [(reply.section, reply.place.chord.name) for reply in bars(player, 7, first=10)]
    assert heard[:3] == [("open", "Emaj7"), ("open", "C#7"), ("you", "Gm7")]
    assert heard[-1] == ("end", "Fmaj7")


def test_a_new_chart_keeps_the_place_in_the_routine(scripted):
    player = scripted(routine="you, chime, fours, end")
    bars(player, 18)
    player.set_chart(FOUR)
    assert runs(r.section for r in bars(player, 7, 18)) == [("chime", 2), ("fours", 4), ("end", 1)]


def test_everyone_agrees_on_twelve_keys(scripted):
    player = scripted(chart=FOUR, key_step=5, bars=2, band=1)
    tune = perform(player, 13 * 16, [Note(16 * chorus, 1, 60) for chorus in range(13)])
    names = [chord.name for _, chord in tune.chords]
    assert " ".join(names[2::4]).replace("maj7", "") == "C F Bb Eb Ab Db Gb B E A D G C"
    assert " ".join(names[3::4]).replace("7", "") == "A D G C F Bb Eb G# C# F# B E A"
    twos = [(2 + 5 * chorus) % 12 for chorus in range(13)]
    told = moments(player)
    assert [moment.place.chord.root for moment in told[::64]] == twos
    assert [moment.place.next_chord.root for moment in told[63:-1:64]] == twos[1:]
    assert [moment.place.key.tonic for moment in told[::64]] == [(two - 2) % 12 for two in twos]
    assert [place.chord.root for _, place, _ in player.script.heard] == twos
    bass = {round(note.onset, 1): note.pitch % 12 for note in tune.others["bass"]}
    assert [bass[16 * chorus] for chorus in range(13)] == twos


def test_one_chord_changes_with_the_key(scripted):
    player = scripted(chart=load_chart("Dm7 | %"), key_step=1)
    place = bars(player, 4)[3].place
    assert (place.chord.name, place.since_change) == ("Ebm7", 4)
    assert (place.next_chord.name, place.until_change) == ("Em7", 4)


def test_tempo_steps_only_where_the_player_keeps_time(scripted):
    player = scripted(chart=FOUR, tempo_step=10)
    player.set_tempo(100)
    assert perform(player, 48).tempos == ((0, 100), (16, 110), (32, 120))
    player.start()
    assert {reply.tempo for reply in bars(player, 12)} == {100}


def test_notes_sent_ahead_are_timed_across_a_tempo_step(scripted):
    player = scripted(chart=FOUR, mode="solo", swing=0, tempo_step=60, lookahead=8)
    player.set_tempo(60)
    player.keeps_time = True
    reply = [player.tick(step) for step in range(61)][-1]
    assert [(reply.delay(cue), reply.seconds(cue)) for cue in reply.cues] == [(1.5, 0.25)]


def test_loops_locates_and_lookahead_give_the_same_head(scripted):
    def played(steps, loop=(), **controls):
        player = scripted(chart=SHEET, routine="you, head 2, end", key_step=1, seed=1, **controls)
        player.set_loop(*loop)
        cues = [cue for step in steps for cue in player.tick(step).cues]
        return [(cue.position.step % 64, cue.pitch) for cue in cues]

    straight = played(range(256))
    assert len(straight) == 13
    assert played(range(256), lookahead=7) == straight
    assert played([*range(64)] * 4, (0, 64), lookahead=7) == straight
    assert played([*range(8), *range(128, 256)]) == straight[8:]


@pytest.mark.parametrize("text", ["2-3", "2 - 3", "2\u20133", "bars 2 to 3", "2 3"])
def test_a_loop_plays_only_its_bars(scripted, text):
    assert parse_bars(text) == range(1, 3)
    tune = perform(scripted(chart=SHEET, chart_loop=text, routine="head"), 16)
    assert [chord.name for _, chord in tune.chords] == ["G7", "C6"] * 2
    assert [note.pitch for note in tune.notes] == [71, 74, 72] * 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("9-16", "no bar 16 to loop; its bars are 1 to 12"),
        ("0-4", "no bar 0"),
        ("8-5", "ends at bar 5, before bar 8"),
        ("bridge", "like 9-16, not 'bridge'"),
    ],
)
def test_a_senseless_loop_is_refused_and_changes_nothing(scripted, text, said):
    player = scripted(chart_loop="5-8")
    with pytest.raises(ChimeError, match=said):
        player.set("chart_loop", text)
    assert player.settings.values["chart_loop"] == "5-8"
    player.set_chart(FOUR)
    assert player.settings.values["chart_loop"] == "none"


@pytest.mark.parametrize(
    ("controls", "names"),
    [
        ({}, "Cmaj7 C#dim7 Dm7 G7/B Bm7b5 E7 Ab7 Db7"),
        ({"chart_transpose": 4}, "Emaj7 Fdim7 F#m7 B7/D# D#m7b5 G#7 C7 F7"),
        ({"chart_transpose": 3}, "Ebmaj7 Edim7 Fm7 Bb7/D Dm7b5 G7 B7 E7"),
        ({"instrument": "bb"}, "Dmaj7 D#dim7 Em7 A7/C# C#m7b5 F#7 Bb7 Eb7"),
        ({"instrument": "alto"}, "Amaj7 A#dim7 Bm7 E7/G# G#m7b5 C#7 F7 Bb7"),
    ],
)
def test_chords_are_spelt_for_their_key(scripted, controls, names):
    chart = load_chart("Cmaj7 | C#dim7 | Dm7 | G7/B | Bm7b5 | E7 | Ab7 | Db7 | Cmaj7 | %")
    replies = bars(scripted(chart=chart, **controls), 8)
    assert " ".join(reply.written.name for reply in replies) == names
    assert replies[0].place.chord.root == controls.get("chart_transpose", 0)


def test_the_network_is_told_how_far_its_solo_has_gone(scripted):
    def told(player):
        return [(m.solo_beat, m.solo_length) for m in moments(player) if m.room]

    player = scripted(mode="solo")
    perform(player, 8)
    assert told(player) == [(step / 4, 8) for step in range(32)]
    player.start()
    player.tick(0)
    assert told(player)[-1] == (0, math.inf)
    player = scripted(chart=FOUR, routine="you, chime 2, end")
    bars(player, 12)
    assert told(player) == [(step / 4, 32) for step in range(128)]


def test_a_loop_back_over_a_change_of_meter_is_the_same_whether_or_not_it_was_prepared(scripted):
    def places(has_time):
        player = scripted(chart=FOUR)
        player.set_loop(0, 48)
        for tick in range(60):
            if tick == 36:
                player.set_meter(Meter(3, 4))
            yield player.tick().place
            while has_time and player.work():
                pass

    assert list(places(True)) == list(places(False))


@pytest.mark.parametrize(
    ("name", "tonic"),
    [("abc/alcoholic_blues.abc", 3), ("musicxml/ewld-Sweet_Georgia_Brown.mxl", 5)],
)
def test_a_real_lead_sheet_is_played_from_head_to_ending(shared, name, tonic):
    path, routine = shared / "data/samples" / name, "head, you, chime, fours, head, end"
    tune = render(chart=path, model="paper-phase1", routine=routine, seed=1)
    melody, tops = read(path).readings[0].tune.notes, tune.choruses
    heads = [*tune.notes[: len(melody)], *tune.notes[-len(melody) - 1 : -1]]
    assert [note.pitch for note in heads] == [note.pitch for note in melody] * 2
    written = [note.onset + late for late in (0, tops[4] - tops[0]) for note in melody]
    assert [note.onset for note in heads] == pytest.approx(written, abs=1 / 3)
    assert not any(tops[1] < note.onset < tops[2] - 0.2 for note in tune.notes)
    for last in tune.notes[-1], tune.others["bass"][-1]:
        assert (last.pitch % 12, round(last.duration)) == (tonic, 8)


def test_the_soloist_leaves_the_last_key_behind():
    def inside(key_step):
        chart = "F | C7 | F | F | F | D7 | G7 | C7 | F | F7 | Bb | Bb | F | C7 | F | F"
        tunes = [render(chart=chart, choruses=12, key_step=key_step, seed=n) for n in (1, 2, 3)]
        lines = [(tune.notes, Timeline.of_tune(tune)) for tune in tunes]
        return fmean(
            note.pitch % 12 in scale_of(timeline.chord_at(note.onset + 0.1))
            for notes, timeline in lines
            for note in notes
        )

    assert inside(1) > inside(0) - 0.06
