"""What the network sees when, with the pitch chosen, it chooses a gap, a length and an accent."""

import numpy as np

from chime_osc.networks.extended.features import matching, phrase_inputs
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.matching import TRACKS, look_back, match, to_shares
from chime_osc.networks.extended.features.note_table import BEAT, LENGTHS, PLANS, QUALITIES
from chime_osc.networks.extended.features.one_hot import (
    Layout,
    Mark,
    Tag,
    clamped,
    degree,
    doublings,
    fit,
    gap_before,
    holds,
    key_degree,
    numbered,
    step_to,
    to_rows,
)
from chime_osc.networks.extended.features.phrase_inputs import STAGES, describe_phrase, stage
from chime_osc.networks.extended.features.sketch_inputs import (
    ECHO_STATES,
    against,
    echo_gap,
    echo_place,
    echo_state,
)
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel, wide


def _gaps_from(start: int) -> list[int]:
    """Any tick nearby; after a long rest, only sixteenths and triplets, and then only eighths."""
    gaps = [
        gap
        for gap in range(1, 17 * BEAT)
        if gap <= BEAT
        or (start + gap) % 6 == 0
        or (gap <= 5 * BEAT and (start + gap) % BEAT in (3, 4, 8, 9))
    ]
    return gaps[:56]


GAPS = np.array([_gaps_from(start) for start in range(BEAT)], np.int32)  # by place in the beat
ACCENTS = np.arange(-12, 12, 2)  # decibels
# The first channels of the phrase memory mark a note one, two and four bars before the option.
CHANNEL = numbered(
    "bar_ago two_bars_ago four_bars_ago played in_beat in_beat_after_gaps in_bar after_gaps "
    "after_moves after_pitches"
)
CHANNELS, _ECHOES = len(CHANNEL), CHANNEL.played

SITUATION = Layout(
    **phrase_inputs.INPUTS,
    # The last few notes
    gaps=Tag(21, range(5)), intervals=Tag(17, range(3)), last_length=Tag(17), last_loudness=Tag(13),
    earlier_length=Tag(17), earlier_loudness=Tag(13),
    # The place in the form, and the pitch against the harmony
    in_beat=Tag(BEAT), in_bar=Tag(12), to_bar_line=Tag(12), in_four_bars=Tag(8), bars_left=Tag(5),
    chord_degree=Tag(QUALITIES * 13), key_degree=Tag(26), fit=Tag(16), last_fit=Tag(2),
    to_change=Tag(12),
    # The phrase so far, the tempo and the plan
    from_middle=Tag(17), in_phrase=Tag(15), phrase_seconds=Tag(15), since_breath=Tag(14),
    notes_lately=Tag(15), in_solo=Tag(6), tempo=Tag(13), pace=Tag(22), era=Tag(PLANS),
    performer=Tag(PLANS),
    # What has been chosen for this note
    gap=Tag(21), gap_seconds=Tag(24), gap_end=Tag(13), length=Tag(17),
    log_tempo=Mark(), log_pace=Mark(), over_pace=Mark(),
)  # fmt: skip
GAP_OPTION = Layout(
    gap=Tag(GAPS.shape[1]), end=Tag(BEAT), start_and_gap=Tag(BEAT * 13), end_in_bar=Tag(24),
    seconds=Tag(26), past_change=Tag(8), match=Tag(24), bar_match=Tag(16),
    like_last=Tag(1 + 11 * 2), past_end=Tag(1 + STAGES * 9), rest=Tag(1 + STAGES * 9), rate=Tag(12),
    next_start=Tag(1 + 2 * 13), echo=Tag(ECHO_STATES * 7), stride=Tag(14), hold=Tag(10),
    echo_place=Tag(1 + 3 * 8), votes=Mark(CHANNEL._fields),
)  # fmt: skip
LENGTH_OPTION = Layout(
    length=Tag(len(LENGTHS)), seconds=Tag(24), past_change=Tag(3), silence=Tag((1 + STAGES) * 5),
    hold=Tag(12), echo=Tag(8),
)  # fmt: skip
ACCENT_OPTION = Layout(accent=Tag(len(ACCENTS)), louder=Tag(25), size=Tag(4), echo=Tag(8))
_AT, _GAP_AT, _LENGTH_AT, _ACCENT_AT = (
    SITUATION.at,
    GAP_OPTION.at,
    LENGTH_OPTION.at,
    ACCENT_OPTION.at,
)
_EDGES, _GAP_EDGES = SITUATION.edges, GAP_OPTION.edges
_LENGTH_EDGES, _ACCENT_EDGES = LENGTH_OPTION.edges, ACCENT_OPTION.edges

