import pytest

from chime_osc.files.reading import read_file
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import Meter
from tests.readers.notation import bar_count, chords, pitches, timed


@pytest.fixture
def read(tmp_path):
    def read(body, key="C", header="M:4/4\nL:1/4", track=None):
        path = tmp_path / "tune.abc"
        path.write_text(f"X:1\nT:Tune\n{header}\nK:{key}\n{body}\n", encoding="utf-8")
        return read_file(path, track)[0]

    return read


@pytest.mark.parametrize(
    ("key", "body", "expected"),
    [
        ("C", "C, C c c'", [48, 60, 72, 84]),
        ("Bbmaj", "B E A =B | B", [70, 63, 69, 71, 70]),
        ("F#m", "F C G D", [66, 61, 68, 62]),
        ("D dorian", "F B", [65, 71]),
        ("Amix", "G C", [67, 61]),
        ("D =c", "c F", [72, 66]),
        ("D exp _b", "B F", [70, 65]),
        ("C", "^F F f __B | F", [66, 66, 77, 69, 65]),
        ("C", "z3 ^F- | F F", [66, 65]),
        ("C", "F [K:G] F [K:clef=bass] F", [65, 66, 66]),
        ("G", "F [K:C] F", [66, 65]),
        ("C", "[CEG] [Ec]2 {ab}D", [67, 72, 62]),
        ("C", "!trill!C .D ~E LF | (G A) & C C |B", [60, 62, 64, 65, 67, 69, 71]),
        ("C clef=treble-8", "C", [48]),
        ("C", "C4 |\nw: a b c\nD4 % E\nPlay it again\n", [60, 62]),
        ("C", "C4 |\n\nD4 |\n\nA bad cafe", [60, 62]),
    ],
)
def test_pitches(read, key, body, expected):
    assert pitches(read(body, key)) == expected


@pytest.mark.parametrize(
    ("body", "durations"),
    [
        ("C2 D/ E// F/4 G3/2", [2, 0.5, 0.25, 0.25, 1.5]),
        ("C>D E<<F", [1.5, 0.5, 0.25, 1.75]),
        ("(3CDE (3:2:2 F2G", [0.667, 0.667, 0.667, 1.333, 0.667]),
        ('C2 "G"-C2- | C D-E', [5, 1, 1]),
        ("[CE]2-[CE] [L:1/8] D", [3, 0.5]),
    ],
)
def test_lengths(read, body, durations):
    assert [duration for _, duration, _ in timed(read(body))] == durations


@pytest.mark.parametrize(
    ("body", "order"),
    [
        ("C4 |: D4 :| E4", "CDDE"),
        ("C4 :: D4 :|", "CCDD"),
        ("C4 |1 D4 :|2 E4 || F4 :|", "CDCEFF"),
        ("C4 | [1,2 D4 :| [3 E4 |]", "CDCDCE"),
        ("C4 || D4 :|", "CDD"),
        ("C | D4 || E3 :|", "CDECDE"),
        ("C4 [||: D4 ::| E4", "CDDDE"),
        ('C4 !fine!| D4 "^D.C. al Fine" |]', "CDC"),
        ("C4 | !segno! D4 !coda!| E4 !D.S.!|| !coda! F4 |]", "CDEDF"),
    ],
)
def test_repeats(read, body, order):
    assert "".join("C D EF"[pitch - 60] for pitch in pitches(read(body))) == order


def test_the_header_orders_the_parts(read):
    reading = read("P:A\nC4 :|\nP:B\nD4 |", header="L:1/4\nP:(AB)2B")
    assert pitches(reading) == [60, 60, 62, 60, 60, 62, 62]


def test_a_pickup_has_a_bar_before_the_form(read):
    reading = read('G |: "C"c4 | "G7"B3 :| G | "C"c4 |', header="M:4/4\nL:1/4\nQ:1/2=60")
    assert timed(reading)[:2] == [(3, 1, 67), (4, 4, 72)]
    assert (reading.tune.choruses, reading.tune.tempo) == ((4,), 120)
    assert reading.remarks == ("bars that do not fit the meter keep their written length: 3",)


def test_bars_split_by_a_repeat_are_joined(read):
    reading = read("G | c4 | B3 :| G | c4 |]")
    assert (bar_count(reading), reading.tune.meters, reading.remarks) == (6, ((0, Meter()),), ())


def test_of_several_symbols_on_a_note_the_first_counts(read):
    reading = read('"C""G7"C "(Am)""F"C C C "E7"| "A7"C C C C "D7"| C C C C |')
    assert chords(reading) == "0:C 1:F 4:A7 8:D7"


