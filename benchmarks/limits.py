"""The processor time and memory that the worst inputs take: `python -m benchmarks.limits`."""

import io
import itertools
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from chime_osc.files.charts import chart_from_text
from chime_osc.music.errors import ChimeError
from chime_osc.music.timeline import Timeline

MB = 2**20
ROOTS = ["C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
KINDS = ["", "m", "7", "m7", "maj7", "6", "m6", "9", "m9", "13", "7b9", "7#9", "dim", "aug", "sus"]
CHORDS = [root + kind for kind in KINDS for root in ROOTS]
ABC = "X:1\nM:4/4\nL:1/8\nK:C\n"
NOTE = "<note><pitch><step>C</step><octave>4</octave></pitch><duration>1</duration></note>"
_READ = """
import sys, time
from chime_osc.files.reading import read_file
from chime_osc.music.errors import ChimeError
try:
    outcome = f"read, {len(read_file(sys.argv[1]))} tunes"
except ChimeError as error:
    outcome = "refused" + str(error).removeprefix(sys.argv[1])[:70]
with open("/proc/self/status") as status:
    peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
print(f"{time.process_time():5.2f} s {peak >> 10:4} MB  {outcome}")
"""


def filled(piece: str, start: str = "", size: int = 64_000) -> str:
    return start + piece * ((size - len(start)) // len(piece))


def charts() -> dict[str, str]:
    chords = itertools.cycle(CHORDS)
    spellings = (f"{chord}(add{a},b{b})" for chord in CHORDS for a in range(2, 8) for b in (5, 9))
    return {
        "32 bars": "Cm7 F7 | Bbmaj7 | " * 16,
        "64 chords and 4,000 repeats": " ".join(CHORDS[:64]) + " | " + "% | " * 4000,
        "the most bars and chords": "|".join(next(chords) for _ in range(4096)),
        "different spellings": "|".join(spellings),
        "different words": "C|F\n" + " ".join(f"c{n}" for n in range(10_000)),
        "bars on lines": filled("C\n", size=4000),
        "lines of words": filled("z a b c d e f g a b c d e f g ab\n", "C|F\n"),
        "labels": filled("q:\n", "C|F\n", 5900),
        "titles": filled("name:a\nC|\n"),
        "repeats": "|: C | F :| x999 " * 3000,
        "jumps": filled("𝄌|", "C|" * 4000),
        "iReal bars": filled("C|D|", "irealbook://a=b=c=C=n=", 8200),
        **{f"a run of {piece!r}": filled(piece, "C|") for piece in '|(["/\nC1'},
        **{f"a line of {piece!r}": filled(piece, "C|\n") for piece in ("C ", "[C]", "x2 ", "1")},
    }


def score(measures: str, parts: int = 1) -> bytes:
    return f"<score-partwise>{f'<part>{measures}</part>' * parts}</score-partwise>".encode()


def packed(data: bytes, method: int = zipfile.ZIP_DEFLATED, members: int = 1) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for number in range(members):
            archive.writestr(f"{number}.xml", data)
    return file.getvalue()


def midi(events: bytes, tracks: int = 1, kind: int = 1) -> bytes:
    track = b"MTrk" + struct.pack(">I", len(events)) + events
    return b"MThd" + struct.pack(">IHHH", 6, kind, tracks, 1) + track * tracks


def files() -> dict[str, Callable[[], str | bytes]]:
    note = b"\0\x90\x3c\x40\1\x80\x3c\0"
    again = '<barline><repeat direction="backward" times="19000"/></barline>'
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    doctype = f'<!DOCTYPE a [<!ENTITY e0 "a">{entities}]>'
    rows = ",".join(f"[{n / 50:.3f},0.5,{50 + n % 30},66.5]" for n in range(150))
    changes = ",".join(f'[{2 * n},"{CHORDS[n]}"]' for n in range(49))
    bar = ",".join(["[4.125,0.5,60,66.5]"] * 4)
    more = f'{{"continues":true,"notes":[{bar}],"others":{{"bass":[{bar}],"drums":[{bar}]}}}}\n'
    wrong = '{"notes":[[0,1,200]],"chords":[]}\n'
    return {
        "tunes.jsonl": lambda: f'{{"notes":[{rows}],"chords":[{changes}]}}\n' * 19_000 + wrong,
        "take.jsonl": lambda: '{"notes":[],"chords":[]}\n' + more * 230_000 + wrong,
        "newlines.txt": lambda: "\n" * (4 * MB),
        "words.txt": lambda: filled("z" * 60 + "\n", size=4 * MB),
        "titles.txt": lambda: "Title: a\n|: C | F :| x999\n" * 9000,
        "bad tunes.txt": lambda: "Title: a\nC | F | G | A | B x999\n" * 9000,
        "links.html": lambda: filled("irealb://", size=4 * MB),
        "one link.html": lambda: filled("a", "irealb://", 4 * MB),
        "fields.html": lambda: filled("=", "irealb://", 4 * MB),
        "songs.html": lambda: "irealbook://" + "a=b=c=C=n={{C|<99x>D}<40x>}=" * 9000,
        "newlines.abc": lambda: filled("\n", ABC, 4 * MB),
        "notes.abc": lambda: filled("CDEFGABc|", ABC, 4 * MB),
        "tunes.abc": lambda: filled(ABC + "CDEFGABc|" * 100 + "\n", size=4 * MB),
        "rests.abc": lambda: (ABC + "C8|Z19000|\n") * 9000,
        "voices.abc": lambda: ABC + "".join(f"V:{n}\nC8|Z19000|\n" for n in range(1000)),
        "parts.abc": lambda: "X:1\nP:A19000\nK:C\nP:A\nCDEFGABc|\n" * 9000,
        "endings.abc": lambda: ABC + "|1 C8 " * 15_000,
        "elements.mxl": lambda: packed(score("<a/>" * (15 * MB))),
        "fewer elements.mxl": lambda: packed(score("<a/>" * (7 * MB))),
        "the most elements.mxl": lambda: packed(score("<a>text</a>tail" * 799_000)),
        "attributes.mxl": lambda: packed(score('<a b="text">text</a>tail' * 399_000)),
        "nesting.mxl": lambda: packed(score("<a>" * 790_000 + "</a>" * 790_000)),
        "newlines.mxl": lambda: packed(score("\n" * (31 * MB) + "𝄌")),
        "bars.mxl": lambda: packed(score("<measure/>" * 19_000, 30)),
        "notes.mxl": lambda: packed(score(f"<measure>{NOTE * 99_000}{again}</measure>")),
        "repeats.mxl": lambda: packed(score(f"<measure>{NOTE * 1000}{again}</measure>")),
        "bzip2.mxl": lambda: packed(bytes(30 * MB), zipfile.ZIP_BZIP2),
        "members.mxl": lambda: packed(b"", members=100_000),
        "entities.xml": lambda: doctype.encode() + score("&e9;"),
        "notes.mid": lambda: midi(note * 1_000_000),
        "controllers.mid": lambda: midi(note + b"\0\xb0\x7b\0" + b"\0\x7b\0" * 2_700_000),
        "texts.mid": lambda: midi(note + b"\0\xff\1\1C" * 1_600_000),
        "tracks.mid": lambda: midi(note, 65_535, kind=2),
        "long note.mid": lambda: midi(b"\0\x90\x3c\x40\xff\xff\xff\x7f\x80\x3c\0"),
        "short bars.mid": lambda: midi(b"\0\xff\x58\2\1\4" + note * 190_000),
    }


def least_ms(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        with suppress(ChimeError):
            work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main() -> None:
    for name, text in charts().items():
        line = f"{name:30} read in {least_ms(partial(chart_from_text, text), 1):6.1f} ms"
        with suppress(ChimeError):
            chart = chart_from_text(text)
            moved = partial(Timeline.of_chart, chart, semitones=1)
            line += f", laid out in {least_ms(partial(Timeline.of_chart, chart)):4.1f}"
            line += f", transposed too in {least_ms(moved):4.1f}"
        print(line)
    if sys.platform != "linux":  # peak memory is read from /proc
        return
    with tempfile.TemporaryDirectory() as folder:
        for name, make in files().items():
            data, path = make(), Path(folder, name)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
            print(f"{name:24}", end="", flush=True)
            subprocess.run([sys.executable, "-c", _READ, path], check=True, timeout=120)


if __name__ == "__main__":
    main()