_RECALLED = 128  # notes
_SPAN = int(GAPS.max()) + 1
_OPTIONS = GAPS.shape[1]
# The option for each gap, by place in the beat. A gap that is none goes to a row after them.
_OPTION_OF = np.full((BEAT, _SPAN), _OPTIONS, np.uint8)
np.put_along_axis(_OPTION_OF, GAPS, np.arange(_OPTIONS, dtype=np.uint8), 1)
_WEIGHTS = (1 / (1 + np.arange(_RECALLED + 1) / 16)).astype(np.float32)
_LOG_GAPS = np.log2(GAPS)


@jitable
def _cast_votes(table: Ints, n: int, known: int, tracks: Ints, votes: Floats, tags: Ints) -> None:
    """Phrase memory: each earlier note votes for the gap that followed it.

    Its vote counts in further channels, and for more, as its place in the beat or bar, the gaps
    before it, the intervals before it or its pitch match this note's. `tags` get the best matches.
    """
    look_back(table, n, known, tracks)
    runs = tracks[matching.COUNTS :]
    match(tracks[matching.GAPS], known, 8, 0, 1, runs[0])
    match(tracks[matching.MOVES], known, 8, 0, 1, runs[1])
    for option in range(_OPTIONS):
        tags[option, _GAP_AT.match] = tags[option, _GAP_AT.bar_match] = 0
    bar, option_of, ago = table[n, col.BAR_LENGTH], _OPTION_OF[table[n, col.IN_BAR] % BEAT], 0
    for k in range(1, known + 1):
        gap, gaps, steps, weight = tracks[matching.GAPS, k - 1], runs[0, k], runs[1, k], _WEIGHTS[k]
        ago += gap
        if ago < 4 * bar:
            for channel in range(_ECHOES):
                if 0 < (bar << channel) - ago < _SPAN:
                    votes[option_of[(bar << channel) - ago], channel] = 1
        if not 0 < gap < _SPAN:
            continue
        own, option = votes[option_of[gap]], min(option_of[gap], _OPTIONS - 1)
        after_gaps, in_beat = weight * np.float32(gaps * gaps), ago % BEAT == 0
        same_pitch = tracks[matching.PITCHES, k] == tracks[matching.PITCHES, 0]
        own[CHANNEL.played] += weight
        own[CHANNEL.in_beat] += weight * in_beat
        own[CHANNEL.in_beat_after_gaps] += after_gaps * in_beat
        own[CHANNEL.in_bar] += weight * np.float32((1 + gaps) * (ago % bar == 0))
        own[CHANNEL.after_gaps] += after_gaps
        own[CHANNEL.after_moves] += weight * np.float32(steps * steps)
        own[CHANNEL.after_pitches] += weight * np.float32(same_pitch * (1 + steps * gaps))
        if option == option_of[gap]:
            longest = min(gaps, 5) * 4 + min(steps, 3)
            tags[option, _GAP_AT.match] = max(tags[option, _GAP_AT.match], longest)
            if ago <= 4 * bar and ago % bar == 0:
                alike = 1 + min(gaps, 4) * 3 + same_pitch * (1 + (steps > 0))
                tags[option, _GAP_AT.bar_match] = max(tags[option, _GAP_AT.bar_match], alike)


