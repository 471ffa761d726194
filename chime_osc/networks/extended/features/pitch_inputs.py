"""What the network sees when it chooses a pitch. The options are intervals from the last note."""

import numpy as np

from chime_osc.networks.extended.features import idiom, phrase_inputs
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features import phrase_memory as memory
from chime_osc.networks.extended.features.matching import TRACKS
from chime_osc.networks.extended.features.note_table import BEAT, MIDDLE, PITCH, PLANS, QUALITIES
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
    step_to,
    to_rows,
)
from chime_osc.networks.extended.features.phrase_inputs import STAGES, describe_phrase, stage
from chime_osc.networks.extended.features.phrase_memory import CHANNEL, OPTIONS, REACH, RECORD
from chime_osc.networks.extended.features.sketch_inputs import ECHO_STATES, echo_pitch, echo_state
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel, wide

INTERVALS = np.arange(-REACH, REACH + 1)
_PASSAGES = 9  # see `_passage`
ARRIVALS = 16  # see `_arrival`
_STRENGTHS = 8  # of a lick's hint

SITUATION = Layout(
    **phrase_inputs.INPUTS,
    # The line so far
    intervals=Tag(26, range(6)), degrees=Tag(13, range(3)), gaps=Tag(16, range(4)),
    two_moves=Tag(11 * 11), move_to_degree=Tag(11 * 13),
    # The harmony
    chord_degree=Tag(QUALITIES * 13), quality=Tag(QUALITIES), next_quality=Tag(QUALITIES),
    next_root=Tag(13), next_degree=Tag(13), last_root=Tag(13), key_degree=Tag(26),
    root_in_key=Tag(26), to_change=Tag(12), passage=Tag(_PASSAGES * QUALITIES),
    # The place in the beat, the bar, the form, the phrase and the solo
    in_beat=Tag(BEAT), in_bar=Tag(12), in_four_bars=Tag(4), in_phrase=Tag(11), in_solo=Tag(10),
    # The register
    height=Tag(14), pitch_class=Tag(12), from_middle=Tag(17), under_top=Tag(8), over_bottom=Tag(8),
    # The tempo, how the last note was played, and the plan
    tempo=Tag(8), gap_seconds=Tag(14), length=Tag(16), loudness=Tag(8), louder=Tag(9), fit=Tag(3),
    era=Tag(PLANS), performer=Tag(PLANS),
    chord=Mark(range(12)), trace=Mark(range(12)), votes=Mark(CHANNEL._fields),
)  # fmt: skip
OPTION = Layout(
    interval=Tag(OPTIONS), degree=Tag(13), chord_degree=Tag(QUALITIES * 13), key_degree=Tag(26),
    next_degree=Tag(13), fit=Tag(16), height=Tag(54), from_middle=Tag(21), past_range=Tag(36),
    from_second_last=Tag(27), last_use=Tag(13), matches=Tag(45, ("pitch", "move")),
    two_moves=Tag(11 * 17), three_moves=Tag(11 * 11 * 13),
    passage=Tag(_PASSAGES * 13 * 7), lick=Tag(1 + 3 * _STRENGTHS), chord_lick=Tag(1 + _STRENGTHS),
    sweep=Tag(13 * 7), bar_pitch=Tag(16), bar_move=Tag(16), like_last=Tag(1 + 11 * 4),
    top=Tag(1 + 2 * 10), bottom=Tag(1 + 2 * 10), landing=Tag(1 + STAGES * 9),
    echo=Tag(ECHO_STATES * 14), aim=Tag(1 + 17), stock=Tag(1 + 2 * 8),
    arrival=Tag(1 + (_PASSAGES - 1) * ARRIVALS), from_third_last=Tag(19),
    votes=Mark(CHANNEL._fields),
)  # fmt: skip
_AT, _EDGES, _OPTION_AT, _OPTION_EDGES = SITUATION.at, SITUATION.edges, OPTION.at, OPTION.edges
_REGISTER_NOTES = 200


