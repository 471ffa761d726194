"""What `jam` shows, and what the computer's keys do."""

import sys
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from click import style

from chime_osc.cli.printing import counted
from chime_osc.cli.screen import Screen
from chime_osc.engine.player import Player
from chime_osc.engine.reply import Reply
from chime_osc.engine.routine.plan import ENDING_BARS, FOR_EVER, BarPlan, Turn
from chime_osc.hosts.midi import names
from chime_osc.hosts.midi.driver_process import Wiring
from chime_osc.hosts.midi.host import MidiHost
from chime_osc.hosts.midi.mapping import press
from chime_osc.live.pool import PlayerPool
from chime_osc.music.chord import chord_name
from chime_osc.music.errors import printable
from chime_osc.music.instruments import INSTRUMENTS
from chime_osc.music.pitch import pitch_name

Span = tuple[str, dict[str, Any]]  # text and its style

KEYS = {
    " ": "play",
    "+": "faster",
    "=": "faster",
    "-": "slower",
    "y": "good",
    "n": "bad",
    "m": "mode",
    "t": "bars",
    "b": "band",
    "c": "chart",
    "e": "end",
}
_QUIT = "q\x03"  # on Windows, Ctrl-C comes as a key
_LEGEND = "space stop/go  e end  +/- tempo  y/n like/not  m mode  t turns  b band  q quit"
_NAMES = {"human": "YOU", "machine": "CHIME", "both": "BOTH", "drums": "DRUMS"}
_COLOURS = {
    "human": "green",
    "machine": "magenta",
    "both": "cyan",
    "drums": "blue",
    "band": "yellow",
}
_MODE_HINTS = {
    "solo": "it plays on by itself",
    "answer": "it answers when you pause",
    "duet": "it plays around you",
    "listen": "it listens and learns",
}
_NO_KEYBOARD = "No keyboard found. Plug one in now and it joins; or name a port with --midi-in."
_GET_SYNTH = {
    "darwin": "`brew install fluid-synth` and run `fluidsynth YOUR.sf2` in another terminal. "
    "For the soloist alone, open a GarageBand instrument and add --band 0.",
    "win32": "start a General MIDI synth such as VirtualMIDISynth, or add `--midi-out wavetable` "
    "for Windows' own, which sounds late.",
}.get(
    sys.platform,
    "install fluidsynth and fluid-soundfont-gm and run `fluidsynth{}` in another terminal, "
    "or name a synth with --midi-out.",
)
_BARS_A_ROW, _LABEL_WIDTH, _CELL_WIDTHS = 4, 7, (12, 26)
_DIM: dict[str, Any] = {"dim": True}


class JamScreen:
    def __init__(self, pool: PlayerPool, midi: MidiHost, screen: Screen) -> None:
        self._pool, self._midi, self._screen = pool, midi, screen
        self._drawn: tuple[object, list[str]] = None, []

    def begin(self) -> None:
        if not self._screen.is_terminal:
            for text in self._advice():
                self._screen.say(text)
        self._screen.say("Ready: counting in. Ctrl-C ends.")

    def obey(self, key: str) -> None:
        if key.lower() in _QUIT:
            self._pool.loop.quit()
        elif target := KEYS.get(key.lower()):
            self._midi.remark = press(self._pool.get(), target)

    def lines(self) -> list[str]:
        """Drawn anew only when something in it has changed, as this runs on the players' thread."""
        live, midi, size = self._pool.get(), self._midi, (self._screen.width, self._screen.height)
        player, reply = live.player, live.last_reply
        place = reply and (reply.bar, _pulse(reply), reply.floor.turn, reply.written)
        heard = midi.remark, midi.ignored, midi.wiring
        state = (
            place,
            player.conductor.plan,
            player.settings.values,
            player.tempo,
            live.last_note,
            heard,
        )
        if (state, size) != self._drawn[0]:
            self._drawn = (state, size), self._draw(player, reply, live.last_note, *size)
        return self._drawn[1]

    def _advice(self) -> list[str]:
        has_heard = self._pool.get().last_note is not None
        return advice(self._midi.wiring, names.AUTO in self._midi.setup.outputs, has_heard)

    def _draw(
        self, player: Player, reply: Reply | None, note: int | None, width: int, height: int
    ) -> list[str]:
        midi = self._midi
        heard = "nothing yet" if note is None else pitch_name(note)
        foot: list[list[Span]] = [
            [],
            _turn_line(player, reply),
            [],
            [(f" heard: {heard:12}", _DIM), (midi.remark, {"bold": True})],
            *(
                [(f" {line}", {"fg": "yellow"})]
                for text in (*self._advice(), midi.ignored)
                for line in textwrap.wrap(text, max(width - 1, 20), break_on_hyphens=False)
            ),
            [(f" {_LEGEND}", _DIM)],
        ]
        rows = _chart_rows(player, reply, width, max(2, height - len(foot) - 4))
        lines = [[], _title_line(player, reply), [], *rows, *foot]
        spare = max(0, len(lines) - height + 1)
        kept = [line for line in lines if line] if spare else lines
        return [_rendered(line, width) for line in kept[: max(1, height - 1)]]


def advice(wiring: Wiring, picks_output: bool, has_heard: bool) -> list[str]:
    """What to do about a missing keyboard or synth."""
    keyboards, devices = (
        [port for port in ports if port not in wiring.virtual]
        for ports in (wiring.inputs, wiring.outputs)
    )
    texts = [] if keyboards or (has_heard and wiring.inputs) else [_NO_KEYBOARD]
    cure = _GET_SYNTH.format(" -a jack -m jack -j" * (wiring.system == "jack"))
    if not wiring.outputs or (picks_output and not devices):
        texts.append(f"No synth found. To hear the band, {cure}")
    elif picks_output and not names.synths(devices):
        texts.append(f"Playing on {names.short_name(devices[0])}. If it is silent: {cure}")
    return texts