@jitable
def _situation(table: Ints, n: int, first: int, column: int, tags: Ints, marks: Floats) -> None:
    now, known = table[n], n - first
    previous = table[max(n - 1, first)]
    pitch, tempo = now[col.PITCH], now[col.TEMPO]
    phrase = 0
    while phrase < min(known, 64) and gap_before(table, n - phrase) < 18:
        phrase += 1
    recent, centre = 0, 0.0
    while recent < min(known, 128) and now[col.TIME] - table[n - recent - 1, col.TIME] <= 32 * BEAT:
        recent += 1
        centre += table[n - recent, col.PITCH] - pitch
    breath = 0
    while breath < min(known, 128) and gap_before(table, n - breath) < 24:
        breath += 1
    gap = now[col.GAP] if column != col.GAP else 0
    soon = 0 <= now[col.TO_CHANGE] <= BEAT

    at, pace, in_bar, bar = _AT, now[col.PACE], now[col.IN_BAR], now[col.BAR_LENGTH]
    for k in range(5):
        before = gap_before(table, n - k) if known > k else 0
        tags[at.gaps + k] = before if before <= 12 else 6 + doublings(before, 1.9)
    for k in range(3):
        tags[at.intervals + k] = 8 + (step_to(table, n - k) if known > k else 0)
    tags[at.last_length] = previous[col.LENGTH] + 1 if known else 0
    tags[at.last_loudness] = (previous[col.LOUDNESS] + 13) // 2 if known else 6
    tags[at.earlier_length] = table[n - 2, col.LENGTH] + 1 if known > 1 else 0
    tags[at.earlier_loudness] = (table[n - 2, col.LOUDNESS] + 13) // 2 if known > 1 else 6
    tags[at.in_beat], tags[at.in_bar] = in_bar % BEAT, in_bar // 6
    tags[at.to_bar_line] = (bar - in_bar - 1) // 6
    tags[at.in_four_bars] = now[col.IN_FORM] * 2 // bar % 8
    left = (now[col.FORM_LENGTH] - now[col.IN_FORM]) // bar
    tags[at.bars_left] = left + 1 if now[col.FORM_LENGTH] else 0
    tags[at.chord_degree] = now[col.QUALITY] * 13 + degree(pitch, now[col.ROOT])
    tags[at.key_degree] = key_degree(pitch, now[col.KEY])
    tags[at.fit] = fit(table, n, pitch) * 4 + 2 * soon + holds(now[col.NEXT_TONES], pitch)
    tags[at.last_fit] = holds(previous[col.TONES], previous[col.PITCH])
    tags[at.to_change] = doublings(now[col.TO_CHANGE] / 3, 2.0) + (now[col.TO_CHANGE] >= 0)
    tags[at.from_middle] = int(17 - centre / (recent + 1)) // 2
    tags[at.in_phrase], tags[at.in_solo] = doublings(phrase, 2.5), doublings(known, 1.0)
    so_far = now[col.TIME] - table[n - phrase, col.TIME]
    tags[at.phrase_seconds] = doublings(so_far * 20 / tempo, 2.5)
    tags[at.since_breath] = doublings((now[col.TIME] - table[n - breath, col.TIME]) / 6, 2.0)
    tags[at.notes_lately] = doublings(recent, 3.0) - 8 if known > recent else 0
    tags[at.tempo], tags[at.pace] = tempo // 25, doublings(pace / 30, 5.0)
    tags[at.era], tags[at.performer] = now[col.ERA], now[col.PERFORMER]
    tags[at.gap] = gap if gap <= 12 else 6 + doublings(gap, 1.9)
    tags[at.gap_seconds] = doublings(gap * 100 / tempo, 3.0)
    tags[at.gap_end] = (in_bar + gap) % BEAT + 1 if gap else 0
    tags[at.length] = now[col.LENGTH] + 1 if column == col.LOUDNESS else 0
    to_rows(tags, _EDGES)
    marks[at.log_tempo] = np.log(tempo / 170)
    marks[at.log_pace] = 2 * np.log(pace / 140) if pace else 0
    marks[at.over_pace] = np.log((recent + 4) / (0.32 * pace + 4)) if pace and known > recent else 0


@kernel
def encode_rhythm(
    column: int,
    table: Ints,
    rows: Ints,
    tags: Ints,
    marks: Floats,
    option_tags: Ints,
    option_marks: Floats,
) -> None:
    """Describe the choice of GAP, LENGTH or LOUDNESS, which are made in that order."""
    for i in range(len(rows)):
        n = wide(rows[i])
        first = max(table[n, col.FIRST], n - _RECALLED)
        model, alike, _ = describe_phrase(table, n, first, n, tags[i], marks[i])
        _situation(table, n, first, column, tags[i], marks[i])
        if column == col.GAP:
            votes = np.zeros((_OPTIONS + 2, WIDTH), np.float32)
            _cast_votes(table, n, n - first, np.empty(TRACKS, np.int32), votes, option_tags[i])
            to_shares(votes)
            _gap_options(table, n, model, alike, votes, option_tags[i], option_marks[i])
        else:
            _touch_options(table, n, first, column, option_tags[i])