@kernel
def encode_pitch(
    table: Ints, rows: Ints, tags: Ints, marks: Floats, option_tags: Ints, option_marks: Floats
) -> None:
    """Describe the choice of pitch at each of `rows`. Of that note, only its place is read."""
    tracks = np.empty(TRACKS, np.int32)
    for i in range(len(rows)):
        n = wide(rows[i])
        first = max(table[n, col.FIRST], n - col.MEMORY)
        last = wide(table[n - 1, PITCH]) if n > first else MIDDLE
        total, count, lowest, highest = 2 * MIDDLE, 2, last, last
        for j in range(max(first, n - _REGISTER_NOTES), n):
            total, count = total + table[j, PITCH], count + 1
            lowest, highest = min(lowest, table[j, PITCH]), max(highest, table[j, PITCH])
        register = last, int(total / count + 0.5), lowest, highest

        votes = np.zeros((memory.ROWS, WIDTH), np.float32)
        records = np.zeros((OPTIONS, memory.RECORDS), np.int32)
        memory.cast_votes(table, n, n - first, last, tracks, votes, records)
        phrase = describe_phrase(table, n, first, n - 1, tags[i], marks[i])
        _situation(table, n, n - first, register, tags[i])
        _options(table, n, n - first, register, phrase, records, option_tags[i])
        for k in range(12):
            marks[i, _AT.chord + k] = holds(table[n, col.TONES], last + k)
            marks[i, _AT.trace + k] = 0.5 * votes[OPTIONS + (last + k) % 12, CHANNEL.trace]
        memory.share_votes(votes, last, option_marks[i])
        for channel in range(WIDTH):
            marks[i, _AT.votes + channel] = 0.3 * np.log(votes[-1, channel])


@jitable
def _passage(table: Ints, n: int, known: int) -> int:
    """1 to 4 where the line has just run through a chord change, 5 to 8 just before one, else 0.

    The kinds of change: any other; up a fourth into a dominant, from one, or from one to another.
    """
    now, previous = table[n], table[n - min(known, 1)]
    old, root, quality, base = previous, now[col.ROOT], now[col.QUALITY], 1
    same = old[col.ROOT] == root and old[col.QUALITY] == quality
    if same or now[col.TIME] - previous[col.TIME] > BEAT:
        if not 0 <= now[col.TO_CHANGE] <= 8:
            return 0
        old, root, quality, base = now, now[col.NEXT_ROOT], now[col.NEXT_QUALITY], 5
    leaves = col.ALTERED <= old[col.QUALITY] <= col.DOMINANT
    reaches = col.ALTERED <= quality <= col.DOMINANT
    return int(base + ((root - old[col.ROOT]) % 12 == 5) * (reaches + 2 * leaves))


@jitable
def _arrival(now: Ints, passage: int, pitch: int, interval: int) -> int:
    """After a change: which chord tone the pitch is, and how it is reached. Before one: which of
    the next chord's tones are a semitone or a tone away.
    """
    if passage > 4:
        tones, above = now[col.NEXT_TONES], (pitch - now[col.NEXT_ROOT]) % 12
        near = holds(tones, pitch - 1) + 2 * holds(tones, pitch + 1)
        kind = near + 4 * holds(tones, pitch) + 8 * (above == 5)
    else:
        above = (pitch - now[col.ROOT]) % 12
        tone = holds(now[col.TONES], pitch) * (1 + (3 <= above <= 4) + 2 * (above > 8))
        kind = 4 * tone + (abs(interval) <= 2) * (interval != 0) * (
            1 + (interval < 0) + (interval == -1)
        )
    return int(1 + ARRIVALS * (passage - 1) + kind)


@jitable
def _turn(table: Ints, n: int, known: int, back: int) -> int:
    """The interval that led to an earlier note, from 0 to 10."""
    return clamped(step_to(table, n - back), 5) if known > back else 5


