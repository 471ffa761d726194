"""Writes what follows from the tables of controls and messages: python -m tools.generate"""

import re
from collections.abc import Iterable
from pathlib import Path
from textwrap import fill

from chime_osc.engine.controls import CONTROLS, SWITCH, Control
from chime_osc.hosts.midi.mapping import KNOBS, SWITCHES, TEXTS
from chime_osc.hosts.osc.protocol import INCOMING, OUTGOING, PREFIX, Message
from tools import pure_data
from tools.max import build

ROOT = Path(__file__).parent.parent
# In these, only the lines between `generated: NAME` and `end of generated` are written.
MARKED = (
    "chime_osc/networks/base.py",
    "docs/controls.md",
    "docs/midi.md",
    "docs/protocol.md",
    "supercollider/Classes/Chime.sc",
)
_REGION = re.compile(r"(generated: ([\w-]+).*\n)(?s:.*?)(^.*end of generated)", re.MULTILINE)


def files() -> dict[Path, bytes]:
    """Every file that is generated, wholly or in part, as it should be."""
    tabs = "\t" * 3
    regions = {
        "in": _messages(INCOMING),
        "out": _messages(OUTGOING),
        "controls": _table(("Control", "Values", "Default", "Meaning"), _rows("`{}`")),
        "midi": _midi(),
        "fields": "".join(_field(name, c) for name, c in CONTROLS.items() if c.network),
        "symbols": fill(
            ", ".join(f"\\{name}" for name in CONTROLS),
            88,
            initial_indent=tabs,
            subsequent_indent=tabs,
        )
        + "\n",
    }
    texts = {
        name: _REGION.sub(lambda m: m[1] + regions[m[2]] + m[3], (ROOT / name).read_text("utf-8"))
        for name in MARKED
    }
    texts["supercollider/HelpSource/Reference/Chime-controls.schelp"] = _schelp()
    texts["pure_data/chime-controls.pd"] = pure_data.panel()
    return {ROOT / name: text.encode() for name, text in texts.items()} | build.files()


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))
    return lines + "\n"


def _messages(words: dict[str, Message]) -> str:
    rows = [(f"`{PREFIX}/{w}`", m.usage and f"`{m.usage}`", m.meaning) for w, m in words.items()]
    return _table(("Address", "Arguments", "Meaning"), rows)


def _rows(code: str) -> list[tuple[str, ...]]:
    return [
        (code.format(name), c.values, "" if c.default is None else str(c.default), c.help)
        for name, c in CONTROLS.items()
    ]


def _midi() -> str:
    kinds = {"A range": KNOBS, "Choices": SWITCHES, "Only the values that you list": TEXTS}
    by_number = sorted(CONTROLS.items(), key=lambda entry: entry[1].cc or 128)
    shown = {name: f"`{name}`" + f" (cc{c.cc})" * bool(c.cc) for name, c in by_number}
    rows = [(kind, ", ".join(shown[n] for n in shown if n in of)) for kind, of in kinds.items()]
    return _table(("Has", "Control, and its default controller"), rows)


def _field(name: str, control: Control) -> str:
    kind = "bool" if control.choices == SWITCH else control.kind.__name__
    if control.parse:  # what the parser returns, without its module's name
        kind = re.sub(r"\w+\.|<class '|'>", "", str(control.parse.__annotations__["return"]))
    default = repr(control.meaning(control.default)).replace("'", '"')
    return f"    {name}: {kind}{' | None' * bool(control.word)} = {default}\n"


def _schelp() -> str:
    rows = [("strong::Control::", "Values", "Default", "Meaning"), *_rows("code::\\{}::")]
    return (
        "title:: Chime controls\nsummary:: What Chime's set and Pchime's pairs take\n"
        "categories:: Libraries>Chime\nrelated:: Classes/Chime, Classes/Pchime\n\n"
        "section:: Controls\n\ntable::\n"
        + "".join(f"## {' || '.join(row)}\n" for row in rows)
        + "::\n"
    )


if __name__ == "__main__":
    for path, content in files().items():
        path.write_bytes(content)
