"""A player's tempo, which `tempo_step` raises at each chorus."""

from chime_osc.engine.settings import Settings

_MUSICAL_TEMPOS = (20.0, 400.0)  # the networks and the band hear no tempo beyond these


class Pace:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.tempo = self._gained = 0.0  # the gain is `tempo_step`'s
        self.chorus = 0  # of the last tick
        self.is_own = False  # whether the ticks follow this tempo, so that `tempo_step` can act

    def set(self, tempo: float) -> None:
        self.tempo, self._gained = tempo, 0.0

    def tempo_in(self, chorus: int) -> float:
        if chorus == self.chorus or not self.is_own:
            return self.tempo
        gain: float = self._settings["tempo_step"] * (max(chorus, 1) - max(self.chorus, 1))
        return musical(self.tempo + gain) if gain else self.tempo

    def enter(self, chorus: int, tempo: float) -> None:
        self._gained += tempo - self.tempo
        self.tempo, self.chorus = tempo, chorus

    def restart(self) -> None:
        self.set(round(self.tempo - self._gained, 6))
        self.chorus = 0


def musical(tempo: float) -> float:
    slowest, fastest = _MUSICAL_TEMPOS
    return slowest if tempo < slowest else fastest if tempo > fastest else tempo