@jitable
def _situation(table: Ints, n: int, known: int, register: tuple[int, ...], tags: Ints) -> None:
    last, middle, lowest, highest = register
    now, previous = table[n], table[n - min(known, 1)]
    root, quality, key = now[col.ROOT], now[col.QUALITY], now[col.KEY]
    next_root, to_change = now[col.NEXT_ROOT], now[col.TO_CHANGE]
    changed = previous[col.ROOT] != root or previous[col.QUALITY] != quality
    gap = gap_before(table, n) if known else 8 * BEAT
    louder = previous[col.LOUDNESS] - table[n - 2, col.LOUDNESS] if known > 1 else 0
    turn, phrase = _turn(table, n, known, 1), 0
    while phrase < min(known, 32) and gap_before(table, n - phrase) <= BEAT:
        phrase += 1

    at = _AT
    for k in range(6):
        tags[at.intervals + k] = 1 + clamped(step_to(table, n - k - 1), 12) if known > k + 1 else 0
    for k in range(3):
        tags[at.degrees + k] = degree(table[n - k - 1, PITCH], root) if known > k else 0
    for k in range(4):
        tags[at.gaps + k] = 1 + doublings(gap_before(table, n - k) - 1, 2.5) if known > k else 0
    tags[at.two_moves] = turn * 11 + _turn(table, n, known, 2)
    tags[at.move_to_degree] = turn * 13 + degree(last, root)
    tags[at.chord_degree] = quality * 13 + degree(last, root)
    tags[at.quality], tags[at.next_quality] = quality, now[col.NEXT_QUALITY]
    tags[at.next_root] = degree(next_root, root) if next_root >= 0 else 0
    tags[at.next_degree] = degree(last, next_root)
    tags[at.last_root] = degree(previous[col.ROOT], root) if changed else 0
    tags[at.key_degree] = key_degree(last, key)
    tags[at.root_in_key] = key_degree(root, key) if root >= 0 else 0
    tags[at.to_change] = 1 + doublings(to_change / 3, 2.0) if to_change >= 0 else 0
    tags[at.passage] = _passage(table, n, known) * QUALITIES + quality
    tags[at.in_beat], tags[at.in_bar] = now[col.IN_BAR] % BEAT, now[col.IN_BAR] // 6
    tags[at.in_four_bars] = now[col.IN_FORM] // now[col.BAR_LENGTH] % 4
    tags[at.in_phrase], tags[at.in_solo] = doublings(phrase, 2.0), doublings(known, 1.0)
    tags[at.height], tags[at.pitch_class] = (last - 46) // 3, last % 12
    tags[at.from_middle] = (last - middle + 17) // 2
    tags[at.under_top] = doublings(highest - last, 1.5)
    tags[at.over_bottom] = doublings(last - lowest, 1.5)
    tags[at.tempo] = now[col.TEMPO] // 40
    tags[at.gap_seconds] = doublings(gap * 100 / now[col.TEMPO], 2.0)
    tags[at.length] = previous[col.LENGTH] if known else 0
    tags[at.loudness] = (previous[col.LOUDNESS] + 12) // 3 if known else 4
    tags[at.louder] = (louder + 9) // 2
    tags[at.fit] = fit(table, n - 1, last) % 3 if known else 0
    tags[at.era], tags[at.performer] = now[col.ERA], now[col.PERFORMER]
    to_rows(tags, _EDGES)


