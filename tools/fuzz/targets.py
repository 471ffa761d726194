"""What must hold for any bytes given to each parser, with seeds and words for the fuzzer."""

from urllib.parse import quote

from chime_osc.engine.controls import CONTROLS, checked
from chime_osc.engine.layout import Layout
from chime_osc.engine.routine.words import WORDS, parse_bars, parse_routine
from chime_osc.files.charts import chart_from_text
from chime_osc.files.musicxml.chord_kinds import harmony_of
from chime_osc.hosts.midi.mapping import parse_map
from chime_osc.hosts.osc import packets, protocol, requests
from chime_osc.music.chart import Chart
from chime_osc.music.grooves import GROOVES, groove_for, style_remarks, usual_tempo
from chime_osc.music.symbols import parse_chord
from chime_osc.music.timeline import Timeline
from chime_osc.music.user_scale import parse_scale


def symbols(data: bytes) -> None:
    if chord := parse_chord(data.decode(errors="ignore")):
        harmony_of(chord)
        try:
            again = parse_chord(chord.name)
        except ValueError as error:
            raise AssertionError(f"{chord!r} cannot be read back") from error
        assert again and again.pitch_classes == chord.pitch_classes, chord
        assert (again.root, again.lowest) == (chord.root, chord.lowest), chord


def text(data: bytes) -> None:
    _check_playable(chart_from_text(data.decode(errors="ignore")))


def ireal(data: bytes) -> None:
    _check_playable(chart_from_text(f"irealbook://T=C=S=C=n={quote(data)}Z"))


def playlist(data: bytes) -> None:
    title, _, page = data.decode(errors="ignore").partition("\n")
    _check_playable(chart_from_text(page, title))


def osc_packets(data: bytes) -> None:
    for message in packets.split_packet(data):
        request = requests.read_request(message)
        assert requests.heading(message) == (request.player, request.word), request
        if not request.fault and request.word.startswith("set/"):
            checked(request.word.removeprefix("set/"), request.values)


def scale(data: bytes) -> None:
    found = parse_scale(data.decode(errors="ignore"))
    assert 0 < found.mask < 2**12 and found.holds(found.tonic), found
    assert found.chord.name and found.nearest(60) is not None, found


def routine(data: bytes) -> None:
    found = parse_routine(data.decode(errors="ignore"))
    for chorus in (0, found.choruses - 1, found.choruses):
        word, choruses = found.item_at(chorus)
        assert word in WORDS and chorus in choruses, found


def loop(data: bytes) -> None:
    bars = parse_bars(data.decode(errors="ignore"))
    assert bars and bars.start >= 0, bars
    layout = Layout.of(chart_from_text("C | F G | % | (3/4) Am"), loop=bars)
    assert len(layout.timeline.meters) == len(bars), bars


def mapping(data: bytes) -> None:
    for name, values in parse_map([data.decode(errors="ignore")], own_clock=True).values():
        try:
            for value in values if name != "tempo" else ():
                checked(name, value)
        except ValueError as error:
            raise AssertionError(f"{name} would refuse {value!r} on stage") from error


def style(data: bytes) -> None:
    words = data.decode(errors="ignore")
    assert groove_for("auto", words, 140) in GROOVES and 40 < usual_tempo("auto", words) < 300
    style_remarks(words)


def _check_playable(chart: Chart) -> None:
    for bar in chart.bars:
        shares = [share for share, _ in bar.changes]
        assert shares == sorted(set(shares)) and all(0 <= share < 1 for share in shares), bar
    Timeline.of_chart(chart).place(5.0)


_JUMPS = ["D.C.", "D.S.", " al Coda", " al Fine", " al 2nd ending", "Fine", "To Coda", "3x"]
_NOTE = packets.encode("/chime/note/at", 3.5, 60, 90, 1.0)
_BUNDLE = b"#bundle" + bytes(9) + len(_NOTE).to_bytes(4, "big") + _NOTE

TARGETS = {
    "symbols": (
        symbols,
        [b"Bb7#9/D", b"C:min7(9,*5)/b3", b"F79b13", b"D\\C7", b"Am(maj7)"],
        [
            "maj",
            "min",
            "dim",
            "aug",
            "sus2",
            "sus4",
            "add",
            "no",
            "omit",
            "alt",
            "b5",
            "#5",
            "b9",
            "#9",
            "#11",
            "b13",
            "6/9",
            "Δ",
            "ø",
        ],
    ),
    "text": (
        text,
        [
            b"Title = T\nTime = 3/4\nForm = ABA\n[A] x2\nC / G | %\nB: |: F | 1. D :| 2. E |\nA",
            b"# metre: 4/4\n0.1\tA, | C:maj . | (2/4) N | x2\n",
        ],
        [*_JUMPS, "|:", ":|", "%%", "Segno", "𝄌", "Coda:", "Tempo=", "Capo:", "Title=", "bpm"],
    ),
    "names": (
        text,
        [b"Do | Rem7 Sol7/Si | Fa# | Sib", b"Key: Eb\nii7 V7/V | bVImaj7", b"H7 | fis | Es/B"],
        ["Do", "Ré", "Mi", "Fa", "Sol", "La", "Si", "Ut", "is", "es", "moll", "vii°", "IV", "Key:"],
    ),
    "scale": (
        scale,
        [b"D dorian", b"[0, 1, 4.0, 67]", b"c# eb fs3", b"B flat minor_pentatonic"],
        ["sharp", "flat", "♭", "♯", "whole", "half", "blues", "scale", "٣", "İ"],
    ),
    "routine": (routine, [b"count-in 2, intro, head, you x2; drum fours 3 end"], WORDS),
    "loop": (loop, [b"1-4", b"bars 2 to 3", b"3"], ["bar", "to", "..", "\u2013"]),
    "map": (mapping, [b"cc1=bars:2/4", b"Bb0=scale:D dorian/none"], ["program=", *CONTROLS]),
    "style": (style, [b"Medium Up Swing", b"slow even-8ths"], [*GROOVES, "very", "12/8", "ã"]),
    "ireal": (
        ireal,
        [b"{*iT34C W/G }[*ASC^7(A-) |x Q |N1r| }  |N2ppn<D.S. al Coda> ][QF*m*,G "],
        [*(f"<{words}>" for words in _JUMPS), "N1", "N2", "N3", "T12", "*i", "XyQ", "Kcl", "LZ"],
    ),
    "playlist": (
        playlist,
        [b'a\n<a href="irealb://A=C==S=C-=3=1r34LbKcu7[C Z==90=3===B=C==S=C==1r34LbKcu7[D Z===L">'],
        ["irealb://", "irealbook://", "1r34LbKcu7", "===", "%3D", "&amp;"],
    ),
    "packets": (
        osc_packets,
        [
            _NOTE,
            _BUNDLE,
            packets.encode("/chime/sax/chart", "C | F"),
            packets.encode("/chime/set/bars", 4.0),
        ],
        ["#bundle\0", ",ifhdsSTF", *(f"/chime/{word}" for word in protocol.INCOMING), *CONTROLS],
    ),
}
