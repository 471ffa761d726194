"""The pianist: which of the planned chords to play, given the soloist, and how to voice them."""

from dataclasses import dataclass, replace

from chime_osc.engine.band.counting import QUARTER
from chime_osc.engine.band.ears import BUSY, GAP, ORDINARY
from chime_osc.engine.band.now import Now
from chime_osc.engine.band.palette import Palette
from chime_osc.engine.band.plan import Hit
from chime_osc.engine.band.voicings import HIGH, START, Voicing, next_voicing
from chime_osc.music.chord import Chord

_RELEASE = 0.08  # beats by which a chord stops short of what follows
_PUSH = 0.51  # a chord this near is played in place of the present one
_MONTUNO_SOFTER = 9  # it is high and never stops, and would cover the soloist
_PROMPT = 1.8  # beats within which a new chord is heard
_MOVES = (0, 0, 0, -3, -2, 2, 4)  # of the top note, when a chord is struck again
_CARE = {BUSY: 1.8, ORDINARY: 1.2, GAP: 0.4}  # for the soloist's register
_VELOCITIES = {BUSY: 55.0, ORDINARY: 59.0, GAP: 62.0}


@dataclass(slots=True)
class Comping:
    """What the pianist has in hand. Times are in beats."""

    chord: Chord | None = None
    voicing: Voicing = START
    struck: float = -1e18
    until: float = -1e18
    strikes: int = 0  # of this chord


Played = tuple[Comping, tuple[int, ...], float, float, float]  # pitches, offset, length, velocity


def play_comping(hands: Comping, now: Now) -> Played | None:
    plan, chord, coming, until = now.plan, now.chord, now.coming, now.until_change
    hit, legato = plan.comping[now.step], plan.arrangement.legato and not plan.in_unison
    pushes = hit is not None and until <= _PUSH and not now.on_pulse
    if pushes:
        if not now.may_push:
            return None
        chord, coming, until = coming, None, until + 1.0 + legato
    is_new = chord is not hands.chord and chord != hands.chord
    due = is_new or (legato and now.beat >= hands.until)
    if chord is None or not (hit or (due and now.on_pulse)):
        return None

    room, heard = now.room, now.hears_anyone
    crowds = room == BUSY and now.beat - hands.struck < plan.arrangement.space
    if crowds and not (legato or (is_new and now.live)):
        return None
    if hit is None or int(hit.sign) > room:
        if not due or pushes or (hands.chord and _can_wait(now, room)):
            return None
        offset = hit.offset if hit else 0.0
        hit = Hit(offset, min(1.0, now.beats_to_next(plan.comping) - offset), "1")

    onset, palette = now.beat + hit.offset, now.palette(chord, coming)
    rings = onset < hands.until and not (is_new and now.live and now.on_pulse)
    if rings and (is_new or not legato or room != GAP or onset - hands.struck < 0.9):
        return None
    length = hit.length
    if legato:
        stops_for = GAP if rings else BUSY if heard else ORDINARY
        length = now.beats_to_next(plan.comping, str(stops_for)) - hit.offset + 2 * pushes
    length = min(length, now.longest(until) - hit.offset)
    length = max(length - _RELEASE, length / 2)
    velocity = _VELOCITIES[room] + 6 * (length < 0.5 and not now.on_pulse) + 8 * plan.in_unison
    strikes = 0 if is_new else hands.strikes + 1
    if rings:
        answer = _answer(hands, palette)
        return replace(hands, strikes=strikes), answer, hit.offset, length, velocity - 6

    broken = plan.arrangement.broken
    care = _CARE[room] if heard else 0.0
    move = 0 if is_new or broken or room == BUSY else _MOVES[int(now.chance(b"move") * len(_MOVES))]
    pitches = voicing = next_voicing(palette, plan.voicing, hands.voicing, now.register, care, move)
    if broken and strikes and room != BUSY and len(voicing) > 2:
        pitches = voicing[1:] if strikes % 2 else (voicing[0], voicing[0] + 12)
    hands = Comping(chord, voicing, onset, onset + length, strikes)
    return hands, pitches, hit.offset, length, velocity - _MONTUNO_SOFTER * broken


def _can_wait(now: Now, room: int) -> bool:
    """Whether the figure itself will bring in a new chord soon enough."""
    if now.live:
        return False
    wait = now.beats_to_next(now.plan.comping, str(room))
    in_bar = wait * QUARTER < now.plan.counted.length - now.step
    soon = now.since_change + wait <= _PROMPT and not now.plan.arrangement.legato
    return in_bar and wait < now.until_change - 0.5 and (soon or now.plan.in_unison)


def _answer(hands: Comping, palette: Palette) -> tuple[int, ...]:
    """Two notes above a chord that is still ringing, a little different each time."""
    notes = palette.tones | 1 << palette.ninth
    if palette.seventh is not None:
        notes &= ~(1 << palette.root) | 1 << palette.ninth
    above = range(hands.voicing[-1] + 2, HIGH + 1)
    pitches = [pitch for pitch in above if notes >> pitch % 12 & 1]
    first = (1, 2, 0)[hands.strikes % 3]
    return tuple(pitches[first : first + 3 : 2])
