"""The main player's MIDI: what comes in goes to its parts, and its notes go out."""

import signal
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mido import Message

from chime_osc.hosts.midi import names
from chime_osc.hosts.midi.chords import ChordKeys
from chime_osc.hosts.midi.driver_process import DriverProcess, Wiring
from chime_osc.hosts.midi.echo import Echoes
from chime_osc.hosts.midi.mapping import DEFAULT_MAP, Panel, Source, Target
from chime_osc.hosts.midi.melody import Melody
from chime_osc.hosts.midi.output import (
    TOO_LATE_SECONDS,
    ClockOutput,
    CountIn,
    NoteOutput,
    Thru,
    part_channels,
    program_changes,
)
from chime_osc.hosts.midi.sounding import CONTROLLER, SUSTAIN, channel_message
from chime_osc.live.player import LivePlayer
from chime_osc.live.pool import MAIN, PlayerPool
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import CHANNELS

_CLOCK_TYPES = ("clock", "start", "continue", "stop", "songpos")
_CHORD_PATIENCE = 0.004  # seconds
_SENDING_SECONDS = 0.1
_ALL_SOUND_OFF, _ALL_NOTES_OFF = 120, 123


@dataclass(frozen=True)
class Setup:
    """Channels count from 1."""

    inputs: Sequence[str] = ()
    outputs: Sequence[str] = ()
    system: str | None = None
    in_channel: int | None = None  # None is all but the drums'
    out_channel: int = CHANNELS["machine"]
    chord_channel: int | None = None
    split: int | None = None  # the lowest key of the melody
    bend_range: float = 2
    mapped: Mapping[Source, Target] = field(default_factory=lambda: DEFAULT_MAP)
    thru: bool | None = False  # None is when the keyboard seems to need it
    programs: bool = False
    send_clock: bool = False


