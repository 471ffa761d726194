"""Deciding one note: what to ask of the compiled draw, and what to make of its answer."""

import math
from typing import NamedTuple

import numpy as np

from chime_osc.chance import Chance
from chime_osc.music.pitch import fold
from chime_osc.music.timeline import Place
from chime_osc.music.tune import DEFAULT_VELOCITY, VELOCITY_PER_DECIBEL, Note
from chime_osc.networks.base import Choice, Moment
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import (
    BEAT,
    LENGTHS,
    chord_columns,
    length_of,
    note_row,
    transpose_harmony,
)
from chime_osc.networks.extended.model.heads import GAP, HEADS, PITCH
from chime_osc.networks.extended.model.history import History
from chime_osc.networks.extended.model.network import Network
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering import harmony
from chime_osc.networks.extended.steering.conversation import Intent
from chime_osc.networks.extended.steering.draw import Steering, draw_note, room_to_draw
from chime_osc.networks.extended.steering.harmony import EVERY_NOTE, Leeway
from chime_osc.networks.extended.steering.targets import Phrase, Targets, Traits
from chime_osc.networks.extended.steering.turn import EIGHTH, Turn
from chime_osc.networks.kernel import Floats

Biases = tuple[Floats, Floats]  # for the options of pitch, and of gap

_UNBIASED = np.zeros(PITCH.options, np.float32), np.zeros(GAP.options, np.float32)
_LENGTHS: list[float] = LENGTHS.tolist()


class PhraseState(NamedTuple):
    """Where the line stands between two notes."""

    turn: Turn
    due: float  # when the next note starts; infinite once the turn is finished
    phrase: Phrase | None = None  # the latest
    opens: bool = True  # whether the next note begins another
    notes: int = 0  # played in the latest
    slipped: bool = False  # whether the last note was outside on purpose
    intent: Intent = Intent()


class Played(NamedTuple):
    choice: Choice
    traits: Traits
    energy: float
    leeway: Leeway


def seed_of(moment: Moment) -> int:
    """At temperature 0 nothing depends on the seed."""
    return moment.controls.seed if moment.controls.temperature else 0


def spacing_of(moment: Moment) -> int:
    """Ticks between the places where notes may start. Eighth-note meters take no triplets."""
    grid = moment.controls.grid
    return BEAT // (4 if grid == 12 and moment.place.meter.unit > 4 else grid)


def _melodic_traits(pitch: int, last: int, tones: int, scale: int) -> tuple[bool, bool, bool, bool]:
    size, bit = abs(pitch - last), 1 << pitch % 12
    return size == 1, size > 4, not tones & bit, not scale & bit


