def test_scale_and_root_mean_what_they_do_in_any_pattern(sclang, server):
    body = r"""
        var c = Chime(), keys = [\mode, \solo, \band, 1, \seed, 1, \dur, 8];
        zero = clock.beats;
        Pdef(\x, Pchime(c, \scale, Scale.minorPentatonic, \root, Pseq([9, 3], inf), *keys))
        .quant_(0).play(clock, proto, 0);
        16.wait;
        Pdef(\x).stop;
        [
            [Scale.dorian, 2], [\lydian, -1], [#[0, 3, 7], 1], ["A blues", 0], [nil, 7], [nil, 0]
        ].do { |each|
            c.set(\scale, each[0], \root, each[1]);
            log.(\scale, c.get(\scale).asArray.join(if(each[0].isString, "", " ")));
        };
        1.wait; // for any complaint from the server
    """
    run = sclang(body, server.port).finish()
    pitched = [
        (beat, pitch % 12) for beat, pitch, _, _, channel, *_ in run.rows("note") if channel != 10
    ]
    assert {9, 4} < {pitch for beat, pitch in pitched if beat < 7.7} <= {9, 0, 2, 4, 7}
    assert {3, 10} < {pitch for beat, pitch in pitched if 8 <= beat < 15.7} <= {3, 6, 8, 10, 1}
    assert [text for (text,) in run.rows("scale")] == [
        "2 4 5 7 9 11 0", "11 1 3 5 6 8 10", "1 4 8", "A blues", "7 9 11 0 2 4 6", ""
    ]  # fmt: skip


def test_a_scale_is_set_moved_and_taken_away_on_the_quant(sclang, server):
    body = r"""
        var c = Chime();
        c.onTock = { if(#[0, 14].includes(c.step % 16)) { log.(\chord, c.currentChord) } };
        Pdef(\x, Pchime(c, \mode, \solo)).quant_([4, clock.beats % 4]).play(clock, proto, 0);
        1.3.wait;
        [
            { Pdef(\x).set(\scale, Scale.dorian, \root, 2) },
            { Pdef(\x).set(\root, 0.0) },
            { Pdef(\x).set(\scale, \lydian, \root, 5) },
            { Pdef(\x).unset(\scale, \root) },
            { Pdef(\x, Pchime(c, \scale, Scale.minor, \root, -3)) },
            { Pdef(\x, Pchime(c)) },
        ].do { |edit| edit.value; 4.wait };
        2.5.wait;
    """
    chords = [chord for (chord,) in sclang(body, server.port).finish().rows("chord")]
    assert chords[::2] == chords[1::2] == ["Bb7", "Dm7", "Cm7", "Fmaj7", "Eb7", "Am7", "Bb7"]