@jitable
def _options(
    table: Ints,
    n: int,
    known: int,
    register: tuple[int, ...],
    phrase: tuple[int, int, int],
    records: Ints,
    all_tags: Ints,
) -> None:
    (last, middle, lowest, highest), (model, alike, reached) = register, phrase
    now, earlier_tones = table[n], table[n - min(known, 1), col.TONES]
    second = table[n - 2, PITCH] if known > 1 else last
    third = table[n - 3, PITCH] if known > 2 else last
    turn, turn_before = _turn(table, n, known, 1), _turn(table, n, known, 2)
    passage, planned, ending = _passage(table, n, known), now[col.RATE] > 0, stage(table, n)
    like = table[model, PITCH]
    like_move = like - (table[model - 1, PITCH] if alike != 1 else last)
    like_state = 1 + 4 * (alike + 5 * (alike > 0 and planned and now[col.TRAITS] > 0))
    sweep = 0  # moves in a row, one way and without a break
    while sweep < min(known - 1, 6) and gap_before(table, n - sweep) <= BEAT:
        if step_to(table, n - sweep - 1) * (turn - 5) <= 0:
            break
        sweep += 1
    sweep = 6 + sweep if turn > 5 else 6 - sweep
    stock = planned * min(now[col.STOCK], 2)
    at, echo, aims = _OPTION_AT, echo_state(table, n), planned and now[col.AIM] > 0
    for option in range(OPTIONS):
        interval, tags, record = option - REACH, all_tags[option], records[option]
        pitch = last + interval
        in_chord = degree(pitch, now[col.ROOT])
        shared = 2 * holds(now[col.NEXT_TONES], pitch) + holds(earlier_tones, pitch)
        above, below = min(max(pitch - highest + 2, 0), 5), min(max(lowest - pitch + 2, 0), 5)
        tags[at.interval], tags[at.degree] = option, in_chord
        tags[at.chord_degree] = now[col.QUALITY] * 13 + in_chord
        tags[at.key_degree] = key_degree(pitch, now[col.KEY])
        tags[at.next_degree] = degree(pitch, now[col.NEXT_ROOT])
        tags[at.fit] = fit(table, n, pitch) * 4 + shared
        tags[at.height], tags[at.from_middle] = pitch - 40, (pitch - middle + 21) >> 1
        tags[at.past_range] = above * 6 + below
        tags[at.from_second_last] = clamped(pitch - second, 13)
        tags[at.last_use] = record[RECORD.last_use]
        tags[at.matches] = min(record[RECORD.pitch_match], 8) * 5 + record[RECORD.pitch_age] // 3
        tags[at.matches + 1] = min(record[RECORD.move_match], 8) * 5 + record[RECORD.move_age] // 3
        tags[at.two_moves] = turn * 17 + clamped(interval, 8)
        tags[at.three_moves] = (turn_before * 11 + turn) * 13 + clamped(interval, 6)
        tags[at.passage] = (passage * 13 + in_chord) * 7 + clamped(interval, 3)
        tags[at.arrival] = _arrival(now, passage, pitch, interval) if passage else 0
        tags[at.from_third_last] = clamped(pitch - third, 9)
        tags[at.sweep] = sweep * 7 + clamped(interval, 3)
        tags[at.lick] = tags[at.chord_lick] = 0
        tags[at.stock] = stock and 8 * stock - 7
        tags[at.bar_pitch], tags[at.bar_move] = record[RECORD.bar_pitch], record[RECORD.bar_move]
        same_way = ((interval > 0) == (like_move > 0)) & ((interval < 0) == (like_move < 0))
        likeness = max(same_way + (interval == like_move), 3 * (pitch == like))
        tags[at.like_last] = (model >= 0) * (like_state + likeness)
        tags[at.top] = planned * (1 + (reached & 1) * 10 + min(max(pitch - now[col.TOP] + 6, 0), 9))
        under = min(max(now[col.BOTTOM] - pitch + 6, 0), 9)
        tags[at.bottom] = planned * (1 + (reached >> 1) * 10 + under)
        tags[at.landing] = planned * (1 + ending * 9 + clamped(pitch - now[col.LANDING], 4))
        tags[at.echo] = echo * 14 + echo_pitch(table, n, interval) if echo else 0
        tags[at.aim] = aims * (1 + clamped((2 * (pitch - now[col.AIM]) + 1) // 3, 8))
    # A longer context's hint takes the place of a shorter one's.
    for context in range(idiom.CONTEXTS):
        column, total = wide(now[col.LICKS + context]), 0
        for place in range(idiom.HINTS):
            total += idiom.hint(column, place)[1]
        for place in range(idiom.HINTS):
            move, solos = idiom.hint(column, place)
            if solos:
                strength = 2 * ((solos > 2) + (solos > 4) + (solos > 11)) + (3 * solos > 2 * total)
                slot = at.lick if context else at.chord_lick
                all_tags[REACH + move, slot] = 1 + max(context - 1, 0) * _STRENGTHS + strength
                if stock:
                    all_tags[REACH + move, at.stock] = (
                        8 * stock - 7 + max(2 * context + (solos > 2), 1)
                    )
    for option in range(OPTIONS):
        to_rows(all_tags[option], _OPTION_EDGES)
