"""A bar's rhythms for all three parts. No chord enters into them, so a new chord costs little."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from chime_osc.chance import Chance
from chime_osc.engine.band import drums
from chime_osc.engine.band.arrangements import Arrangement, arrangement_for, span_for
from chime_osc.engine.band.counting import (
    QUARTER,
    Count,
    Grid,
    beats_of,
    count_of,
    placed,
    step_and_offset,
)
from chime_osc.engine.band.ears import Ears
from chime_osc.engine.band.kits import kits
from chime_osc.engine.band.mood import Form, Mood, next_mood
from chime_osc.engine.band.notation import Rhythm, read_drums, read_rhythm
from chime_osc.engine.band.section import Section
from chime_osc.music.rhythm import swing
from chime_osc.music.tune import Meter

_WITH_THE_KICK = "RR8R7R5R"  # the bass's notes on the bass drum's strokes


class Bar(NamedTuple):
    """What a plan is for. When any of it changes, the band plans again."""

    downbeat: int  # in steps of the performance
    meter: Meter
    number: int  # in the chorus
    form_bars: int
    section: Section
    groove: str
    seed: int
    feel: float


@dataclass(slots=True)
class Hit:
    offset: float  # beats into its step
    length: float  # beats
    sign: str


Hits = tuple[Hit | None, ...]  # by step


@dataclass(slots=True)
class Plan:
    bar: Bar
    offbeat: float
    tempo: int
    mood: Mood
    counted: Count
    arrangement: Arrangement
    drums: drums.Strokes
    bass: Hits = ()  # empty while the part is out
    pedal: Hits = ()
    comping: Hits = ()
    voicing: str = "two-handed"
    register: float = 0.0  # the pitch around which the bass moves
    in_unison: bool = False  # the band is playing the soloist's rhythm


@lru_cache(maxsize=128)
def plan_bar(
    bar: Bar, offbeat: float, tempo: int, mood: Mood, ears: Ears, energy: float | None
) -> Plan:
    """Cached: a reply prepared in idle time does this for any reply that replaces it."""
    at, section, count = Chance(bar.seed, bar.downbeat), bar.section, count_of(bar.meter)
    form = Form(bar.number, bar.form_bars, section)
    if bar.number < 0 or section.kind == "count-in":
        arrangement = arrangement_for(bar.groove, bar.meter, tempo, False)
        return Plan(bar, offbeat, tempo, mood, count, arrangement, drums.sticks(count, section))
    if mood.downbeat != bar.downbeat:
        mood = next_mood(mood, ears, energy, form, bar.groove, tempo, at)
    # A live chord can come on any pulse, so no note may be long: a ballad would be all gaps.
    in_two = mood.in_two and bool(bar.form_bars or bar.groove != "ballad")
    arrangement = arrangement_for(bar.groove, bar.meter, tempo, in_two)
    if section.kind == "ending":
        return Plan(bar, offbeat, tempo, mood, count, arrangement, drums.last_chord(count, section))
    since, beats = beats_of(bar.meter, span_for(bar.groove, bar.meter, tempo), bar.number % 16)
    grid, kit = Grid(beats, bar.meter, offbeat), kits()[arrangement.kit]
    if section.kind == "drums":
        strokes = drums.solo(kit, grid, bar.feel, section, tempo, at)
        return Plan(bar, offbeat, tempo, mood, count, arrangement, strokes)

    phrase_at = Chance(bar.seed, bar.downbeat - since * count.length)
    passage_at = Chance(bar.seed, bar.downbeat - bar.number % form.passage * count.length)
    phrase = drums.phrase_of(kit, mood, phrase_at)
    strokes = drums.strokes_of(phrase, grid, kit, bar.feel)
    comping = hits_of(
        _one_of(arrangement.comping, 0.5 + mood.intensity, b"chords", phrase_at), grid
    )
    riff = ears.riff(bar.downbeat, count) if section.kind == "solo" else ()
    if riff:
        accents = [swing(s / QUARTER, offbeat) if s % 2 == 0 else s / QUARTER for s in riff]
        strokes = drums.with_accents(strokes, accents)
        comping = _by_step([(beat, beat + 0.45, "1") for beat in accents], count)
    if fill := drums.fill_beats(form, mood, arrangement.gentle, at):
        strokes = drums.with_fill(strokes, kit, grid, bar.feel, fill, tempo, mood, at)
    if _crashes(form, mood, arrangement):
        strokes = drums.with_crash(strokes, 58 + 30 * mood.intensity)

    if arrangement.is_line:
        reach = 0.55 + 0.4 * mood.intensity + 0.25 * (bar.number % 4 == 3)
        line = _one_of(arrangement.bass, reach, b"bass", at)
    else:
        line = _one_of(arrangement.bass, 0.25 + mood.weight, b"bass", passage_at)
    bass = hits_of(line, grid, phrase if arrangement.follows_kick else "")
    kinds = arrangement.voicings
    return Plan(
        bar,
        offbeat,
        tempo,
        mood,
        count,
        arrangement,
        strokes,
        bass,
        hits_of(arrangement.pedal, grid) if arrangement.pedal else bass,
        comping,
        kinds[int(len(kinds) * (0.6 * mood.weight + 0.4 * passage_at.number(b"voicing")))],
        37 + 4 * mood.intensity + 7 * at.wave(b"register", 3 * count.length),
        bool(riff),
    )


def _one_of(rhythms: tuple[str, ...], reach: float, question: bytes, at: Chance) -> str:
    """One of the plainest, out to the share `reach` of them."""
    return rhythms[int(len(rhythms) * min(1.0, reach) * at.number(question))]


def _crashes(form: Form, mood: Mood, arrangement: Arrangement) -> bool:
    """A cymbal marks a new turn or chorus, unless the playing is too quiet for it."""
    section = form.section
    starts = (form.bar == 0 and form.bars >= 8) or (section.bar == 0 and section.bars >= 4)
    if starts:
        return mood.intensity > (0.5 if arrangement.gentle else 0.2)
    return form.starts_passage and mood.intensity > 0.7 and not arrangement.gentle


@lru_cache(maxsize=4096)
def hits_of(text: str, grid: Grid, drum_phrase: str = "") -> Hits:
    rhythm = _with_the_kick(read_rhythm(text), drum_phrase) if drum_phrase else read_rhythm(text)
    notes = [(onset, end, mark.sign) for onset, end, mark in placed(rhythm, grid)]
    return _by_step(notes, count_of(grid.meter))


def _by_step(notes: list[tuple[float, float, str]], count: Count) -> Hits:
    """Each ends by the next. Only one that starts after the last pulse is tied over the bar."""
    hits: list[Hit | None] = [None] * count.length
    following = count.length / QUARTER
    if notes and (notes[-1][0] * QUARTER > count.pulses[-1] or notes[-1][2] == "N"):
        following += 1.5
    for onset, end, sign in reversed(notes):
        step, offset = step_and_offset(onset)
        hits[step] = Hit(offset, min(end, following) - onset, sign)
        following = onset
    return tuple(hits)


def _with_the_kick(rhythm: Rhythm, drum_phrase: str) -> Rhythm:
    """The bass drum's strokes, and the bass's own figure in the beats that have none."""
    beats = []
    for beat, (own, marks) in enumerate(zip(rhythm, read_drums(drum_phrase), strict=True)):
        kicks = tuple(
            mark._replace(
                sign=_WITH_THE_KICK[beat % 4 * 2 + mark.slot // 2] if beat % 4 else "R",
                length=0.2 if mark.slot % 2 else 0.45,
                drum="",
            )
            for mark in marks
            if mark.drum == "kick" and mark.sign > "2"
        )
        beats.append(kicks or own)
    return tuple(beats)
