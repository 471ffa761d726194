"""The UDP transport."""

from __future__ import annotations

import contextlib
import errno
import socket
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from chime_osc.hosts.osc.dispatcher import Dispatcher
from chime_osc.live.loop import Loop
from chime_osc.music.errors import ChimeError

_RECEIVE_BUFFER, _MOST_WAITING = 2**20, 4096
_PORT_TRIES, _AT_ONCE = 20, 8
# `localhost` means either loopback address, by system and client, so both are heard.
_ADDRESSES = dict.fromkeys(("127.0.0.1", "localhost", "::1"), ("127.0.0.1", "::1")) | {
    "0.0.0.0": ("0.0.0.0", "::1"),
    "::": ("0.0.0.0", "::"),
}


class UdpPeer:
    """A port on either loopback address is one listener, since a socket may hear both."""

    def __init__(self, sock: socket.socket, address: tuple[Any, ...]) -> None:
        self.socket, self.address = sock, address
        self._listener = ("127.0.0.1", address[1]) if address[0] == "::1" else address

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UdpPeer) and self._listener == other._listener

    def __hash__(self) -> int:
        return hash(self._listener)

    def send(self, packets: Sequence[bytes]) -> None:
        try:
            for packet in packets:
                self.socket.sendto(packet, self.address)
        except OSError:
            return

    def at_port(self, port: int) -> UdpPeer:
        if port == self.socket.getsockname()[1]:
            raise ChimeError(f"{port} is the server's own port; listen on another")
        host, _, *scope = self.address
        return UdpPeer(self.socket, (host, port, *scope))


class UdpServer:
    def __init__(self, loop: Loop, dispatcher: Dispatcher, host: str, port: int) -> None:
        self.sockets = _listen(host, port)
        self._dispatcher = dispatcher
        self._last_peer: UdpPeer | None = None
        bound, self.port = self.sockets[0].getsockname()[:2]
        if dispatcher.reply_port == self.port:
            self.close()
            raise ChimeError("--reply-port must differ from --port")
        if dispatcher.reply_port and bound in ("127.0.0.1", "0.0.0.0"):
            dispatcher.listener = UdpPeer(self.sockets[0], ("127.0.0.1", dispatcher.reply_port))
        for sock in self.sockets:
            loop.watch(sock, partial(self._receive, sock))
        loop.post(self._catch_up)

    def close(self) -> None:
        for sock in self.sockets:
            sock.close()

    def _receive(self, sock: socket.socket) -> None:
        """A chord comes with its tick, and a tick with other players': one waking reads them."""
        for _ in range(_AT_ONCE):
            try:
                packet, address = sock.recvfrom(65536)
            except OSError:
                return  # none waits; or Windows reports that an earlier reply found no listener
            peer = self._last_peer
            if not peer or peer.address != address or peer.socket is not sock:
                peer = self._last_peer = UdpPeer(sock, address)
            self._dispatcher.handle(packet, peer)

    def _catch_up(self) -> None:
        """Obey what came while the server was starting, but for the ticks, which are stale.

        All is read before any is answered, since a tick that follows an answer is fresh.
        """
        for packet, peer in [waiting for sock in self.sockets for waiting in _waiting(sock)]:
            self._dispatcher.handle(packet, peer, ticks=False)


def _waiting(sock: socket.socket) -> Iterator[tuple[bytes, UdpPeer]]:
    with contextlib.suppress(BlockingIOError):
        for _ in range(_MOST_WAITING):
            with contextlib.suppress(ConnectionError):
                packet, address = sock.recvfrom(65536)
                yield packet, UdpPeer(sock, address)


def _listen(host: str, port: int, tries: int = _PORT_TRIES) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    for address in _ADDRESSES.get(host, (host,)):
        try:
            sockets.append(_bound(address, sockets[0].getsockname()[1] if sockets else port))
        except (OSError, TypeError) as error:
            busy = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            if sockets and not busy and address != host:
                continue  # this computer has no IPv6
            for sock in sockets:
                sock.close()
            if not busy:
                cause = f"cannot listen on {host}: {error}; choose another with --host"
            elif port or not tries:
                cause = (
                    f"port {port} is in use or not allowed, perhaps by another chime-osc; "
                    "choose another with --port"
                )
            else:
                return _listen(host, port, tries - 1)
            raise ChimeError(cause) from None
    return sockets


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with contextlib.ExitStack() as on_failure:
        sock = on_failure.enter_context(socket.socket(family, socket.SOCK_DGRAM))
        if family == socket.AF_INET6:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        sock.bind((host, port))
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
        sock.setblocking(False)
        on_failure.pop_all()
    return sock
