"""What a page says of each soloist's notes: their names, and what they are to their chords."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chime_osc.files.musicxml.writer import spelled_notes
from chime_osc.files.parts import PART_NAMES, written_parts
from chime_osc.music.chord import Chord, chord_name
from chime_osc.music.scales import scale_of
from chime_osc.music.spelling import note_name, spelling_of
from chime_osc.music.timeline import Timeline
from chime_osc.music.transposition import in_written_pitch
from chime_osc.music.tune import Note, Tune

_ROLES = {"tone": "Chord tone", "tension": "Tension", "outside": "Outside"}


class Label(NamedTuple):
    role: str
    chord: str
    name: str


def role_of(pitch: int, chord: Chord | None) -> str:
    """What a note is to its chord: a chord `tone`, a `tension`, `outside`, or `free` of any."""
    if chord is None:
        return "free"
    if pitch % 12 in chord.tones:
        return "tone"
    inside = scale_of(chord) | chord.pitch_classes | {chord.lowest}
    return "tension" if pitch % 12 in inside else "outside"


def labels_of(tune: Tune) -> dict[str, list[Label]]:
    """A label for each note of each part that a score would show, in written pitch."""
    shown = in_written_pitch(tune)
    timeline, lines = Timeline.of_tune(shown), written_parts(shown)
    # As played, a laid-back note may be nearer the next one's place. A last one may have none.
    for part, line in written_parts(shown.as_written()).items():
        lines[part][: len(line)] = line
    return {
        part: _labels(lines[part], timeline, spelled)
        for part, spelled in spelled_notes(tune).items()
        if lines[part]
    }


def _labels(
    notes: Sequence[Note], timeline: Timeline, spelled: Sequence[tuple[float, int, int]]
) -> list[Label]:
    in_score = defaultdict(list)
    for beat, pitch, spelling in spelled:
        in_score[pitch].append((beat, spelling))

    def label(note: Note) -> Label:
        # The score has moved the note to its grid, so it is the nearest of its pitch there.
        same = in_score[note.pitch] or [(0.0, spelling_of(note.pitch % 12))]
        at = bisect_left(same, (note.onset,))
        _, spelling = min(same[max(0, at - 1) : at + 1], key=lambda it: abs(it[0] - note.onset))
        # A note that anticipates a change and is held across it belongs to the new chord.
        chord = timeline.chord_at(note.onset + min(note.duration / 2, 0.55))
        return Label(role_of(note.pitch, chord), chord_name(chord), note_name(note.pitch, spelling))

    return list(map(label, notes))


def legend_html(labels: Mapping[str, Sequence[Label]]) -> str:
    """Each soloist's share of each colour, and what the other marks on this page mean."""
    counts = {part: Counter(label.role for label in line) for part, line in labels.items()}
    rows = "".join(
        f'<tr><th scope="row">{PART_NAMES[part]}</th>'
        + "".join(f"<td>{count[role] / judged:.0%}</td>" for role in _ROLES)
        + "</tr>"
        for part, count in counts.items()
        if (judged := count.total() - count["free"])
    )
    heads = "".join(f'<th scope="col" class="{role}">{name}</th>' for role, name in _ROLES.items())
    table = f"<table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    marks = [
        ("solid", "Solid: CHIME's notes", "machine" in labels),
        ("hollow", "Hollow: the human's notes", "human" in labels),
        ("tinted", "Tinted: bars in which the human plays", "human" in labels),
        ("free", "Grey: over no chord", any(count["free"] for count in counts.values())),
    ]
    items = "".join(f'<li class="{kind}">{words}</li>' for kind, words, used in marks if used)
    return f'<div class="legend">{table if rows else ""}<ul>{items}</ul></div>'
