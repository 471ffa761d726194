"""What the writers share: the parts of a performance, their names and the tempo marks."""

import math
import re
from operator import attrgetter

from chime_osc.music.tune import Note, Tune

PART_NAMES = {
    "machine": "CHIME",
    "human": "Human",
    "bass": "Bass",
    "comping": "Comping",
    "drums": "Drums",
}
SOLOISTS = ("machine", "human")
# General MIDI, from 0: tenor saxophone, piano, double bass, electric piano, standard kit.
PROGRAMS = {"machine": 66, "human": 0, "bass": 32, "comping": 4, "drums": 0}

_NOTICEABLE = 0.025  # the share by which a tempo must change to be marked
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def written_parts(tune: Tune) -> dict[str, list[Note]]:
    """The tune's own part, which readers take as the melody, then the others that have notes."""
    others = (part for part in PART_NAMES if part != tune.part and tune.others.get(part))
    return {
        part: sorted(tune.parts[part], key=attrgetter("onset")) for part in (tune.part, *others)
    }


def marked_tempos(tune: Tune) -> list[tuple[float, float]]:
    """The first tempo, and each change that a listener would notice and that lasts over a beat."""
    first, *changes = tune.tempo_map
    ends = [*(beat for beat, _ in changes[1:]), math.inf]
    marks = [first]
    for (beat, tempo), end in zip(changes, ends, strict=False):
        if end - beat > 1 and abs(tempo / marks[-1][1] - 1) > _NOTICEABLE:
            marks.append((beat, tempo))
    return marks


def printable(text: str) -> str:
    """Text without the code points that XML and UTF-8 cannot hold."""
    return _UNPRINTABLE.sub(" ", text).strip()