def _title_line(player: Player, reply: Reply | None) -> list[Span]:
    settings, bar = player.settings, _bar_shown(player, reply)
    mode = settings["mode"]
    doing = f"trading {counted(settings['bars'], 'bar')}" if mode == "trade" else mode
    facts = [f"{player.tempo:.0f} BPM", doing if bar.section == "open" else bar.section]
    if reply and reply.plan.chorus:
        facts.append(f"chorus {bar.chorus}")
    if settings["key_step"] and (key := player.conductor.key_name(bar)):
        facts.append(f"in {key}")
    if settings["chart_loop"]:
        facts.append(f"bars {settings.values['chart_loop']}")
    if INSTRUMENTS[settings["instrument"]]:
        facts.append(f"for {settings['instrument']}")
    title = player.title or "Your chart"
    return [(f" {title[:32]}", {"bold": True}), ("".join(f"   {fact}" for fact in facts), {})]


def _bar_shown(player: Player, reply: Reply | None) -> BarPlan:
    """The bar being played or, in a count-in, the first that will be."""
    plan = player.conductor.plan
    return plan.bar(max(reply.plan.number if reply else -FOR_EVER, -plan.intro_bars))


def _chart_rows(player: Player, reply: Reply | None, width: int, most: int) -> list[list[Span]]:
    """The chorus that is being played, with the bars of the ending if they come next."""
    plan, shown = player.conductor.plan, _bar_shown(player, reply)
    last = min(shown.number, plan.ending - 1)
    # A host's loop may have taken the chart back by less than a chorus.
    follows = reply and reply.section not in ("count-in", "intro", "end", "over")
    top = last - (reply.place.bar if reply and follows else last) % plan.form_bars
    start, stop = top if last >= 0 else -plan.intro_bars, top + plan.form_bars
    numbers = range(start, stop + ENDING_BARS * (stop == plan.ending))
    now = reply.plan.number if reply and reply.section != "count-in" else -FOR_EVER
    count = -(-len(numbers) // _BARS_A_ROW)
    first = min(max((now - start) // _BARS_A_ROW - (most - 1) // 2, 0), max(count - most, 0))
    bars = [plan.bar(n) for n in numbers[first * _BARS_A_ROW : (first + most) * _BARS_A_ROW]]
    cells = [
        " ".join(player.conductor.chord_names(replace(bar, form_bar=bar.number - top)))
        for bar in bars
    ]
    room = (width - _LABEL_WIDTH - 1) // _BARS_A_ROW - 2
    size = max(1, min(max(_CELL_WIDTHS[0], *map(len, cells)) + 1, _CELL_WIDTHS[1], room))
    rows = []
    for at in range(0, len(bars), _BARS_A_ROW):
        row = bars[at : at + _BARS_A_ROW]
        label = _name(row[0].turn) if len({_name(bar.turn) for bar in row}) == 1 else ""
        line: list[Span] = [(f" {label}".ljust(_LABEL_WIDTH), {"fg": _COLOURS.get(row[0].who)})]
        for bar, text in zip(row, cells[at:], strict=False):
            is_now = bar.number == now
            if reply and is_now and not reply.place.form_bars:
                text = chord_name(reply.written)  # a chord from the keys, over the chart
            text = text if len(text) <= size else text[: size - 1] + "…"
            look = {"fg": _COLOURS.get(bar.who), "reverse": is_now, "bold": is_now}
            line += [("|", _DIM), ((">" if is_now else " ") + text.ljust(size), look)]
        rows.append([*line, ("|", _DIM)])
    return rows


def _name(turn: Turn) -> str:
    is_nobodys = turn.who == "band" or turn.section in ("end", "over")
    return turn.section.upper() if is_nobodys else _NAMES.get(turn.who, "")


def _turn_line(player: Player, reply: Reply | None) -> list[Span]:
    if reply is None:
        return [(" Stopped. Space counts in again.", {"bold": True})]
    bar = player.conductor.plan.bar(reply.plan.number)
    turn, then = replace(bar.turn, who=bar.who or reply.floor.turn), bar.then
    pulse, colour = _pulse(reply), _COLOURS.get(turn.who)
    beats = " ".join("●" if n <= pulse else "·" for n in range(min(reply.place.meter.upper, 12)))
    line: list[Span] = [
        (" ", {}),
        (_name(turn).center(10), {"fg": colour, "reverse": True}),
        (f"  {beats}   ", {"fg": colour}),
    ]
    if turn.bars.stop == FOR_EVER or then.section == "over":
        hint = _MODE_HINTS.get(player.settings["mode"], "") if turn.section == "open" else ""
        return [*line, (hint, _DIM)]
    left, coming = turn.bars.stop - bar.number, _name(then) or _NAMES["human"]
    if then.section not in (turn.section, "open", "you", "chime", "intro", "end"):
        coming += f" ({then.section})"
    when = "next bar" if left == 1 else f"in {left} bars"
    return [*line, (f"{coming} {when}", {"fg": _COLOURS.get(then.who), "bold": left == 1})]


def _pulse(reply: Reply) -> int:
    """The beat of the bar from 0, in the meter's own unit."""
    return int(reply.place.in_bar * reply.place.meter.unit / 4)


def _rendered(line: Sequence[Span], width: int) -> str:
    parts = []
    for text, look in line:
        shown = printable(text[:width])
        parts.append(style(shown, **look) if look else shown)
        width = max(0, width - len(text))
    return "".join(parts)
