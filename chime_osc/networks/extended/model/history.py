"""The notes of a performance, the machine's and the human's, as the network remembers them."""

import numpy as np

from chime_osc.networks.extended.features.idiom import mark_licks
from chime_osc.networks.extended.features.note_table import (
    COLUMNS,
    FIRST,
    MEMORY,
    PITCH,
    transpose_harmony,
)
from chime_osc.networks.extended.features.one_hot import Inputs
from chime_osc.networks.extended.features.phrase_memory import OPTIONS
from chime_osc.networks.extended.model.heads import HEADS, Head
from chime_osc.networks.extended.model.network import Network
from chime_osc.networks.extended.model.recurrent import UNITS, recur
from chime_osc.networks.kernel import Floats, Ints

_SPARE = 256  # rows, so that forgetting is done seldom and in one move
_PENDING = 12  # more notes than three sixteenths can hold


class History:
    """The first `count` rows of `table` are remembered. Notes are drafted in the rows after."""

    def __init__(self, network: Network) -> None:
        self.table = np.zeros((MEMORY + _SPARE + _PENDING, COLUMNS), np.int32)
        self.states = np.zeros((len(self.table), UNITS), np.float32)  # the recurrent network's
        self.count, self._recurrent = 0, (network.recurrent, network.blend[0])
        self._weights, self._licks = network.weights, network.licks
        self._inputs = {head: head.inputs(1) for head in HEADS}
        self._rows = np.zeros(1, np.int32)

    def scores(self, head: Head, row: int, recall: int = MEMORY) -> tuple[Floats, Inputs]:
        """The scores of a note's options with `recall` notes in mind, and their inputs."""
        inputs = self._inputs[head]
        self._rows[0], self.table[row, FIRST] = row, max(row - recall, 0)
        mark_licks(self._licks, self.table, row, row + 1)
        head.encode(self.table, self._rows, inputs)
        return head.scores(self._weights[head], inputs)[0], inputs

    def go_over(self, start: int) -> None:
        """Bring the recurrent network's states up to date, from a row that was added."""
        self.table[start : self.count, FIRST] = 0
        unused = np.zeros((self.count - start, OPTIONS), np.float32)
        recur(*self._recurrent, self.table, self.states, start, unused)

    def transpose(self, semitones: int) -> None:
        """Move all that was played. Notes that would drift far off come back an octave."""
        rows = self.table[: self.count]
        transpose_harmony(rows, semitones)
        pitches = rows[:, PITCH] + semitones
        rows[:, PITCH] = pitches + 12 * (pitches < 36) - 12 * (pitches > 96)

    def keep(self, drafted: int) -> None:
        """Remember the notes that were drafted."""
        self.count += drafted
        if self.count >= MEMORY + _SPARE:
            for rows in (self.table, self.states):
                kept = rows[self.count - MEMORY :]  # with any further drafts
                rows[: len(kept)] = kept
            self.count = MEMORY

    def add(self, note: Ints, before: int = 0) -> int:
        """Remember a note, ahead of the last `before` of them. Returns its row."""
        before = min(before, self.count, MEMORY // 2)
        row = self.count - before
        self.table[row + 1 : self.count + 1] = self.table[row : self.count]
        self.table[row] = note
        self.keep(1)
        return self.count - 1 - before
