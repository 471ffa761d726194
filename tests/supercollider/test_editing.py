"""Changing a pattern while it plays, in a real sclang."""

import json
from itertools import groupby

import pytest

from tests.unusual_controls import UNUSUAL, state_of

BEGIN = r"""
var c = Chime();
c.onTock = { log.(\tock, c.step, c.bar, c.beat, c.turn, c.currentChord) };
zero = clock.beats;
Pdef(\x).quant = [4, zero % 4];
"""


def changes(run, column=4):
    """Each new value in the tocks, with the step that it came on."""
    return [(next(rows)[0], key) for key, rows in groupby(run.rows("tock"), lambda t: t[column])]


def steps(run):
    return [tock[0] for tock in run.rows("tock")]


@pytest.mark.parametrize(
    "play", [r"Pdef(\x).play(clock, proto, 0)", r"begin.(Ppar([Pbind(\dur, Rest(1)), Pdef(\x)]))"]
)
def test_evaluating_a_pdef_again_keeps_the_place_and_changes_on_the_quant(sclang, server, play):
    run = sclang(
        BEGIN
        + r"""
        Pdef(\x, Pchime(c, \chart, "C7", \band, 1, \bars, 3));
        PLAY;
        5.3.wait;
        Pdef(\x, Pchime(c, \chart, "C7 | C7 | F#7 | F#7", \band, 1, \bars, 3));
        4.wait;
        Pdef(\x, Pchime(c, \chord, "A7"));
        4.wait;
        Pdef(\x, Ppar([Pbind(\dur, Rest(1)), Pchime(c)]));
        4.wait;
        Pdef(\x, Pbind(\dur, Rest(1)));
        4.wait;
        log.(\playing, c.performance.notNil);
        """.replace("PLAY", play),
        server.port,
    ).finish()
    assert steps(run) == list(range(80))
    assert changes(run) == [(0, "C7"), (32, "F#7"), (48, "A7"), (64, "C7")]
    assert changes(run, 3) == [(0, "human"), (48, "machine")]
    downbeat = [
        note[1] % 12 for note in run.rows("note") if note[4] == 2 and round(note[0], 1) == 8
    ]
    assert downbeat == [6], "the bass has the new root, once"
    assert run.rows("playing") == [["false"]]


def test_set_keeps_the_place_and_the_chords_and_waits_for_the_quant(sclang, server):
    witness = server.client()
    witness.ask("reply", witness.port)
    run = sclang(
        BEGIN
        + r"""
        Pdef(\x, Pchime(c, \chord, Pseq(["Dm7", "G7", "Cmaj7"], inf))).play(clock, proto, 0);
        1.3.wait;
        Pdef(\x).set(\mode, \solo);
        4.wait;
        Pdef(\x).set(\mode, \listen);
        6.wait;
        """,
        server.port,
    ).finish()
    assert steps(run) == list(range(len(steps(run))))
    assert changes(run) == [(0, "Dm7"), (16, "G7"), (32, "Cmaj7")]
    assert changes(run, 3) == [(0, "human"), (16, "machine"), (32, "human")]
    witness.send("get")
    assert "hush" not in [reply[0] for reply in witness.until("state")]


def test_sections_of_a_sequence_each_start_at_the_top(sclang, server):
    run = sclang(
        BEGIN
        + r"""
        f = { |chart| Pfindur(4, Pchime(c, \chart, chart)) };
        Pdef(\drums, Pbind(\dur, Rest(1))).play(clock, proto, 0);
        Pdef(\x, Pseq([f.("C7 | D7"), f.("F7 | G7")])).play(clock, proto, 0);
        1.wait;
        Pdef(\drums, Pbind(\dur, Rest(2)));
        8.wait;
        """,
        server.port,
    ).finish()
    assert changes(run) == [(0, "C7"), (0, "F7")]


