"""The extended network as a player: it plays a solo, listens and learns."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from chime_osc.chance import Chance
from chime_osc.music.pitch import fold
from chime_osc.music.scales import Key
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT, Note
from chime_osc.networks.base import Choice, Moment, NetworkControls
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, Level, length_of, note_row, ticks
from chime_osc.networks.extended.features.phrase_memory import REACH
from chime_osc.networks.extended.features.rhythm_inputs import GAPS
from chime_osc.networks.extended.learning.repertoire import Repertoire
from chime_osc.networks.extended.learning.taste import Taste
from chime_osc.networks.extended.learning.vocabulary import Vocabulary
from chime_osc.networks.extended.model.heads import GAP, PITCH
from chime_osc.networks.extended.model.history import History
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering import conversation, harmony
from chime_osc.networks.extended.steering.call import PAUSE, Call, Heard
from chime_osc.networks.extended.steering.conversation import Bounds, Sources
from chime_osc.networks.extended.steering.planning import Planner
from chime_osc.networks.extended.steering.sampling import (
    PhraseState,
    Played,
    Sampler,
    seed_of,
    spacing_of,
)
from chime_osc.networks.extended.steering.targets import Phrase, Register, Targets, targets_for
from chime_osc.networks.extended.steering.turn import EIGHTH, Turn
from chime_osc.networks.kernel import Ints
from chime_osc.networks.model import Model

_STEP = BEAT // STEPS_PER_BEAT
_Step = tuple[PhraseState | None, list[Played]]  # the notes of a sixteenth, and the state after


def create(model: Model) -> "Soloist":
    return Soloist(model)


class Soloist:
    """See `Improviser` for what each method promises."""

    def __init__(self, model: Model) -> None:
        self._network = network_of(model)
        self._model = model = self._network.model
        self._home = self._network.styles[None].centre
        self._history = History(self._network)
        self._turns, self._rhythms = Vocabulary(PITCH, model), Vocabulary(GAP, model)
        self._taste, self._planner = Taste(model), Planner(self._network.outlines)
        self._repertoire = Repertoire(model)
        vocabularies = self._turns.biases, self._rhythms.biases
        self._sampler = Sampler(self._network, self._history, vocabularies)
        self.restart()

    def restart(self) -> None:
        self._history.count, self.energy = 0, 0.5
        self._state: PhraseState | None = None
        self._key: Key | None = None  # the chart's, which the history is in
        self._place: Place | None = None  # of the proposal
        self._phrase: Phrase | None = None  # the latest, which outlasts a turn
        self._proposal: _Step = None, []
        self._heard: deque[Heard] = deque(maxlen=k.TURN_NOTES)
        self._heard_end, self._octaves, self._level = 0.0, 0, Level()
        self._call: tuple[tuple[int, float], Call | None] | None = None
        self._foreseen: tuple[PhraseState | None, Moment, _Step] | None = None
        self._refitted: tuple[Place, dict[int, int]] | None = None
        self._targets: tuple[object, Targets] | None = None

    # Playing

    def propose(self, moment: Moment) -> Sequence[Choice]:
        foreseen, self._foreseen, self._refitted = self._foreseen, None, None
        if foreseen and foreseen[0] is self._state and foreseen[1] == moment:
            self._proposal = foreseen[2]
        else:
            self._proposal, self._place = self._step(moment, self._state, 0), moment.place
        played = self._proposal[1]
        return [note.choice for note in played] if played else ()

    def foresee(self, moment: Moment) -> Sequence[Choice]:
        """If nothing happens first, the next proposal is this one, and is not drawn again."""
        state, pending = self._proposal
        step = self._step(moment, state, len(pending))
        self._foreseen = state, moment, step
        return [note.choice for note in step[1]]

    def refit(self, place: Place) -> dict[int, int]:
        moves = {}
        for note in self._proposal[1]:
            pitch = note.choice.note.pitch
            if (fitting := harmony.refitted(pitch, place.chord, note.leeway)) != pitch:
                moves[pitch] = fitting
        self._refitted = place, moves
        return moves

    def commit(self) -> None:
        state, played = self._proposal
        if self._refitted:
            (sudden, moves), self._refitted = self._refitted, None
            for index, note in enumerate(played):
                row, pitch = self._history.count + index, note.choice.note.pitch
                played[index] = self._sampler.amend(row, note, sudden, moves.get(pitch, pitch))
        # Pitches from another key would mislead. The key of live chords is only a guess.
        if (place := self._place) and place.key != self._key and place.form_bars:
            if place.key and self._key:
                self._history.transpose((place.key.tonic - self._key.tonic + 6) % 12 - 6)
            self._key = place.key
        last = self._state
        if state and state is not last and not (last and last.turn.start == state.turn.start):
            self._taste.new_turn()
        self._state, self._proposal = state, (state, [])
        if state and played:
            self._phrase, self.energy = state.phrase, played[-1].energy
            self._history.keep(len(played))
            for note in played:
                self._taste.note(ticks(note.choice.note.onset), note.traits)

    def _step(self, moment: Moment, state: PhraseState | None, pending: int) -> _Step:
        """The notes of a sixteenth, drafted in the history's rows after `pending` others."""
        played: list[Played] = []
        if moment.room <= 0:
            return None, played
        now = ticks(moment.beat)
        state = self._resumed(moment, state, now)
        while state.due < now + _STEP:
            if delay := self._delay(moment, state, now):
                state = state._replace(due=state.due + delay)
                continue
            note, state = self._sample(moment, state, now, pending + len(played))
            played.append(note)
        return state, played

    def _resumed(self, moment: Moment, state: PhraseState | None, now: int) -> PhraseState:
        """The state, begun or mended to suit a floor and a clock that may have changed."""
        left = moment.solo_length - moment.solo_beat
        room = left if 0 < left < moment.room else moment.room
        end = now + ticks(room) if room < math.inf else math.inf
        if state and not moment.entry and state.turn.end == end and state.due >= now:
            return state
        start = state.turn.start if state and not moment.entry else now
        chance = Chance(seed_of(moment), start)
        turn = Turn.of(start, end, chance.one_of(b"landing", k.LANDINGS))
        eighth = now + -ticks(moment.place.in_bar) % EIGHTH
        if state and not moment.entry:
            return state._replace(
                turn=turn, due=state.due if now <= state.due < math.inf else eighth
            )
        intent = conversation.opening(self._call_for(moment, now, now), moment, end - now, chance)
        return PhraseState(turn, intent.entry, self._phrase, intent=intent)

    def _delay(self, moment: Moment, state: PhraseState, now: int) -> int:
        """Ticks that the note due must wait: for the grid, or in a duet for the human to pause."""
        time = int(state.due)
        if (spacing := spacing_of(moment)) > 1:
            in_bar = (ticks(moment.place.in_bar) + time - now) % ticks(moment.place.meter.beats)
            if off_grid := -in_bar % spacing:
                return off_grid
        odds = k.CROWD_WAIT * moment.crowd**2 if state.opens else 0.0
        return BEAT if odds and Chance(seed_of(moment), time).number(b"wait") < odds else 0

    def _sample(
        self, moment: Moment, state: PhraseState, now: int, pending: int
    ) -> tuple[Played, PhraseState]:
        phrase, style = state.phrase, self._network.styles[moment.controls.style]
        if state.opens or not phrase:
            chance = Chance(seed_of(moment), int(state.due))
            plan = self._planner.next_plan(phrase.plan if phrase else None, moment, style, chance)
            phrase = Phrase(plan, int(state.due), self._taste.leaning_at(chance, pending))
            state = state._replace(phrase=phrase)
        call = self._call_for(moment, state.turn.start, now)
        key = phrase, state.turn, call, moment.controls, moment.place.tempo, moment.crowd
        if not self._targets or self._targets[0] != key:
            targets = targets_for(moment, phrase, state.turn, self._home, call, state.intent.follow)
            self._targets = key, targets
        row, targets, biases = self._history.count + pending, self._targets[1], None
        sources = Sources(call, self._repertoire.books, self._repertoire.habits)
        if any(sources):
            intent, biases = conversation.guide(
                state.intent,
                note_row(int(state.due), moment.place, int(state.due) - now),
                self._history.table[:row],
                state.opens,
                sources,
                Bounds(targets.register.low, targets.register.high, state.turn.landing),
                moment.controls,
                seed_of(moment),
            )
            state = state._replace(intent=intent)
        return self._sampler.sample(row, moment, state, targets, biases)

    def _call_for(self, moment: Moment, start: int, now: int) -> Call | None:
        if moment.call_beats:
            since = start - ticks(moment.call_beats + 4)
        else:
            since = now - now % (4 * BEAT) - k.TURN_TICKS
        key = since, moment.call_beats
        if not self._call or self._call[0] != key:
            notes = [note for note in self._heard if note.time >= since]
            self._call = key, Call(notes, moment.call_beats) if notes else None
        return self._call[1]

    # Listening

    def hear(self, note: Note, place: Place, controls: NetworkControls, call: bool) -> None:
        if not call:
            return
        time, previous = ticks(note.onset), self._heard[-1] if self._heard else None
        opens = not previous or time - previous.time > PAUSE
        heard = Heard(
            time, ticks(place.in_bar), self._in_register(note.pitch, controls, opens), note.velocity
        )
        self._heard.append(heard)
        self._call = self._foreseen = None
        ended, self._heard_end = self._heard_end, note.end
        lately = [self._heard[-i].pitch for i in range(1, min(len(self._heard), k.MONOTONY) + 1)]
        if len(lately) == k.MONOTONY and len(set(lately)) < 3:
            return
        row = np.array(note_row(time, place), np.int32)
        row[col.PITCH], row[col.LOUDNESS] = heard.pitch, self._level.decibels(note.velocity)
        if controls.learn:
            self._repertoire.hear(row, time - previous.time if previous and not opens else 0)
        # The machine's own phrase stays in one piece, whatever is heard during it.
        at = self._history.add(row, self._state.notes if self._state else 0)
        before = self._history.table[at - 1]
        if previous and at and before[col.TIME] == previous.time:
            gap = max(time - previous.time, 1)
            before[col.LENGTH] = length_of((ended * BEAT - previous.time) / gap)
            if controls.learn and not opens:
                self._learn(at, heard.pitch - previous.pitch, gap)
        self._history.go_over(at)

    def hold(self, end: float) -> None:
        self._heard_end = end

    def _in_register(self, pitch: int, controls: NetworkControls, opens: bool) -> int:
        """The human's pitch in the machine's range. A phrase changes octave only when it must."""
        shift, low, high = Register.of(controls, self._home)
        if opens:
            self._octaves = -shift
        low, high = max(low - 5, round(self._home) - 30), min(high + 5, round(self._home) + 30)
        moved = fold(pitch + self._octaves, low, max(high, low + 11))
        self._octaves = moved - pitch
        return moved

    # Learning

    def _learn(self, row: int, interval: int, gap: int) -> None:
        self._sampler.learned = True
        if abs(interval) <= REACH:
            scores, inputs = self._history.scores(PITCH, row, k.SHORT_RECALL)
            self._turns.learn(scores, inputs.option_tags[0], interval + REACH)
        scores, inputs = self._history.scores(GAP, row - 1, k.SHORT_RECALL)
        gaps = GAPS[self._history.table[row - 1, col.IN_BAR] % BEAT]
        self._rhythms.learn(scores, inputs.option_tags[0], int(np.abs(gaps - gap).argmin()))

    def reward(self, verdict: float) -> None:
        self._foreseen = None
        self._taste.reward(verdict)

    def latest(self, notes: int) -> Ints:
        """A copy of the last rows of its memory."""
        return self._history.table[self._history.count - notes : self._history.count].copy()

    def snapshot(self) -> Model:
        learned = self._turns.arrays() | self._rhythms.arrays() | self._taste.arrays()
        learned |= self._repertoire.arrays()
        return replace(self._model, arrays={**self._model.arrays, **learned})
