"""A player's time: which steps a tick brings, and what is done between two ticks."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from chime_osc.engine.band import BandState
from chime_osc.engine.conductor import Conductor
from chime_osc.engine.harmony import LiveChords
from chime_osc.engine.layout import Layout
from chime_osc.engine.pace import Pace
from chime_osc.engine.performer import Flow, Performer, Step
from chime_osc.engine.reply import Reply
from chime_osc.engine.settings import Settings
from chime_osc.engine.take import Take
from chime_osc.engine.transport import Move, Position, Transport
from chime_osc.music.tune import STEPS_PER_BEAT
from chime_osc.networks.base import Improviser


class Sequencer:
    """Steps are sixteenths, as the host counts them.

    `tick` replies first and leaves remembering, listening and learning as chores. A host with
    time to spare calls `work` to get them done and to have the next reply ready; if it does not,
    the next tick does the same work in the same order, so the notes never depend on it.
    """

    def __init__(self, improviser: Improviser, settings: Settings, layout: Layout) -> None:
        self.settings, self.pace, self._chords = settings, Pace(settings), LiveChords()
        self.take: Take | None = None  # set it to have the performance written down
        self.taught = False  # whether a human has taught it anything that `forget` would drop
        self.transport = Transport(layout.timeline)
        self.conductor = Conductor(layout, self.transport, settings)
        self.performer = Performer(
            improviser, settings, self.transport, self.conductor, self._chords, self.pace
        )
        self._chores: deque[Callable[[], object]] = deque()
        self._ahead: deque[Step] = deque()  # sent, and not yet ticked
        self._band_so_far = BandState()  # as of the last tick
        self._expected: tuple[int, Position] | None = None  # a tick, and the step that it brings
        self._reply: Reply | None = None  # to that tick
        self._decided: Step | None = None  # the step in it, unless a sudden chord has come since
        self._resume_at: int | None = None
        self._early: dict[int, Callable[[], object]] = {}  # keys to press on the first tick

    def tick(self, step: int | None = None, stale: bool = False) -> Reply:
        """The sixteenth `step`, or the next one, starts now. A `stale` tick brings no notes."""
        if self._chores:
            self.catch_up()
        expected = self._expected or self._expect()
        if expected and not stale and (step == expected[0] or step is None):
            reply, decided = self._answer(expected[1])
            self._keep(decided)
            self.transport.arrive(reply.position)
        elif (reply := self._reply_afresh(step, stale)).repeat:
            return reply
        if reply.plan.chorus != self.pace.chorus:
            self.pace.enter(reply.plan.chorus, reply.tempo)
        self._expected = self._reply = self._decided = None
        self._chores.append(partial(self._after_tick, reply))
        return reply

    def work(self) -> bool:
        """Do one short chore, or prepare the next reply. False if there was nothing to do."""
        return self.do_chore() or self.prepare() is not None

    def do_chore(self) -> bool:
        if not self._chores:
            return False
        self._chores.popleft()()
        return True

    def prepare(self) -> Reply | None:
        """Work out what the next tick will bring, unless that is done or cannot be known yet."""
        if self._decided or self._chores or not (expected := self._expect()):
            return None
        return self._answer(expected[1])[0]

    def catch_up(self) -> None:
        """Finish the chores."""
        while self._chores:
            self._chores.popleft()()

    def start(self) -> None:
        """Begin a new performance."""
        self.stop()
        self._resume_at = None
        self.transport.set_origin(self.settings["origin"])
        self.settings.reseed()
        self.performer.improviser.restart()

    def stop(self) -> None:
        """End the performance. The host silences what it has been sent."""
        self.hush()
        if now := self.transport.now:
            self._resume_at, self._band_so_far = self.transport.after(now).step, BandState()
            self._pass_chords_sent_since(now)
            self.transport.stop()
            performer = self.performer
            for part in (self._chords, self.pace, self.conductor, performer, performer.improviser):
                part.restart()

    def hush(self) -> None:
        """The host has dropped what it was sent, so every step is unsent again."""
        self._before_change()
        self._chords.settle()
        self._ahead.clear()
        self.performer.flow = Flow(band=self._band_so_far.hushed())
        if self.take:
            self.take.hush()

    def _before_change(self) -> None:
        """What came earlier is finished with, and what was prepared no longer holds."""
        self.catch_up()
        self._expected = self._reply = self._decided = None
        self.performer.reconsider()

    @property
    def _sent(self) -> Position | None:
        """The last step that can no longer be changed."""
        return self._ahead[-1].position if self._ahead else self.transport.now

    @property
    def _lag(self) -> float:
        """Beats by which human notes arrive late."""
        return self.settings.latency * self.pace.tempo / 60_000

    def _expect(self) -> tuple[int, Position] | None:
        """None unless the next tick in order would bring just one new step."""
        transport, ahead = self.transport, self._ahead
        if not transport.now or len(ahead) != self.settings.lookahead:
            return None
        coming = transport.after(transport.now)
        if (ahead and ahead[0].position != coming) or transport.loops_over_old_bars:
            return None
        self._expected = coming.step, transport.after(ahead[-1].position) if ahead else coming
        return self._expected

    def _answer(self, position: Position) -> tuple[Reply, Step]:
        reply, step = self._reply, self._decided
        if not (reply and step):
            step = self._decided = self.performer.decide(position)
            ticked = self._ahead[0] if self._ahead else step
            if reply:
                reply.place, reply.cues, reply.packets = ticked.place, step.cues, None
                reply.written = self.conductor.shown(ticked.place.chord, ticked.plan)
            else:
                reply = self._reply = self._reply_with(ticked, [step])
        return reply, step

    def _reply_afresh(self, step: int | None, stale: bool) -> Reply:
        transport, performer, ahead = self.transport, self.performer, self._ahead
        if step is None:
            step = transport.after(transport.now).step if transport.now else self._resume_at
        move, position = transport.move_to(transport.origin if step is None else step)
        if move is Move.REPEAT:
            return self._reply_with(performer.describe(position), [], repeat=True)
        self._before_change()
        self._chords.settle()
        self._drop_sent_before(position.time)
        # Steps sent ahead are wrong if the host did not loop where it said that it would.
        hush = move is Move.JUMP or bool(ahead and ahead[0].position[:2] != position[:2])
        if hush:
            self._jump(position)
        transport.arrive(position)
        while self._early:
            self._early.popitem()[1]()
        new = []
        while not stale and len(ahead) <= self.settings.lookahead:
            self.catch_up()
            new.append(performer.decide(transport.after(ahead[-1].position) if ahead else position))
            self._keep(new[-1])
        return self._reply_with(ahead[0] if ahead else performer.describe(position), new, hush)

    def _keep(self, step: Step) -> None:
        self._ahead.append(step)
        self.performer.keep(step)
        self._chores.append(self.performer.improviser.commit)

    def _reply_with(
        self, ticked: Step, new: list[Step], hush: bool = False, repeat: bool = False
    ) -> Reply:
        cues = new[0].cues if len(new) == 1 else tuple(cue for step in new for cue in step.cues)
        position, place, plan = ticked.position, ticked.place, ticked.plan
        transport, tempo_in = self.transport, self.pace.tempo_in
        bar = plan.number - position.rewound * (position.step >= transport.origin)
        bar += transport.lead_in + 1
        written, tempo = self.conductor.shown(place.chord, plan), tempo_in(plan.chorus)
        reply = Reply(position, bar, place, ticked.floor, tempo, plan, written, cues, hush, repeat)
        if new and new[-1].plan.chorus != plan.chorus:
            steps = pairwise((ticked, *self._ahead, new[-1]))
            tops = (b for a, b in steps if b.plan.chorus > a.plan.chorus)
            reply.tempos = tuple((top.position.time, tempo_in(top.plan.chorus)) for top in tops)
        return reply

    def _drop_sent_before(self, time: int) -> None:
        while self._ahead and self._ahead[0].position.time < time:
            self._ahead.popleft()

    def _jump(self, position: Position) -> None:
        now, hearing = self.transport.now, self.performer.hearing
        assert now
        self.hush()
        shift = (position.time - position.step - (now.time - now.step)) / STEPS_PER_BEAT
        self.transport.note_jump(position)
        if not position.rewound:  # a locate
            self.conductor.restart()
        self._pass_chords_sent_since(now)
        self._chords.shift(shift)
        hearing.listener.jump((now.time + 1) / STEPS_PER_BEAT, shift)
        hearing.tell_band((now.time + 1) / STEPS_PER_BEAT - self._lag)  # time may be skipped

    def _pass_chords_sent_since(self, tick: Position) -> None:
        self._chords.pass_to((tick.time + 1 - 1e-6) / STEPS_PER_BEAT)

    def _after_tick(self, reply: Reply) -> None:
        time, improviser = reply.position.time, self.performer.improviser
        if self._ahead:
            self._band_so_far = self._ahead[0].flow.band
        self._drop_sent_before(time + 1)
        self._chords.pass_to(time / STEPS_PER_BEAT)
        heard = self.performer.hearing.advance(reply, self._lag, improviser)
        if self.take and not (self.pace.is_own and reply.section == "over"):  # that tick stops it
            self.take.add_tick(reply)
        while heard:
            (note, place, call), controls = heard.pop(), self.settings.network
            self.taught |= call and controls.learn
            self._chores.appendleft(partial(improviser.hear, note, place, controls, call))

    def _move_origin(self) -> None:
        transport = self.transport
        transport.set_origin(self.settings["origin"])
        if now := transport.now:
            shift = transport.in_phase(now.step, now.time) - now.time
            transport.now = Position(now.step, now.time + shift)
            self._ahead = deque(
                replace(step, position=Position(step.position.step, step.position.time + shift))
                for step in self._ahead
            )

    def _redraw_bar_lines(self) -> None:
        """The notes that were sent stand, but their tocks follow the host."""
        describe = self.performer.describe
        self._ahead = deque(replace(describe(s.position), cues=s.cues) for s in self._ahead)
