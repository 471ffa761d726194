"""The band alone, over a chart."""

from collections import defaultdict
from itertools import pairwise

from chime_osc.engine.band import Band, BandControls, BandState, Section
from chime_osc.engine.transport import Position
from chime_osc.music.chart_text import parse_chart
from chime_osc.music.forms import find_form
from chime_osc.music.grooves import offbeat_of
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import Note

AWKWARD = "C/E | F#m7b5 B7alt | Em(maj7) Eb7#11 Dsus | NC | G5 Abdim7 Aaug Bb69 | Fmaj7#11 | % | %"


def timeline_of(chart):
    return Timeline.of_chart(find_form(chart) or parse_chart(chart))


def play(chart, groove="swing", tempo=140, bars=48, energy=0.5, human=(), **more):
    """The notes of each part. `section` takes a bar, and `place` and `controls` take a beat too."""
    timeline, band, state = timeline_of(chart), Band(), BandState()
    section_at = more.pop("section", lambda bar: Section("solo", bar))
    place_at = more.pop("place", lambda beat, place: place)
    controls_at = more.pop("controls", lambda beat, controls: controls)
    parts, waiting = defaultdict(list), sorted(human, reverse=True)
    for step in range(round(4 * timeline.bar_start(bars))):
        beat = step / 4
        while waiting and waiting[-1].onset < beat:
            note = waiting.pop()
            band.hear(note.onset, note.pitch, note.velocity)
        place = place_at(beat, timeline.place(beat, tempo))
        section, offbeat = section_at(timeline.bar_at(beat)), offbeat_of(groove, place.meter, tempo)
        controls = controls_at(beat, BandControls(**more))
        position = Position(step, step)
        backing = band.draft(state, position, place, section, groove, offbeat, controls, energy)
        cues, state = backing.voiced(place)
        for cue in cues:
            assert 0 <= cue.offset < 0.25 and cue.duration > 0 and 0 < cue.velocity < 128
            parts[cue.part].append(Note(beat + cue.offset, cue.duration, cue.pitch, cue.velocity))
    return parts


def chords(parts):
    """The comping's pitches by onset."""
    struck = defaultdict(list)
    for note in parts["comping"]:
        struck[note.onset].append(note.pitch)
    return struck


def onsets(notes, *pitches):
    return {round(note.onset, 3) for note in notes if not pitches or note.pitch in pitches}


def eighths(start, end, pitch=70, velocity=80):
    return [Note(half / 2, 0.4, pitch, velocity) for half in range(2 * start, 2 * end)]


def assert_no_pitch_overlaps_itself(parts):
    for part in ("bass", "comping"):
        lines = defaultdict(list)
        for note in parts[part]:
            lines[part == "bass" or note.pitch].append(note)
        for line in lines.values():
            assert not [(a, b) for a, b in pairwise(line) if a.end > b.onset + 1e-9], part
