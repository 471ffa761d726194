"""Finding where a solo takes up its own earlier passages: riffs, sequences and returning licks."""

from itertools import pairwise

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, PITCH, RECALLED, TIME
from chime_osc.networks.extended.features.phrase_inputs import opens
from chime_osc.networks.extended.features.sketch_inputs import MOVES, PITCHES, SHAPE
from chime_osc.networks.kernel import Floats, Ints, kernel

# Log odds that an echo does this, where a free line does not
_SAME_MOVE, _NEAR_MOVE, _OTHER_MOVE = -0.9, 0.2, -1.8  # the first, plus how rare the move is
_SAME_GAP, _OTHER_GAP = -0.35, -1.4
_BEGINS, _SAME_PITCH, _SAME_BEAT, _BOTH_OPEN = -4.5, 1.0, 0.8, 1.5
_EXACT_MOVES = 4  # in a row, for part of an echo to keep more than the shape


def label_echoes(table: Ints) -> None:
    """Fill LAG, LIKENESS and SOURCE for one solo."""
    pitches, times = table[:, PITCH], table[:, TIME]
    moves, gaps = (np.diff(each, prepend=each[0]) for each in (pitches, times))
    # Running eighths are no sign of an echo, so a gap is rare only if it differs from the last.
    rarities = np.stack([_rarity(moves), _rarity(gaps) * (gaps != np.roll(gaps, 1)) + 0.4])
    backs = _likeliest_sources(table, rarities.astype(np.float32))
    edges = np.flatnonzero(np.diff(backs, prepend=0, append=0)).tolist()
    for start, end in pairwise(edges):
        if back := backs[start]:
            lag = times[start - 1] - times[start - 1 - back]
            table[start - 1 : end, col.LAG : col.SOURCE + 1] = lag, SHAPE, back
            exact = moves[start:end] == moves[start - back : end - back]
            runs = start + np.flatnonzero(np.diff(exact, prepend=False, append=False))
            for first, last in runs.reshape(-1, 2).tolist():
                if last - first >= min(_EXACT_MOVES, end - start):
                    in_key = pitches[first] == pitches[first - back]
                    table[first - int(in_key) : last, col.LIKENESS] = PITCHES if in_key else MOVES


def _rarity(values: Ints) -> Floats:
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray(np.minimum(np.log((len(values) + 10) / (counts[which] + 1)), 3))


@kernel
def _likeliest_sources(table: Ints, rarities: Floats) -> Ints:
    """By Viterbi's algorithm: how many rows back is the move that each move takes up, or 0."""
    scores = np.full(RECALLED, -np.inf)  # of the best account in which the last move is an echo
    began = np.zeros(RECALLED, np.int32)
    ends = np.zeros((len(table), 2), np.int32)  # the echo, if any, that the best account ends in
    best = 0.0
    for n in range(2, len(table)):
        now, last, before = table[n], table[n - 1], best
        move, gap, opening = now[PITCH] - last[PITCH], now[TIME] - last[TIME], opens(table, n - 1)
        for back in range(1, min(n - 1, RECALLED)):
            then, earlier = table[n - back], table[n - back - 1]
            theirs, ago = then[PITCH] - earlier[PITCH], last[TIME] - earlier[TIME]
            fresh = before + _BEGINS - np.log(back) + _SAME_PITCH * (last[PITCH] == earlier[PITCH])
            fresh += _SAME_BEAT * ((ago % BEAT == 0) + (ago % now[col.BAR_LENGTH] == 0))
            fresh += _BOTH_OPEN * (opening and opens(table, n - back - 1))
            if fresh > scores[back]:
                scores[back], began[back] = fresh, n
            near = abs(move - theirs) <= 1 + abs(move) // 4 and move * theirs > 0
            score = _NEAR_MOVE if near else _OTHER_MOVE
            scores[back] += _SAME_MOVE + rarities[0, n] if move == theirs else score
            in_time = abs(gap - then[TIME] + earlier[TIME]) <= 1 + gap // 8
            scores[back] += _SAME_GAP + rarities[1, n] if in_time else _OTHER_GAP
            if scores[back] > best:
                best, ends[n, 0], ends[n, 1] = scores[back], back, began[back]
    backs, n = np.zeros(len(table), np.int32), len(table) - 1
    while n > 0:
        first = ends[n, 1] if ends[n, 0] else n
        for row in range(first, n + 1):
            backs[row] = ends[n, 0]
        n = first - 1
    return backs