def test_chord_symbols(read):
    reading = read('"Bb7"C "^up"C "D/f+"C "Am""(F)"C | “F#m7b5”C "G(Em)"C "b"C "C7xyz"C |')
    assert chords(reading) == "0:Bb7 2:D/F# 3:Am 4:F#m7b5 5:G 6:G/B 7:NC"
    assert reading.remarks == ("unknown chords were read as NC: 'C7xyz'",)


def test_a_repeat_returns_to_the_chord_written_there(read):
    assert chords(read('"C"C4 |: C4 | "G7"D4 :|')) == "0:C 8:G7 12:C 16:G7"


def test_voices(read):
    header = 'L:1/4\nV:1 name="Tuba"\nV:2 name="Trumpet" transpose=-2'
    body = '[V:1] "Bb"B,,4 |\n[V:2] c4 |\nV:1\n"F7"F,4 |\nV:2\nd4 |'
    trumpet = read(body, header=header)
    assert (trumpet.part, pitches(trumpet)) == ("voice 2 (Trumpet)", [70, 72])
    assert chords(trumpet) == "0:Bb 4:F7"
    assert pitches(read(body, header=header, track="tuba")) == [47, 53]


def test_tunes_share_the_file_header_and_a_bad_one_is_named(tmp_path):
    path = tmp_path / "book.abc"
    text = "\ufeffM:3/4\nL:1/4\n\nX:1\nT:One\nK:C\nCDE|\n\nX:2\nT:Bad\nK:H\nC|\n\nT:Three\nK:F\nB3|"
    path.write_bytes(text.replace("\n", "\r\n").encode())
    one, three = read_file(path)
    assert (one.tune.title, timed(three)) == ("One", [(0, 3, 70)])
    assert three.tune.meters == ((0, Meter(3, 4)),)
    assert "tune 'Bad': line 11: unknown key 'H'" in one.remarks[0]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("z4 | z4 |", "holds no notes"),
        ('"Bb C4 |', 'line 6: a " is never closed'),
        ("B♭4 |", "line 6: '♭' is not ABC"),
        ("C Z999999 |", "over 20,000 bars"),
        ("C999999999 |", "over 200,000 beats"),
        ("c''''''' |", "outside MIDI's range"),
    ],
)
def test_refusals(read, body, reason):
    with pytest.raises(ChimeError, match=rf"tune\.abc: .*{reason}"):
        read(body)


def reading_of(tmp_path, header, body):
    path = tmp_path / "tune.abc"
    path.write_bytes(f"X:1\nT:Été\nM:4/4\nL:1/4\n{header}\nK:C\n{body}\n".encode("latin-1"))
    return read_file(path)[0]


@pytest.mark.parametrize("order", ["A-A-B-A", "A, A, B, A", "Ax2 B A"])
def test_parts_may_be_set_apart(tmp_path, order):
    reading = reading_of(tmp_path, f"P:{order}", "P:A\nE4|\nP:B\nG4|")
    assert (reading.tune.title, pitches(reading)) == ("Été", [64, 64, 67, 64])


@pytest.mark.parametrize(
    ("header", "body", "played", "remark"),
    [
        ("P:twice through", "P:A\nE4|", [64], "played as written"),
        ("P:AA", "P:A\nE4|\nP:B\nG4|", [64, 64], "bar 2 is never played"),
        ("", "|:C4|2E4:|2G4|", [60, 64, 60, 67], "misnumbered"),
    ],
)
def test_a_doubtful_order_gets_a_remark(tmp_path, header, body, played, remark):
    reading = reading_of(tmp_path, header, body)
    assert pitches(reading) == played and remark in reading.remarks[0]


def test_short_bars_are_joined_only_at_a_sign(tmp_path):
    apart = reading_of(tmp_path, "", "C4|D2|E2|F4|")
    assert [meter.upper for _, meter in apart.tune.meters] == [4, 2, 4]
    assert "do not fit" in apart.remarks[0]
    joined = reading_of(tmp_path, "", "C4|D3||E|F4|")
    assert (len(joined.tune.meters), joined.remarks) == (1, ())


def test_chords_in_solfege_or_with_a_remark(tmp_path):
    assert chords(reading_of(tmp_path, "", '"Do"C4|"Fa"F4|"Sol"G4|')) == "0:C 4:F 8:G"
    assert chords(reading_of(tmp_path, "", '"C"C4|"G7 break"G4|')) == "0:C 4:G7"
