"""What the player answers to a tick."""

from dataclasses import dataclass, field

from chime_osc.engine.cue import Cue
from chime_osc.engine.routine.plan import BarPlan
from chime_osc.engine.transport import Position
from chime_osc.engine.turns import Floor
from chime_osc.music.chord import Chord
from chime_osc.music.timeline import Place


@dataclass(slots=True)
class Reply:
    """The notes that a tick brings, and a description of the ticked step."""

    position: Position
    bar: int  # from 1 at the origin
    place: Place
    floor: Floor
    tempo: float
    plan: BarPlan
    written: Chord | None  # the chord as the `instrument` reads it
    cues: tuple[Cue, ...] = ()
    hush: bool = False  # end and drop earlier notes before playing these
    repeat: bool = False
    tempos: tuple[tuple[int, float], ...] = ()  # changes among the steps sent ahead, by their time
    packets: list[bytes] | None = field(default=None, compare=False, repr=False)  # once encoded

    @property
    def beat(self) -> int:
        """The beat of the bar, from 1."""
        return int(self.place.in_bar) + 1

    @property
    def section(self) -> str:
        return self.plan.section

    def timing(self, cue: Cue) -> tuple[float, float]:
        """Seconds from the tick to the cue, and those that it lasts."""
        _, _, _, (_, due, _), offset, beats, _ = cue
        (_, time, _), tempo, seconds = self.position, self.tempo, 0.0
        for change, new in self.tempos:
            if change <= due:
                time, tempo, seconds = change, new, seconds + (change - time) * 15 / tempo
        return seconds + ((due - time) / 4 + offset) * 60 / tempo, beats * 60 / tempo

    def delay(self, cue: Cue) -> float:
        return self.timing(cue)[0]

    def seconds(self, cue: Cue) -> float:
        return self.timing(cue)[1]
