"""The bass's pitches: it states each chord, and finds its way to the next."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from chime_osc.engine.band.counting import QUARTER
from chime_osc.engine.band.now import Now
from chime_osc.engine.band.palette import Palette
from chime_osc.engine.band.plan import Hit
from chime_osc.engine.band.walking import HIGH, LOW, walk
from chime_osc.music.chord import Chord

_LEGATO = 0.95
_FARTHEST = 4  # notes that a line looks ahead
_VELOCITIES = {"x": 52.0, "d": 66.0, "a": 74.0}
_EARLY = {"N": 1.01, "F": 0.51}  # beats by which these take the coming chord
_ARRIVING, _GOING_ON = 90.0, 84.0
_ROOTS = (31, 42)  # where a figure has its root, so that its other notes are in reach


@dataclass(slots=True)
class Bass:
    """What the bassist has in hand."""

    chord: Chord | None = None  # the one last stated
    pitch: int = 38
    before: int = 38
    root: int = 38
    until: float = -1e18  # the beat at which the note ends
    on_pedal: bool = False


Played = tuple[Bass, float, float, float]  # with the note's offset, length and velocity


def play_bass(bass: Bass, now: Now) -> Played | None:
    plan, step, chord, coming, until = now.plan, now.step, now.chord, now.coming, now.until_change
    hit = (plan.pedal if bass.on_pedal else plan.bass)[step]
    if coming and hit and until <= _EARLY.get(hit.sign, 0.0) and now.may_push:
        chord, coming, until = coming, None, until + 1.5
    if chord is None:
        return (replace(bass, chord=None), 0.0, 0.0, 0.0) if bass.chord else None
    arrives = chord is not bass.chord and chord != bass.chord
    held = now.beat + (hit.offset if hit else 0.0) < bass.until
    on_pedal = bass.on_pedal
    if arrives:
        if held and not (now.live and now.on_pulse):  # a chord that came early is still sounding
            return None
        if not now.on_pulse and not (hit and hit.sign in "RNF"):
            return None
        on_pedal = _is_pedal(bass.chord, chord, coming, until)
        hits = plan.pedal if on_pedal else plan.bass
        hit = hits[step] or Hit(0.0, now.beats_to_next(hits), "R")
    elif hit is None or held:
        return None

    palette, sign = now.palette(chord, coming), hit.sign
    root = bass.root
    if arrives or root % 12 != palette.bass:
        pitch = root = _root(bass, palette, now, plan.arrangement.is_line)
        if arrives and on_pedal and bass.root % 12 == palette.bass:
            pitch = root = bass.root
    elif on_pedal:
        pitch = _octave(root) if sign in "85F" else root
    else:
        pitch = _pitch(bass, hit, palette, now)
    length = _LEGATO * min(hit.length, now.longest(until) - hit.offset)
    velocity = _ARRIVING if arrives else _VELOCITIES.get(sign, _GOING_ON)
    before = bass.before if sign == "x" else bass.pitch
    end = now.beat + hit.offset + length
    return Bass(chord, pitch, before, root, end, on_pedal), hit.offset, length, velocity


def _is_pedal(last: Chord | None, chord: Chord, coming: Chord | None, beats: float) -> bool:
    """Whether the chords move over one bass note, or this one rests on a note not its root."""
    for other in (last, coming):
        if other and other.lowest == chord.lowest and other.root != chord.root:
            return True
    return chord.bass is not None and (beats > 4 or chord.bass not in chord.tones)


def _root(bass: Bass, palette: Palette, now: Now, walks: bool) -> int:
    if walks:
        return _walk(bass, 0, 1 << palette.bass, palette, now)
    return _ROOTS[0] + (palette.bass - _ROOTS[0]) % 12


def _pitch(bass: Bass, hit: Hit, palette: Palette, now: Now) -> int:
    sign, root = hit.sign, bass.root
    if sign in "wh" or (sign == "R" and now.plan.arrangement.is_line):
        return _in_line(bass, hit, palette, now)
    if sign == "a" and now.coming and now.until_change <= hit.offset + hit.length + 0.3:
        return _walk(bass, 1, 1 << now.palette(now.coming, None).bass, palette, now)
    if sign == "x" and palette.allowed >> bass.pitch % 12 & 1:
        return bass.pitch
    if sign == "d":
        around = (*range(bass.pitch - 2, LOW - 1, -1), *range(bass.pitch, HIGH + 1))
        return next((pitch for pitch in around if palette.tones >> pitch % 12 & 1), root)
    if sign == "8":
        return _octave(root)
    is_flat = palette.seventh == (palette.root - 2) % 12
    seventh = (palette.root - 2) % 12 if is_flat else palette.sixth
    fifth = palette.root if palette.fifth == palette.bass else palette.fifth
    notes = {"3": palette.third, "6": palette.sixth, "7": seventh}
    if sign not in "3567Fa":
        return root
    pitch = root + ((notes.get(sign, fifth) - root) % 12 or 12)
    climbs = now.plan.arrangement.climbs
    return pitch - 12 if pitch > HIGH or (not climbs and pitch - 12 >= LOW + 2) else pitch


def _in_line(bass: Bass, hit: Hit, palette: Palette, now: Now) -> int:
    """A note on the way to the next chord or, if this one goes on, to the next bar line."""
    count, step = now.plan.counted, now.step
    if step == 0:
        return _walk(bass, 0, _resting_place(palette, now.plan.bar.number), palette, now)
    change = step + now.until_change * QUARTER - 0.01
    if now.coming and change < count.length:
        goal = 1 << now.palette(now.coming, None).bass
    else:
        goal = _resting_place(palette, now.plan.bar.number + 1)
    if hit.sign != "w":  # too long to be heard as passing, and most often the fifth
        chance = now.chance(b"bass")
        tones = 1 << palette.fifth | (chance * 100 % 1 < 0.45) << palette.third
        taken = 1 << bass.pitch % 12 | (goal if goal.bit_count() == 1 else 0)
        tones = tones & ~taken or 1 << palette.third | 1 << palette.bass
        return walk(bass.pitch, bass.pitch, 1, goal, tones, tones, tones, now.plan.register, chance)
    left = bisect_left(count.pulses, change) - bisect_left(count.pulses, step)
    return _walk(bass, max(1, min(left, _FARTHEST)), goal, palette, now)


def _resting_place(palette: Palette, bar: int) -> int:
    """Where a bar starts when its chord is not new: every other one, on the root."""
    return 1 << palette.bass | (bar % 2) << palette.fifth | (bar % 2) << palette.third


def _walk(bass: Bass, left: int, goal: int, palette: Palette, now: Now) -> int:
    allowed = palette.allowed
    # A chromatic note must lead to a known root, and is out of place among plain triads.
    if now.live or goal.bit_count() > 1 or palette.seventh is None:
        allowed &= palette.tones | palette.passing
    chance = now.chance(b"bass") if left else 0.5
    tones, passing, register = palette.tones, palette.passing, now.plan.register
    return walk(bass.pitch, bass.before, left, goal, tones, passing, allowed, register, chance)


def _octave(root: int) -> int:
    return root + 12 if root - 12 < LOW + 2 else root - 12


def last_note(palette: Palette) -> int:
    return LOW + (palette.bass - LOW) % 12