def test_what_is_no_chord_is_refused_and_the_chord_stays(sclang, server):
    wrong = "Scale.dorian, [], (a: 1), { 60 }, Pseq([60]), [60, nil], [[60, 64]], true, $C"
    run = sclang(
        BEGIN
        + r"""
        c.chord = List[62, 65, 69, 72];
        [WRONG].do { |value| c.chord = value };
        c.set(\density, Scale.dorian);
        begin.(Pchime(c, \chord, Pseq([Scale.dorian, "E7", Scale.major]), \dur, 1));
        4.wait;
        """.replace("WRONG", wrong),
        server.port,
    ).finish(warnings=True)
    assert changes(run) == [(0, "Dm7"), (4, "E7")]
    assert run.output.count("is not a chord") == 11
    assert "is not a value for density" in run.output


def test_a_meter_as_it_is_written(sclang, server):
    run = sclang(
        BEGIN
        + r"""
        ['6/8', " 5 / 4", [3, 2], 3, 6 / 2, 7 / 8, "seven", "7/9"].do { |meter|
            c.meter = meter;
            log.(\meter, *c.meter)
        };
        begin.(Pchime(c, \meter, "7/8", \chord, Pseq(["C7", "F7", "G7"])));
        12.wait;
        """,
        server.port,
    ).finish(warnings=True)
    assert run.rows("meter") == [[6, 8], [5, 4], [3, 2]] + [[3]] * 5
    assert run.output.count("is not a meter") == 3
    assert changes(run, 1) == [(0, 1), (14, 2), (28, 3)]
    assert changes(run) == [(0, "C7"), (14, "F7"), (28, "G7")]


@pytest.mark.parametrize(
    ("edit", "again", "expected"),
    [
        (r'Pdef(\x, Pchime(c, \chart, "D7 | D7 | E7"))', "resume", [(32, "E7")]),
        (r"Pdef(\x).set(\chart_transpose, 2)", "resume", [(32, "D7")]),
        (r'Pdef(\x, Pchime(c, \chart, "D7 | D7 | E7"))', "play", [(0, "D7")]),
    ],
)
def test_a_pdef_edited_while_paused_resumes_in_its_place(sclang, server, edit, again, expected):
    run = sclang(
        BEGIN
        + rf"""
        Pdef(\x, Pchime(c, \chart, "C7")).clock_(clock).play(clock, proto, 0);
        5.3.wait;
        Pdef(\x).pause;
        4.wait;
        {edit};
        Pdef(\x).{again};
        6.wait;
        Pdef(\x).stop;
        log.(\playing, c.performance.notNil);
        """,
        server.port,
    ).finish()
    assert changes(run) == [(0, "C7"), *expected]
    assert steps(run)[:40] == [*range(32), *range(expected[0][0], expected[0][0] + 8)]
    assert run.rows("playing") == [["false"]]


def test_set_on_a_pdef_inside_another_waits_for_its_own_quant(sclang, server):
    run = sclang(
        BEGIN
        + r"""
        Pdef(\x, Pchime(c, \chart, "C7"));
        Pdef(\all, Ppar([Pbind(\dur, Rest(1)), Pdef(\x)])).play(clock, proto, 0);
        1.3.wait;
        [2, 4, 5].do { |key| Pdef(\x).set(\chart_transpose, key); 4.wait };
        """,
        server.port,
    ).finish()
    assert steps(run) == list(range(len(steps(run))))
    assert changes(run) == [(0, "C7"), (16, "D7"), (32, "E7"), (48, "F7")]


def test_tempo_step_moves_the_clock_at_each_chorus_until_the_pattern_stops(sclang, server):
    run = sclang(
        BEGIN
        + r"""
        begin.(Pchime(c, \chart, "C7", \routine, "you 3 end", \tempo_step, 30));
        2.wait;
        6.do { log.(\tempo, clock.tempo * 60); 4.wait };
        """,
        server.port,
    ).finish()
    assert [round(tempo) for (tempo,) in run.rows("tempo")] == [240, 270, 300, 300, 300, 240]


def test_every_control_arrives_from_a_pdefs_set(sclang, server):
    pairs = (f"\\{name}, {json.dumps(value)}" for name, value in UNUSUAL.items())
    body = r"""
        Pdef(\x, Pchime(c)).play(clock, proto, 0);
        1.3.wait;
        Pdef(\x).set(PAIRS);
        c.set(\instrument, Pdef(\x).get(\instrument));
        4.wait;
    """
    sclang(BEGIN + body.replace("PAIRS", ", ".join(pairs)), server.port).finish()
    assert state_of(server) == UNUSUAL