class MidiHost:
    """`connect` starts the driver. `remark` is what a knob or pedal last did.

    `ignored` says what last came in unheard, and why, until a note is heard.
    """

    def __init__(
        self, pool: PlayerPool, setup: Setup, connect: Callable[..., DriverProcess] = DriverProcess
    ) -> None:
        self._pool, self._loop, self.setup = pool, pool.loop, setup
        self._channels = part_channels(setup.out_channel)
        self._echoes = Echoes(self._loop.now)
        self._thru = Thru(partial(self._send, own=False), self._channels)
        self._panel = Panel(setup.mapped)
        self._hands: dict[str, tuple[Melody, ChordKeys]] = {}
        self._passed: set[str] = set()  # the inputs that go through
        self._warned: set[str] = set()
        self._clock = pool.clocks[MAIN]
        if setup.chord_channel is not None or setup.split is not None:
            self._clock.patience = _CHORD_PATIENCE
        if setup.send_clock:
            self._clock.sync = ClockOutput(self._send)
        self.wiring, self.remark, self.ignored = Wiring(), "", ""
        wishes = {"in": setup.inputs, "out": setup.outputs}
        self._driver = connect(self._loop, setup.system, wishes, self.hear, self.rewire)
        self._used_channels: set[int] = set()
        self.rewire(self._driver.first_wiring)
        pool.on_new_player.append(self._attach)

    def close(self) -> None:
        self._driver.close()

    def silence(self) -> None:
        self._pool.get().panic()
        for port in self._hands:
            self._let_go(port, self._loop.now())

    def hear(self, at: float, port: str, data: list[int]) -> None:
        try:
            message = Message.from_bytes(data)
        except ValueError:
            return  # as a loose plug sends
        if message.type in _CLOCK_TYPES:
            self._clock.hear_midi(message, port, at)
            if message.type in ("start", "continue") and self._clock.master != port:
                self._explain_start(port, self._clock.master)
        elif not hasattr(message, "channel") or port not in self._hands:
            return
        elif not self._echoes.is_echo(bytes(data), port, at):
            try:
                self._obey(message, port, at)
            except ChimeError as error:
                self.remark = str(error)
        elif port in self._echoes.looped and message.type == "note_on":
            name = names.short_name(port)
            self._warn(f"CHIME's own notes, which come back on {name}: turn off MIDI thru there")

    def rewire(self, wiring: Wiring) -> None:
        before, self.wiring = self.wiring, wiring
        self._report("in", before.inputs, wiring.inputs)
        self._report("out", before.outputs, wiring.outputs)
        for port in set(wiring.busy) - set(before.busy):
            self._pool.say(f"Cannot open {names.short_name(port)}: close the program that has it")
        for port in set(before.inputs) - set(wiring.inputs):
            self._let_go(port, self._loop.now())
            del self._hands[port]
            self._clock.lose_midi(port)
        for port in set(wiring.inputs) - set(before.inputs):
            melody = Melody(self._loop, self._hear_note, self._ignore, self.setup.bend_range)
            self._hands[port] = melody, ChordKeys(self._hear_chord)
        passed = set(filter(self._goes_through, wiring.inputs))
        for port in self._passed - passed:
            self._thru.release(port)
        self._passed = passed
        if set(wiring.outputs) - set(before.outputs):
            self._greet(after_break=not before.outputs)

    def _attach(self, live: LivePlayer) -> None:
        if live.name == MAIN and self.setup.outputs:
            live.outputs.append(NoteOutput(self._loop, self._send, self._channels))
            if self._pool.config.clock.count_in:
                live.outputs.append(CountIn(self._loop, self._send, self._channels, live.player))

    def _send(self, message: bytes, own: bool = True) -> None:
        self._driver.send(message)
        self._echoes.sent(message, own)
        if len(message) == 3:
            self._used_channels.add(message[0] & 0x0F)

    def _greet(self, after_break: bool) -> None:
        """A synth that was cut off may still hold notes, and a new one needs its instruments."""
        for channel in sorted(self._used_channels) if after_break else ():
            for controller in (SUSTAIN, _ALL_NOTES_OFF):
                self._send(channel_message(CONTROLLER, channel, controller, 0))
        for message in program_changes(self._channels) if self.setup.programs else ():
            self._send(message)

    def _goes_through(self, port: str) -> bool:
        if self.setup.thru is not None:
            return self.setup.thru
        # A DAW on a virtual port hears the keyboard itself, and a digital piano has its own sound.
        if names.is_piano(port):
            return False
        devices = [output for output in self.wiring.outputs if output not in self.wiring.virtual]
        return bool(devices) and not any(names.same_device(port, other) for other in devices)

    def _obey(self, message: Any, port: str, at: float) -> None:
        setup, channel = self.setup, message.channel + 1
        if (remark := self._panel.hear(message, self._pool.get())) is not None:
            self.remark = remark or self.remark
            return
        is_chords = channel == setup.chord_channel
        is_melody = channel == setup.in_channel or (
            setup.in_channel is None and channel != CHANNELS["drums"]
        )
        is_struck = message.type == "note_on" and message.velocity
        if not (is_chords or is_melody):
            if is_struck:
                self._explain_channel(channel)
            return
        if message.is_cc() and message.control in (_ALL_SOUND_OFF, _ALL_NOTES_OFF):
            self._let_go(port, at)
            return
        if port in self._passed and not (is_struck and self._loop.now() - at > TOO_LATE_SECONDS):
            self._thru.hear(message, port)
        melody, chords = self._hands[port]
        is_key = message.type in ("note_on", "note_off")
        if is_key and (is_chords or message.note < (setup.split or 0)):
            chords.hear(message, at)
            if is_struck and self._pool.get().last_note is None:
                where = "on --chord-channel" if is_chords else "below --split"
                self._ignore(f"keys {where} as melody: they are chords")
        elif not is_chords:
            melody.hear(message, at)

    def _let_go(self, port: str, at: float) -> None:
        melody, chords = self._hands[port]
        melody.release_all(at)
        chords.release_all()
        self._thru.release(port)

    def _hear_note(self, pitch: int, velocity: int, at: float) -> None:
        if velocity:
            self.ignored = ""
        try:
            self._pool.get().note(pitch, velocity, at=at)
        except ChimeError as error:
            self._ignore(f"notes: {error}")

    def _explain_channel(self, channel: int) -> None:
        why = f"--in-channel is {self.setup.in_channel}"
        if self.setup.in_channel is None:
            why = f"it is for drums; --in-channel {channel} hears it"
        self._warn(f"notes on channel {channel}: {why}")

    def _explain_start(self, port: str, master: str | None) -> None:
        why = master and f"{names.short_name(master)} started first"
        why = why or "only `serve --clock midi` follows it"
        self._warn(f"MIDI clock from {names.short_name(port)}: {why}")

    def _ignore(self, what_and_why: str) -> None:
        self.ignored = f"Ignoring {what_and_why}"

    def _warn(self, what_and_why: str) -> None:
        """A slip in the set-up is also said once, for a log that has no status line."""
        self._ignore(what_and_why)
        if self.ignored not in self._warned:
            self._warned.add(self.ignored)
            self._pool.say(self.ignored)

    def _hear_chord(self, pitches: list[int]) -> None:
        """From the next tick, so that each key of a rolled chord replaces the guess before."""
        player = self._pool.get().player
        now = player.transport.now
        player.chord_from_keys(pitches, now and now.step + 1)

    def _report(self, side: str, before: Sequence[str], after: Sequence[str]) -> None:
        for port in after:
            if port not in before:
                kind = " (virtual)" if port in self.wiring.virtual else ""
                self._pool.say(f"MIDI {side}: {names.short_name(port)}{kind}")
        for port in before:
            if port not in after and port not in self.wiring.virtual:
                self._pool.say(f"MIDI {side} has gone: {names.short_name(port)}")


def silence_before_suspending(midi: MidiHost, pool: PlayerPool) -> None:
    """Or Ctrl-Z would leave the notes on. Call from the main thread."""
    if sys.platform != "win32":

        def suspend() -> None:
            midi.silence()
            time.sleep(_SENDING_SECONDS)
            signal.raise_signal(signal.SIGSTOP)

        signal.signal(signal.SIGTSTP, lambda *_: pool.loop.post(suspend))
