"""A phrase's plan, moved to where the energy, the controls, the call and the verdicts ask."""

import math
from typing import NamedTuple

from chime_osc.music.tune import DEFAULT_VELOCITY
from chime_osc.networks.base import Moment, NetworkControls
from chime_osc.networks.extended.features.note_table import BEAT, ticks
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering.call import Call
from chime_osc.networks.extended.steering.planning import Plan
from chime_osc.networks.extended.steering.turn import Turn


class Traits(NamedTuple):
    """Of a note, or their mean over a phrase; or a leaning toward each, from −1 to 1."""

    height: float = 0.0
    space: float = 0.0
    semitones: float = 0.0
    leaps: float = 0.0
    tension: float = 0.0
    outside: float = 0.0
    loudness: float = 0.0
    legato: float = 0.0


class Register(NamedTuple):
    """The network always plays where it learned to; `shift` moves that by octaves into range."""

    shift: int
    low: int
    high: int

    @classmethod
    def of(cls, controls: NetworkControls, home: float) -> "Register":
        shift = 12 * round((_within(home, controls.low, controls.high) - home) / 12)
        return cls(shift, controls.low - shift, controls.high - shift)


class Targets(NamedTuple):
    register: Register
    pace: float  # notes a beat
    push: float  # the logarithm of that over the outline's own
    velocity: float
    energy: float
    columns: tuple[int, ...]  # of the note table, from ERA to the last trait


class Phrase(NamedTuple):
    """What is settled when a phrase opens."""

    plan: Plan
    opened: int
    leaning: Traits


def targets_for(
    moment: Moment, phrase: Phrase, turn: Turn, home: float, call: Call | None, follow: float = 1.0
) -> Targets:
    """`follow` is −1 to contrast with the call's register and pace."""
    controls, ((wave, _, shape, sketch, energy), opened, leaning) = moment.controls, phrase
    style = wave.chosen_for[0]
    energy = energy if controls.energy is None else controls.energy
    lift = energy - shape.energy - moment.crowd
    centre = style.centre + k.ENERGY_HEIGHT * lift
    velocity = (
        DEFAULT_VELOCITY + shape.loudness + k.ENERGY_LOUDNESS * (energy - 0.5 - moment.crowd / 2)
    )
    stretch = math.log(style.pace_at(moment.place.tempo) / wave.usual_pace)
    push = k.ENERGY_PACE * lift
    if call:
        share = math.sqrt(controls.imitation)
        velocity += share * (call.velocity - velocity + k.ENERGY_LOUDNESS * (energy - 0.5))
        if moment.call_beats:
            centre += follow * share * (call.centre - style.centre)
            faster = math.log(call.pace / style.pace_at(moment.place.tempo))
            push += min(max(follow * share * faster, -k.DENSITY_REACH), k.DENSITY_REACH)
            push -= share * (math.log(shape.pace / wave.usual_pace) + k.ENERGY_PACE * lift)
    push += k.DENSITY_REACH * (2 * controls.density - 1) - k.LEAN_SPACE * leaning.space
    velocity += k.LEAN_LOUDNESS * leaning.loudness
    register = Register.of(controls, home)
    centre = _within(centre + k.LEAN_HEIGHT * leaning.height, register.low, register.high)
    # A phrase moves off a wall, whole, and is cut short only if it is wider than the range.
    _, low, high = register
    centre = max(min(centre, high - shape.top), min(low - shape.bottom, high - shape.top))
    top, bottom = centre + shape.top, max(centre + shape.bottom, low)
    faster = math.exp(stretch + push)
    rest = min(shape.rest / faster, turn.longest_gap(shape.pace * faster))
    end = opened + shape.span
    if 4 * BEAT < turn.landing - end < rest + BEAT:  # drawn out so far, it would run out of ideas
        rest = (turn.landing - end) / 2
    elif end + rest + BEAT > turn.landing:
        end = turn.landing
    else:
        rest += _into_step(
            moment, end + rest, shape.in_four_bars + shape.span + shape.rest, rest / 2
        )
    columns = (
        style.era,
        style.performer,
        max(round(100 * shape.pace * faster), 1),
        max(round(100 * shape.rate * faster), 1),
        round(end),
        round(rest),
        round(top),
        round(bottom),
        round(min(max(centre + shape.landing, bottom), top)),
        round(shape.notes * faster) if end < turn.landing else 0,
        sketch,
        opened,
        round(centre),
        max(round(100 * faster), 1),
        turn.start if call else -(2**31),
        *(round(trait * tint) for trait, tint in zip(shape.traits, wave.tints, strict=True)),
    )
    return Targets(register, shape.pace * faster, push, velocity, min(max(energy, 0), 1), columns)


def _into_step(moment: Moment, time: float, in_bar: float, most: float) -> float:
    """Ticks by which the next phrase moves from `time` to start where the outline's did: at that
    place in the bar, or else in the half bar or the beat.
    """
    bar = ticks(moment.place.meter.beats)
    off = in_bar - time + ticks(moment.beat - moment.place.in_bar)
    shifts = ((off + period / 2) % period - period / 2 for period in (bar, bar / 2, BEAT))
    return next((shift for shift in shifts if abs(shift) <= most), 0)


def _within(centre: float, low: int, high: int) -> float:
    room = min(k.HEADROOM, (high - low) / 2)
    return min(max(centre, low + room), high - room)
