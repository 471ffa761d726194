"""Hands each OSC message to its player, in order, without keeping any tick waiting.

It knows no transport: packets come as bytes from a `Peer`, and replies go back to one.
"""

from collections import Counter, deque
from collections.abc import Callable, Collection

from chime_osc.hosts.osc.commands import Commands
from chime_osc.hosts.osc.packets import split_packet
from chime_osc.hosts.osc.replies import Peer, Replies
from chime_osc.hosts.osc.requests import Request, already_read, heading, read_request
from chime_osc.live.player import LivePlayer
from chime_osc.live.pool import PlayerPool
from chime_osc.music.errors import ChimeError

ERROR_BURST, ERRORS_A_SECOND = 60, 20
MAX_WAITING_MESSAGES = 2048
SLICE_SECONDS = 0.002  # of a long bundle, before the sockets get another look
_URGENT = {"tick", "note", "note/at", "chord", "chord/at", "start", "stop", "panic"}


class Dispatcher:
    """A player's messages wait behind its slow work, and behind the rest of a long bundle.

    The music cannot: it goes ahead, with whatever waits and does not depend on that work.
    It never passes other music, or a key might be released before it was pressed.
    """

    def __init__(self, pool: PlayerPool, reply_port: int | None = None) -> None:
        self.reply_port = reply_port
        self.listener: Peer | None = None  # hears every player, even before it sends anything
        self.on_error: Callable[[str], None] = lambda text: None
        self._pool, self._loop = pool, pool.loop
        self._players: dict[str, Commands] = {}
        self._waiting: dict[str, deque[tuple[bytes, Peer]]] = {}
        self._urgent: Counter[str] = Counter()  # how many of each player's waiting messages are
        self._held = 0  # waiting messages, of all players
        self._resuming = False
        self._errors_left, self._last_error = float(ERROR_BURST), pool.loop.now()
        pool.on_new_player.append(self._attach)

    def handle(self, packet: bytes, sender: Peer, ticks: bool = True) -> None:
        request = already_read(packet)
        if request and ticks and not self._waiting:
            self._obey(request, sender)
        else:
            self._unpack(packet, sender, ticks)

    def _unpack(self, packet: bytes, sender: Peer, ticks: bool) -> None:
        try:
            messages = split_packet(packet)
        except ChimeError as error:
            self._refuse("", sender, str(error))
            return
        deadline = self._loop.now() + SLICE_SECONDS
        for index, message in enumerate(messages):
            if not ticks and read_request(message).word == "tick":
                continue
            if index and self._loop.now() > deadline:
                self._hold(message, sender)
                continue
            request = read_request(message)
            if request.player not in self._waiting:
                self._obey(request, sender)
                continue
            if urgent := request.word in _URGENT:
                self._catch_up(request.player, deadline, overtake=True)
            if urgent and not self._urgent[request.player]:
                self._obey(request, sender)
            else:
                self._hold(message, sender)

    def _hold(self, message: bytes, sender: Peer) -> None:
        name, word = heading(message)
        if self._held >= MAX_WAITING_MESSAGES:
            self._refuse(name, sender, f"{MAX_WAITING_MESSAGES} messages are waiting; slow down")
        else:
            self._waiting.setdefault(name, deque()).append((message, sender))
            self._held += 1
            if word in _URGENT:
                self._urgent[name] += 1
            self._resume_soon()

    def _resume_soon(self) -> None:
        if not self._resuming:
            self._resuming = True
            self._loop.call_soon(self._resume)

    def _resume(self) -> None:
        self._resuming = False
        deadline = self._loop.now() + SLICE_SECONDS
        for name in list(self._waiting):
            self._catch_up(name, deadline, overtake=name in self._urgent)
        if self._urgent or not all(map(self._blocked, self._waiting)):
            self._resume_soon()

    def _catch_up(self, name: str, deadline: float, overtake: bool = False) -> None:
        waiting, closing = self._waiting[name], False
        passed: list[tuple[bytes, Peer]] = []
        obeyed = False  # passing over takes little time, and alone would get nowhere
        while waiting and ((passed and not obeyed) or self._loop.now() <= deadline):
            blocked = self._blocked(name)
            if blocked and not overtake:
                break
            message, sender = waiting.popleft()
            word = heading(message)[1]
            if word in _URGENT:
                self._urgent -= Counter((name,))
            elif closing or word in blocked:
                closing |= word == "close"  # the settings that follow are for another player
                passed.append((message, sender))
                continue
            self._held -= 1
            self._obey(read_request(message), sender)
            obeyed = True
        waiting.extendleft(reversed(passed))
        if not waiting and not self._blocked(name):
            del self._waiting[name]

    def _blocked(self, name: str) -> Collection[str]:
        return self._players[name].blocked if name in self._pool.players else ()

    def _obey(self, request: Request, sender: Peer) -> None:
        address, name, word, _, _, fault = request
        known = name in self._pool.players
        try:
            if not fault:
                self._run(request, sender)
        except ChimeError as error:
            fault = str(error)
            if name and not known:  # a wrong message leaves no new player, and so displaces none
                self._pool.discard(name)
        if fault and word != "error":  # answering one could go on for ever
            self._refuse(name, sender, f"{address[:80]}: {fault}" if address else fault)
        elif not known:
            self._pool.trim()

    def _run(self, request: Request, sender: Peer) -> None:
        _, name, word, method, values, _ = request
        self._pool.get(name)
        commands = self._players[name]
        before, commands.replies.sender = commands.replies.sender, sender
        if self.reply_port and sender is not before and sender != before:
            commands.replies.announce(self._at_reply_port(sender, self.reply_port))
        if word == "close":
            self._pool.free(name)
            return
        getattr(commands, method)(*values)
        if commands.blocked:
            self._waiting.setdefault(name, deque())

    def _at_reply_port(self, sender: Peer, port: int) -> Peer:
        """On this computer that is `listener`, whichever loopback address the sender used."""
        peer = sender.at_port(port)
        return self.listener if self.listener and peer == self.listener else peer

    def _attach(self, live: LivePlayer) -> None:
        replies = Replies(live.name, live.run)
        if self.listener:
            replies.announce(self.listener)
        live.outputs.append(replies)
        clock = self._pool.clocks[live.name]
        self._players = {n: c for n, c in self._players.items() if n in self._pool.players}
        self._players[live.name] = Commands(live, clock, replies, self._resume_soon)

    def _refuse(self, name: str, sender: Peer, text: str) -> None:
        now = self._loop.now()
        earned = (now - self._last_error) * ERRORS_A_SECOND
        self._errors_left, self._last_error = min(self._errors_left + earned, ERROR_BURST), now
        if self._errors_left < 1:
            return
        self._errors_left -= 1
        self.on_error(text)
        if name in self._pool.players:
            replies = self._players[name].replies
        else:
            replies = Replies(name)
            if self.reply_port:
                replies.announce(self._at_reply_port(sender, self.reply_port))
        replies.complain(text, to=sender)
