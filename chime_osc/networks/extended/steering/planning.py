"""Planning a solo and its phrases. A solo borrows the outline of a human one, phrase by phrase.

One outline lasts a wave: the whole solo if that is about as long, and otherwise a few choruses.
"""

import math
from statistics import median
from typing import NamedTuple

import numpy as np

from chime_osc.chance import Chance
from chime_osc.networks.base import Moment
from chime_osc.networks.extended.model.network import Style
from chime_osc.networks.extended.model.outlines import COLOUR, Outlines, Shape
from chime_osc.networks.extended.steering import constants as k

_ARC = np.array(k.ARC).T.copy()


class Wave(NamedTuple):
    solo: int  # whose outline it follows
    start: float  # in beats of this solo
    end: float
    chosen_for: tuple[Style, float]  # and the solo's length; it ends if either changes
    usual_pace: float  # the style's at the tempo of that solo
    tints: tuple[float, ...]  # what the outline's traits are multiplied by


class Plan(NamedTuple):
    """For one phrase."""

    wave: Wave
    number: int  # among the outline's phrases
    shape: Shape
    sketch: int  # the row of its first stroke
    energy: float  # left to itself


class _Choice(NamedTuple):
    """The outlines of a style, and how far their middle is from the style's own."""

    solos: list[int]
    logs: np.ndarray  # of each one's tempo and length
    forms: np.ndarray  # the bars in each one's chorus
    pace: float
    tints: tuple[float, ...]


class Planner:
    def __init__(self, outlines: Outlines) -> None:
        self._outlines = outlines
        self._choices: dict[Style, _Choice] = {}

    def next_plan(self, last: Plan | None, moment: Moment, style: Style, chance: Chance) -> Plan:
        beat, length = moment.solo_beat, moment.solo_length
        wave, index = (last.wave, last.number + 1) if last else (None, 0)
        if not (wave and wave.start <= beat < wave.end and wave.chosen_for == (style, length)):
            wave, index = self._wave(moment, style, chance), 0
        through, starts = (
            (beat - wave.start) / (wave.end - wave.start),
            self._outlines.starts(wave.solo),
        )
        # Phrases follow in their own order until that is too far from the same share of the way.
        there = through * self._outlines.solos[wave.solo].beats
        if index == len(starts) or abs(starts[index] - there) > k.OUTLINE_SLACK:
            # It goes on from a phrase thereabouts that began at this point of four bars.
            four = 4 * moment.place.meter.beats
            here = moment.place.bar * moment.place.meter.beats + moment.place.in_bar
            out_of_step = abs((starts - here + four / 2) % four - four / 2)
            index = int((4 * out_of_step + abs(starts - there)).argmin())
        shape = self._outlines.shape(wave.solo, index)
        arc = float(np.interp(beat / length if beat < length < math.inf else through, *_ARC))
        energy = shape.energy + k.ARC_SHARE * (arc - shape.energy)
        return Plan(wave, index, shape, self._outlines.sketch(wave.solo, index), energy)

    def _wave(self, moment: Moment, style: Style, chance: Chance) -> Wave:
        """One of the style's outlines nearest in tempo and, less so, in length and form."""
        choice, place, beat = self._choice(style), moment.place, moment.solo_beat
        left = moment.solo_length - beat if beat < moment.solo_length else math.inf
        wanted = np.log([place.tempo, left if left < 3 * k.WAVE_BEATS else k.WAVE_BEATS])
        distances = abs(choice.logs - wanted) @ (3, 1) + (choice.forms != place.form_bars) / 2
        nearest = distances.argsort(kind="stable")
        solo = choice.solos[chance.one_of(b"outline", nearest[: int(len(nearest) ** 0.5) + 1])]
        outline = self._outlines.solos[solo]
        beats = max(outline.beats, k.WAVE_BEATS / 3)
        chorus = max(place.form_bars, 1) * place.meter.beats
        if chorus < beats:  # it ends with a chorus
            played = place.bar % max(place.form_bars, 1) * place.meter.beats + place.in_bar
            beats = round((beats + played) / chorus) * chorus - played
        end = beat + (left if left < 2 * beats else beats)
        usual = choice.pace * style.pace_at(outline.tempo)
        return Wave(solo, beat, end, (style, moment.solo_length), usual, choice.tints)

    def _choice(self, style: Style) -> _Choice:
        if style not in self._choices:
            every = self._outlines.solos
            solos = [
                index
                for index, solo in enumerate(every)
                if style.era in (0, solo.era) and style.performer in (0, solo.performer)
            ] or list(range(len(every)))
            pace = median(every[i].pace / style.pace_at(every[i].tempo) for i in solos)
            colour = self._outlines.colours[solos].mean(0) + 1e-3
            tints = (1.0,) * COLOUR + tuple((np.array(style.colour or colour) / colour).tolist())
            logs = np.log([(every[i].tempo, every[i].beats) for i in solos])
            forms = np.array([every[i].form_bars for i in solos])
            self._choices[style] = _Choice(solos, logs, forms, pace, tints)
        return self._choices[style]