@jitable
def _gap_options(
    table: Ints, n: int, model: int, alike: int, votes: Floats, all_tags: Ints, marks: Floats
) -> None:
    now, start, at = table[n], table[n, col.IN_BAR] % BEAT, _GAP_AT
    planned, ending = now[col.RATE] > 0, stage(table, n)
    like_gap = gap_before(table, model + 1) if model >= 0 else 0
    like_state = 1 + 2 * (alike + 5 * (alike > 0 and planned and now[col.TRAITS] > 0))
    log_rest = np.log2(max(now[col.REST], 1) / 1)
    log_rate = np.log2(max(now[col.RATE], 1) / (100 * BEAT))
    log_stride, log_hold = np.log2(max(now[col.STRIDE], 1) / 4), np.log2(max(now[col.HOLD], 1) / 1)
    echo, next_start = echo_state(table, n), now[col.END] + now[col.REST] - now[col.TIME]
    for option in range(_OPTIONS):
        gap, log_gap, tags = GAPS[start, option], _LOG_GAPS[start, option], all_tags[option]
        past_change = min(max((gap - now[col.TO_CHANGE]) // 6 + 4, 1), 7)
        past_end = clamped((now[col.TIME] + gap - now[col.END] + 2) >> 2, 4)
        tags[at.gap], tags[at.end] = option, (start + gap) % BEAT
        tags[at.start_and_gap] = start * 13 + min(gap, 13) - 1
        tags[at.end_in_bar] = (now[col.IN_BAR] + gap) % now[col.BAR_LENGTH] // 3
        tags[at.seconds] = doublings(gap * 100 / now[col.TEMPO], 3.0)
        tags[at.past_change] = past_change if now[col.TO_CHANGE] >= 0 else 0
        tags[at.like_last] = (model >= 0) * (like_state + ((gap - like_gap) ** 2 <= 4))
        tags[at.past_end] = planned * (1 + ending * 9 + past_end)
        tags[at.rest] = planned * (ending * 9 + against(log_gap, log_rest, 4.0, 4))
        tags[at.next_start] = planned * (
            1 + (ending > 2) * 13 + clamped((gap - next_start + 1) // 3, 6)
        )
        tags[at.echo] = echo * 7 + echo_gap(table, n, gap) if echo else 0
        tags[at.echo_place] = 1 + (echo - 1) // 3 * 8 + echo_place(table, n, gap) if echo else 0
        tags[at.stride] = planned * (now[col.STRIDE] > 0) * against(log_gap, log_stride, 4.0, 6)
        tags[at.hold] = planned * (now[col.HOLD] > 0) * against(log_gap, log_hold, 2.0, 4)
        tags[at.rate] = planned * max(int(3 * (log_gap + log_rate) + 6), 1)
        to_rows(tags, _GAP_EDGES)
        for channel in range(CHANNELS):
            share = votes[option, channel]
            marks[option, channel] = share if channel >= _ECHOES else share > 0


@jitable
def _touch_options(table: Ints, n: int, first: int, column: int, all_tags: Ints) -> None:
    now, loudness_before = table[n], table[n - 1, col.LOUDNESS] if n > first else 0
    echoes, holds_one = echo_state(table, n) > 0, now[col.RATE] > 0 and now[col.HOLD] > 0
    source, log_hold = table[n - echoes * now[col.SOURCE]], np.log2(max(now[col.HOLD], 1) / 1)
    for option in range(len(all_tags)):
        tags = all_tags[option]
        if column == col.LENGTH:
            length, to_change = LENGTHS[option] * now[col.GAP], now[col.TO_CHANGE]
            tags[_LENGTH_AT.length] = option
            tags[_LENGTH_AT.seconds] = doublings(length * 200 / now[col.TEMPO], 3.0)
            tags[_LENGTH_AT.past_change] = 1 + (length > to_change) if to_change >= 0 else 0
            silence = now[col.GAP] * (1 - LENGTHS[option])
            heard = (silence >= 3) + (silence >= 6) + (silence >= 9) + (silence >= BEAT)
            tags[_LENGTH_AT.silence] = (now[col.RATE] > 0) * (1 + stage(table, n)) * 5 + heard
            tags[_LENGTH_AT.hold] = holds_one * against(np.log2(length + 0.1), log_hold, 3.0, 5)
            tags[_LENGTH_AT.echo] = echoes * (1 + clamped(option - source[col.LENGTH], 3))
            to_rows(tags, _LENGTH_EDGES)
        else:
            tags[_ACCENT_AT.accent], tags[_ACCENT_AT.size] = option, abs(ACCENTS[option]) // 4
            tags[_ACCENT_AT.louder] = ACCENTS[option] - loudness_before + 12
            over_source = (ACCENTS[option] - source[col.LOUDNESS]) // 2
            tags[_ACCENT_AT.echo] = echoes * (1 + clamped(over_source, 3))
            to_rows(tags, _ACCENT_EDGES)
