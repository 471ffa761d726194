"""What the recurrent network sees at each note: the last one, the place and the harmony.

It is told no more, so that it goes wrong in other ways than the pitch head.
"""

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, MIDDLE, PITCH, QUALITIES
from chime_osc.networks.extended.features.one_hot import (
    Layout,
    Tag,
    clamped,
    degree,
    doublings,
    gap_before,
    key_degree,
    step_to,
    to_rows,
)
from chime_osc.networks.extended.features.phrase_memory import OPTIONS, REACH
from chime_osc.networks.kernel import Ints, jitable

SITUATION = Layout(
    interval=Tag(29), height=Tag(54), pitch_class=Tag(12), degree=Tag(13), quality=Tag(QUALITIES),
    chord_degree=Tag(QUALITIES * 13), next_degree=Tag(13), next_quality=Tag(QUALITIES),
    to_change=Tag(14), key_degree=Tag(26), gap=Tag(21), in_beat=Tag(BEAT), in_bar=Tag(12),
    length=Tag(8), loudness=Tag(9), tempo=Tag(7),
)  # fmt: skip
OPTION = Layout(interval=Tag(OPTIONS), height=Tag(54), degree=Tag(13), key_degree=Tag(26))
_AT, _EDGES, _OPTION_AT, _OPTION_EDGES = SITUATION.at, SITUATION.edges, OPTION.at, OPTION.edges


@jitable
def encode_line(table: Ints, n: int, tags: Ints, option_tags: Ints) -> None:
    now, known, at = table[n], n - table[n, col.FIRST], _AT
    previous, root, key = table[n - min(known, 1)], now[col.ROOT], now[col.KEY]
    last, gap = (previous[PITCH], gap_before(table, n)) if known else (MIDDLE, 0)
    tags[at.interval] = clamped(step_to(table, n - 1) if known > 1 else 0, 14)
    tags[at.height], tags[at.pitch_class] = last - 40, last % 12
    tags[at.degree], tags[at.quality] = degree(last, root), now[col.QUALITY]
    tags[at.chord_degree] = now[col.QUALITY] * 13 + degree(last, root)
    tags[at.next_degree] = degree(last, now[col.NEXT_ROOT])
    tags[at.next_quality], tags[at.to_change] = now[col.NEXT_QUALITY], now[col.TO_CHANGE] // 4 + 1
    tags[at.key_degree] = key_degree(last, key)
    tags[at.gap] = gap if gap <= 12 else 6 + doublings(gap, 1.9)
    tags[at.in_beat], tags[at.in_bar] = now[col.IN_BAR] % BEAT, now[col.IN_BAR] // 6
    tags[at.length] = previous[col.LENGTH] // 2 if known else 0
    tags[at.loudness] = previous[col.LOUDNESS] // 3 + 4 if known else 4
    tags[at.tempo] = now[col.TEMPO] // 60
    to_rows(tags, _EDGES)
    for option in range(OPTIONS):
        own, pitch = option_tags[option], last + option - REACH
        own[_OPTION_AT.interval], own[_OPTION_AT.height] = option, pitch - 40
        own[_OPTION_AT.degree] = degree(pitch, root)
        own[_OPTION_AT.key_degree] = key_degree(pitch, key)
        to_rows(own, _OPTION_EDGES)