class Sampler:
    """Draws notes into the rows of the history, the earlier rows of which are the notes before."""

    def __init__(self, network: Network, history: History, vocabularies: Biases) -> None:
        self._weights = tuple(network.weights[head] for head in HEADS)
        self._licks, self._sketches = network.licks, network.outlines.sketches
        self._table, self._habits, self._vocabularies = history.table, network.habits, vocabularies
        self._recurrent = network.recurrent, network.blend[1], history.states
        self._sharpness, self._room = network.sharpness, room_to_draw()
        self._asked = np.zeros(len(Steering._fields))
        self.learned = any(biases.any() for biases in vocabularies)

    def sample(
        self,
        row: int,
        moment: Moment,
        state: PhraseState,
        targets: Targets,
        biases: Biases | None = None,
    ) -> tuple[Played, PhraseState]:
        """The note that is due, in a state that has a phrase."""
        assert state.phrase
        table, time, seed = self._table, int(state.due), seed_of(moment)
        note = note_row(time, moment.place, time - round(moment.beat * BEAT))
        note[col.FIRST], note[col.ERA : col.AIM] = max(row - col.RECALLED, 0), targets.columns
        if scale := moment.controls.scale:  # or a mode's own note would count as a wrong one
            note[col.SCALE] = scale.mask
        table[row] = note
        lands = state.turn.lands(time, note[col.IN_BAR] % BEAT)
        # A slip resolves at the bar line, so the phrase must go on until then.
        ends = lands or note[col.END] < time + note[col.BAR_LENGTH] - note[col.IN_BAR] + EIGHTH
        boldness = 0.0 if ends or moment.controls.scale else 2 * moment.controls.outside - 1
        if slip := harmony.side_slip(note, boldness, seed) if boldness > 0 else 0:
            transpose_harmony(table[row], slip)
        self._asked[:] = self._steering(row, note, moment, state, targets, lands, bool(slip))
        chance = Chance(seed, time).bits(b"note") >> 2
        learned = (
            self._weights,
            *self._recurrent,
            self._licks,
            self._sketches,
            self._habits[moment.controls.style],
            self._vocabularies,
        )
        final = draw_note(
            *learned, biases or _UNBIASED, self._asked, table, row, chance, *self._room
        )

        pitch, gap, filled, accent = table[row, col.PITCH : col.LOUDNESS + 1].tolist()
        shift, low, high = targets.register
        if not low <= pitch <= high:  # the range moved out of reach
            pitch = table[row, col.PITCH] = fold(pitch, low, high)
        length = _LENGTHS[filled] ** (1 - k.LEAN_LEGATO * state.phrase.leaning.legato) * gap
        length = min(max(length, k.QUICKEST_SECONDS * note[col.TEMPO] / 60 * BEAT), gap)
        if final:
            length = min(max(length, 0.75 * BEAT), gap - BEAT)
        if length > EIGHTH and length > (welcome := harmony.welcome(pitch, note, moment.place)):
            length = welcome
            filled = table[row, col.LENGTH] = length_of(length / gap)
        # Accents shrink with the level, or ghost notes would vanish.
        level = targets.velocity
        louder = accent * VELOCITY_PER_DECIBEL * min(level / DEFAULT_VELOCITY, 1)
        played = Note(
            time / BEAT, length / BEAT, pitch + shift, min(max(round(level + louder), 1), 127)
        )

        style = state.phrase.plan.wave.chosen_for[0]
        last = table.item(row - 1, col.PITCH) if row else pitch
        traits = Traits(
            pitch - style.centre,
            gap / BEAT * style.pace_at(note[col.TEMPO]),
            *_melodic_traits(pitch, last, note[col.TONES], note[col.SCALE]),
            played.velocity,
            length / gap,
        )
        after = PhraseState(
            state.turn,
            math.inf if final else time + gap,
            state.phrase,
            final or gap * (1 - _LENGTHS[filled]) >= BEAT,
            1 if state.opens else state.notes + 1,
            bool(slip),
            state.intent,
        )
        allowed = 0 if slip else scale.mask if scale else EVERY_NOTE
        leeway = Leeway(low + shift, high + shift, allowed, last + shift)
        return Played(Choice(played, gap / BEAT, level), traits, targets.energy, leeway), after

    def amend(self, row: int, drawn: Played, place: Place, pitch: int) -> Played:
        """The note drawn into `row` was played at `pitch`, under the chord of `place`."""
        table, move = self._table, pitch - drawn.choice.note.pitch
        root, quality, tones, scale = chord_columns(place.chord)
        scale = allowed if 0 < (allowed := drawn.leeway.allowed) < EVERY_NOTE else scale
        table[row, col.ROOT : col.SCALE + 1] = root, quality, tones, scale
        table[row, col.PITCH] = now = table.item(row, col.PITCH) + move
        melodic = _melodic_traits(now, table.item(row - 1, col.PITCH) if row else now, tones, scale)
        height, space, *_, loudness, legato = drawn.traits
        return drawn._replace(traits=Traits(height + move, space, *melodic, loudness, legato))

    def _steering(
        self,
        row: int,
        note: list[int],
        moment: Moment,
        state: PhraseState,
        targets: Targets,
        lands: bool,
        slips: bool,
    ) -> Steering:
        """With no chord, this writes the harmony that the line implies into `note`."""
        assert state.phrase
        controls, turn, time = moment.controls, state.turn, note[col.TIME]
        leaning = state.phrase.leaning
        allowed = controls.scale.mask if controls.scale else EVERY_NOTE
        inside = max(0.0, 1 - 2 * controls.outside)
        cold = max(0.0, 1 - controls.temperature)  # the plan would keep its share of leaps
        to_chord = k.PUSH * inside - k.LEAN_TENSION * leaning.tension
        to_scale = k.INSIDE * inside**3 - k.LEAN_OUTSIDE * leaning.outside
        if note[col.ROOT] < 0:
            lately = self._table[max(row - k.RECENT, 0) : row, col.PITCH]
            note[col.TONES : col.SCALE + 1] = harmony.implied_harmony(lately, allowed)
            to_scale += k.PUSH  # the network learned from players who knew the chords
        if controls.outside > 0.5 and note[col.END] - time <= BEAT:  # the memory is full of slips
            to_scale += k.INSIDE * (2 * controls.outside - 1)
        resting = harmony.resting_tones(note)
        if resolves := not slips and (lands or state.slipped):
            allowed = allowed & (resting | harmony.colour_tones(note)) or allowed
            to_chord += k.PUSH
        return Steering(
            controls.temperature,
            self._sharpness,
            targets.register.low,
            targets.register.high,
            allowed,
            note[col.TONES],
            note[col.SCALE],
            EVERY_NOTE if slips else harmony.clashes(note),
            resting if not slips and turn.may_end(time) else 0,
            to_chord,
            -k.DWELL if slips else to_scale,
            k.LEAN_SEMITONES * leaning.semitones,
            2 * k.PUSH * resolves,
            k.LEAN_LEAPS * leaning.leaps - k.PUSH * cold,
            k.PUSH * targets.push,
            k.FIRM if slips else k.DWELL,
            spacing_of(moment),
            turn.longest_gap(targets.pace),
            turn.landing - time,
            turn.end - time,
            lands,
            self.learned,
        )
