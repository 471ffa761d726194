"""The band with no player around it."""

from chime_osc.engine.band.band import Band, BandControls, BandState
from chime_osc.engine.band.counting import QUARTER
from chime_osc.engine.band.section import Section
from chime_osc.engine.transport import Position
from chime_osc.music.grooves import groove_for
from chime_osc.music.timeline import Place
from chime_osc.music.tune import Note


def accompany(beat: float, place: Place, seed: int) -> list[tuple[str, Note]]:
    """The notes that start in the sixteenth at `beat`, in straight time, each with its part.

    It keeps no state and hears no soloist: each call plays up from the bar line or the last change.
    """
    band, state, controls = Band(), BandState(), BandControls(seed, feel=0.0)
    section, groove = Section("solo", place.bar), groove_for("auto", "", place.tempo)
    for back in range(int(min(place.in_bar, place.since_change) * QUARTER + 0.01), -1, -1):
        ago, time = back / QUARTER, round(beat * QUARTER) - back
        then = place._replace(
            in_bar=place.in_bar - ago,
            since_change=place.since_change - ago,
            until_change=place.until_change + ago,
        )
        backing = band.draft(state, Position(time, time), then, section, groove, 0.5, controls, 0.5)
        cues, state = backing.voiced(then)
    left = min(place.meter.beats - place.in_bar, max(place.until_change, 1 / QUARTER))
    return [
        (cue.part, Note(beat + cue.offset, min(cue.duration, left - cue.offset), *cue[1:3]))
        for cue in cues
    ]
