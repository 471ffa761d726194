"""One player's replies, and who gets them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import Protocol

from chime_osc.engine.reply import Reply
from chime_osc.hosts.osc.packets import encode, encode_string
from chime_osc.hosts.osc.protocol import OUTGOING, PREFIX
from chime_osc.hosts.osc.requests import ExpectedTick
from chime_osc.music.chord import chord_name
from chime_osc.music.tune import CHANNELS

MAX_REPLY_PORTS = 16
_MOST_SOUNDING = 64
MAX_TEXT = 600  # characters; Max drops large packets

# The two messages of every tick are packed in one go.
_TAGS = {word: OUTGOING[word].tags for word in ("play", "tock")}
_PLAY, _COUNTS, _COUNT = (Struct(">" + tags).pack for tags in (_TAGS["play"], "iii", "i"))
_word = lru_cache(maxsize=1024)(encode_string)


class Peer(Protocol):
    """Whoever sends messages, over any transport. Equal peers are the same listener."""

    def send(self, packets: Sequence[bytes]) -> None:
        """Never raises or waits: a peer that has gone must not stop the others' replies."""

    def at_port(self, port: int) -> Peer:
        """Another listener on the same computer."""


class Replies:
    def __init__(self, name: str = "", run: int = 0) -> None:
        self.sender: Peer | None = None  # of the message being answered
        self._run = run
        self._prefix = f"{PREFIX}/{name}/" if name else f"{PREFIX}/"
        self._play, self._tock = (
            encode_string(self._prefix + word) + encode_string("," + tags)
            for word, tags in _TAGS.items()
        )
        self._next_tick = ExpectedTick(self._prefix + "tick")
        self._framed: Reply | None = None
        self._around_chord = b"", b""
        self._announced: dict[Peer, None] = {}
        self._sent_notes: dict[Peer, None] = {}  # since the last hush

    def announce(self, peer: Peer) -> None:
        _keep_recent(self._announced, peer, MAX_REPLY_PORTS)

    def send(self, word: str, *values: int | float | str, to: Peer | None = None) -> None:
        packets = [encode(self._prefix + word, *values)]
        for peer in self._listeners(to or self.sender):
            peer.send(packets)

    def prepare(self, reply: Reply) -> None:
        reply.packets = self._packets(reply)
        self._next_tick.expect(reply.position.step)

    def play(self, reply: Reply, at: float) -> None:
        if reply.hush:
            self.hush()
        packets = reply.packets or self._packets(reply)
        for peer in self._listeners(self.sender):
            peer.send(packets)
            if reply.cues:
                _keep_recent(self._sent_notes, peer, _MOST_SOUNDING)

    def hush(self) -> None:
        """Everyone who was sent notes gets it, whoever asked."""
        packets = [encode(self._prefix + "hush")]
        for peer in self._sent_notes | dict.fromkeys(self._listeners(self.sender)):
            peer.send(packets)
        self._sent_notes.clear()

    def complain(self, text: str, to: Peer | None = None) -> None:
        self.send("error", text[:MAX_TEXT].replace("\0", "?"), to=to)

    def _packets(self, reply: Reply) -> list[bytes]:
        packets = []
        for cue in reply.cues:
            part, pitch, velocity, (step, _, _), offset, beats, _ = cue
            delay, seconds = reply.timing(cue)
            values = pitch, velocity, seconds * 1000, delay * 1000, CHANNELS[part], step
            packets.append(self._play + _PLAY(*values, offset, beats))
        if reply is not self._framed:
            self._frame(reply)
        before, between = self._around_chord
        chord, written = _word(chord_name(reply.place.chord)), _word(chord_name(reply.written))
        packets.append(before + chord + between + written)
        return packets

    def _frame(self, reply: Reply) -> None:
        """The parts of its tock that no chord changes."""
        counts, plan = _COUNTS(reply.position.step, reply.bar, reply.beat), reply.plan
        before = self._tock + counts + _word(reply.floor.turn)
        between = _COUNT(self._run) + _word(plan.section) + _COUNT(plan.chorus)
        self._framed, self._around_chord = reply, (before, between)

    def _listeners(self, sender: Peer | None) -> Sequence[Peer]:
        # Announced ports first: whoever announced one is listening there, not where it sends from.
        announced = self._announced
        return (*announced,) if sender is None or sender in announced else (*announced, sender)


def _keep_recent(peers: dict[Peer, None], peer: Peer, most: int) -> None:
    peers.pop(peer, None)
    peers[peer] = None
    if len(peers) > most:
        del peers[next(iter(peers))]
