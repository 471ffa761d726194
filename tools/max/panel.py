"""The controls and displays that the Max patch and the Live device have in common."""

from typing import Any

from chime_osc.engine.controls import CONTROLS, SWITCH, Control
from chime_osc.music.forms import FORMS
from tools.max.patcher import Json, Patcher, Port, text_width

# Live's codes for a parameter's type, and for the way its value is shown.
FLOAT, INTEGER, CHOICE, TEXT = range(4)
WHOLE, DECIMAL, MILLISECONDS, SEMITONES, NOTE = 0, 1, 2, 7, 8
# Where a widget differs from its control. Live sets know their parameters by these names.
NAMES = {"chart_transpose": "Chart key", "input_transpose": "Input key", "input_latency": "Latency"}
UNITS = {
    **dict.fromkeys(("chart_transpose", "input_transpose", "key_step"), SEMITONES),
    "input_latency": MILLISECONDS,
}
ITEMS = {"grid": ["eighths", "triplets", "16ths", "free"]}
CHANGES: dict[str, Json] = {
    "bars": {"high": 32},
    "temperature": {"low": 0.1, "high": 2},
    "chart_transpose": {"low": -12, "high": 12},
    "input_transpose": {"low": -24, "high": 24},
    "input_latency": {"high": 250},
    "band": {"default": 1},
}
WIDEST_DIAL = 10  # a wider range gets a box of whole numbers
DIAL_STEPS = 20  # of a dial that also has a word


class Panel:
    """Widgets in a grid in the patching view, each sending its message to the player."""

    COLUMNS, CELL = 4, 400

    def __init__(self, patcher: Patcher, bus: str, row: float, loaded: Port) -> None:
        self.patcher = patcher
        self.bus = bus
        self.loaded = loaded  # bangs when the stored values are back
        self._first_row = row
        self._cells = 0
        self._labels = 0

    def cell(self) -> tuple[float, float]:
        down, across = divmod(self._cells, self.COLUMNS)
        self._cells += 1
        return 20 + self.CELL * across, self._first_row + 7 * down

    def send(self, widget: Port, message: str) -> Port:
        return widget.says(message).then(f"s {self.bus}")

    def label(self, text: str, x: float, y: float, width: float) -> None:
        """Labels are out of the way in the patching view, in a column on the right."""
        self._labels += 1
        place = 100 + self.CELL * self.COLUMNS, self._labels * 0.6
        self.patcher.box("live.comment", *place, (width, 18), text=text).show(x, y, width, 18)

    def widget(
        self, maxclass: str, name: str, about: str, rect: list[float], value: Json, **more: Any
    ) -> Port:
        """A parameter: Live stores it in the set, and can automate or map it."""
        x, row = more.pop("at", None) or self.cell()
        value = {"longname": name, "shortname": name, **value}
        if "initial" in value:
            value.update(initial=[value["initial"]], initial_enable=1)
        return self.patcher.box(
            maxclass,
            x,
            row,
            (min(rect[2], 130), min(rect[3], 48)),
            varname=name,
            annotation_name=name,
            annotation=about,
            parameter_enable=1,
            saved_attribute_attributes={"valueof": {f"parameter_{k}": v for k, v in value.items()}},
            **more,
        ).show(*rect)

    def menu(
        self,
        name: str,
        about: str,
        rect: list[float],
        items: list[str],
        at: Any = None,
        **value: Any,
    ) -> Port:
        value = {"type": CHOICE, "enum": items, "mmax": len(items) - 1, "initial": 0, **value}
        return self.widget("live.menu", name, about, self._labelled(name, rect), value, at=at)

    def number(
        self, name: str, about: str, rect: list[float], span: tuple[int, int, int], **more: Any
    ) -> Port:
        """A whole number. `span` is its lowest, highest and first value."""
        low, high, initial = span
        kind = INTEGER if high - low < 256 else FLOAT
        unit = more.pop("unit", WHOLE)
        value = {"type": kind, "mmin": low, "mmax": high, "initial": initial, "unitstyle": unit}
        return self.widget("live.numbox", name, about, self._labelled(name, rect), value, **more)

    def switch(self, name: str, about: str, rect: list[float], initial: int, **more: Any) -> Port:
        value = {"type": CHOICE, "enum": ["off", "on"], "mmax": 1, "initial": initial}
        more = {"text": name, "texton": name, **more}
        return self.widget("live.text", name, about, rect, value, mode=1, **more)

    def button(self, name: str, about: str, rect: list[float], message: str) -> None:
        value = {"type": CHOICE, "enum": ["off", "on"], "mmax": 1}
        self.send(self.widget("live.text", name, about, rect, value, mode=0, text=name), message)

    def _labelled(self, name: str, rect: list[float]) -> list[float]:
        x, y, width = rect
        self.label(name, x - 2, y, width + 4)
        return [x, y + 18, width, 15]

    def controls(self, x: float, y: float, without: str = "") -> tuple[float, float]:
        """A row each of menus and numbers, dials, and switches; then the text boxes.

        Returns where the switches end, and the right edge.
        """
        ends, texts = {"top": x, "dials": x, "switches": x}, []
        for key, row in CONTROLS.items():
            control = row._replace(**CHANGES.get(key, {}))
            name = NAMES.get(key, key.replace("_", " ").capitalize())
            if key == without:
                continue
            if control.parse:
                texts.append((key, name, control))
            elif not control.playable or control.is_text or control.default is None:
                continue
            elif control.choices == SWITCH:
                width = max(44, text_width(name))
                rect = [ends["switches"], y + 110, width, 18]
                self.send(self.switch(name, control.help, rect, control.default), f"{key} $1")
                ends["switches"] += width + 6
            elif control.kind is float and control.high - control.low <= WIDEST_DIAL:
                self._dial(key, name, control, [ends["dials"], y + 48, 50, 48])
                ends["dials"] += 51
            else:
                ends["top"] += self._menu_or_number(key, name, control, ends["top"], y) + 6
        self.button("Panic", "End every note now.", [ends["switches"], y + 110, 44, 18], "panic")
        about = "Finish at the end of this chorus, with an ending."
        self.button("End", about, [ends["switches"] + 50, y + 110, 44, 18], "end")
        ends["switches"] += 50
        for index, (name, verdict) in enumerate([("Thumbs up", 1), ("Thumbs down", -1)]):
            rect = [ends["dials"] + 7 + 90 * index, y + 48, 84, 36]
            self.button(name, "Your verdict on the phrase just heard.", rect, f"reward {verdict}")
        right = max(ends["top"], ends["dials"] + 187, ends["switches"] + 120)
        for index, (key, name, control) in enumerate(texts):
            left, top = right + 156 * (index // 2), y + 64 * (index % 2)
            self.label(name, left - 2, top, 150)
            about = f"{control.help} Takes {control.values}. Press Return."
            box = self._text(key, name, about, [left, top + 18, 150, 44], control.default)
            self.loaded >> box
        return ends["switches"] + 56, right + 156 * -(-len(texts) // 2)

    def _menu_or_number(self, key: str, name: str, control: Control, x: float, y: float) -> float:
        """Returns its width."""
        items = ITEMS.get(key, list(map(str, control.choices)))
        width = max(44, text_width(name), *(text_width(item) + 8 for item in items))
        rect = [x, y, width]
        if not items:
            span = int(control.low), int(control.high), int(control.default)
            number = self.number(name, control.help, rect, span, unit=UNITS.get(key, WHOLE))
            self.send(number, f"{key} $1")
            return width
        first = control.choices.index(control.default)
        menu = self.menu(name, control.help, rect, items, initial=first)
        terms = (f"{choice}*($i1=={index})" for index, choice in enumerate(control.choices))
        chosen = menu[1] if control.kind is str else menu.then("expr " + "+".join(terms))
        self.send(chosen, f"{key} $1")
        return width

    def _dial(self, key: str, name: str, control: Control, rect: list[float]) -> None:
        low, high, step = control.low, control.high, (control.high - control.low) / DIAL_STEPS
        value: Json = {"type": FLOAT, "mmin": low, "mmax": high, "initial": control.default}
        if control.word:  # its lowest place, and its first
            items = [control.word, *(f"{low + step * n:.2f}" for n in range(DIAL_STEPS + 1))]
            value = {"type": CHOICE, "enum": items, "mmax": len(items) - 1, "initial": 0}
        value.update(unitstyle=DECIMAL, shortname=name.replace("Temperature", "Temp"))
        dial = self.widget("live.dial", name, control.help, rect, value)
        if control.word:
            word = dial.then("sel 0", rows=0.8, width=140)
            self.send(word, f"{key} {control.word}")
            dial = word[1].then(f"expr {low}+($f1-1)*{step}", rows=2)
        self.send(dial, f"{key} $1")

    def _text(
        self, key: str, name: str, about: str, rect: list[float], first: str, at: Any = None
    ) -> Port:
        value = {"type": TEXT, "invisible": 1, "initial": first}
        looks: Json = {"fontsize": 11.0, "keymode": 1, "outputmode": 1, "nosymquotes": 1}
        box = self.widget("textedit", name, about, rect, value, at=at, text=first, **looks)
        box.then(f"substitute text {key} 1").then(f"s {self.bus}")
        return box

    def chart(self, rect: list[float], at: tuple[float, float]) -> Port:
        """The chart's text under a menu of bundled names. Returns the chosen name."""
        x, y, width, height = rect
        items = [word for name in ["Charts", *FORMS] for word in (name, ",")][:-1]
        menu = self.patcher.box("umenu", *at, (100, 20), items=items, fontsize=10.0)
        menu.show(x, y, 104, 20)
        name = menu[1].then("route Charts")[1].then("t b l b", width=220)
        name[2].says("set 0") >> menu
        about = "Chords such as Dm7 G7 | Cmaj7, a chart's name or an iReal Pro link. Press Return."
        rect = [x, y + 24, width, height - 24]
        text = self._text("chart", "Chart", about, rect, "blues", name.below(2.4))
        name[1].then("prepend set") >> text
        name >> text
        self.loaded >> text
        return name[1]

    def readouts(self, player: Port, rects: list[list[int]], size: float) -> None:
        """Whose turn it is, the bar and the chord, then the status line."""
        shown = player[1].into(display(), rows=2, width=340)
        styles: list[Json] = [
            {"text": "Stopped", "textcolor": [0.1, 0.1, 0.1, 1], "bgcolor": [0.8, 0.8, 0.8, 1]},
            {"text": "Bar 1 beat 1"},
            {"text": "NC"},
        ]
        for index, style in enumerate(styles):
            maxclass = "live.comment" if index else "comment"
            box = self.patcher.box(
                maxclass, *shown[index].below(1), (size * 7.5, 8 + size), fontsize=size, **style
            )
            box.box["textjustification"] = 1
            shown[index] >> box.show(*rects[index])
        place = player[2].below(1)
        status = self.patcher.box("live.comment", *place, (260, 18), text="Starting...")
        player[2] >> status.show(*rects[3])


def display() -> Patcher:
    p = Patcher(
        "display", "Whose turn it is, the bar or section, and the chord, for comment boxes."
    )
    tock = p.inlet("tock", 20).then("deferlow").then("t l l l b", width=800)
    turn = tock.then("unpack 0 0 0 s")[3].then("zl.change", rows=2)
    tock[3].then("delay 1000").then("t stopped") >> turn
    turns = turn.then("route human machine count stopped", width=640)
    out = p.outlet("turn", 20, 11.5)
    for index, (words, colour) in enumerate(
        [
            ("Your turn", "0.55 0.85 0.55"),
            ("CHIME plays", "1. 0.75 0.35"),
            ("Count-in", "0.6 0.8 1."),
            ("Stopped", "0.8 0.8 0.8"),
        ]
    ):
        turns[index].says(f"set {words}, bgcolor {colour} 1.", width=145) >> out
    place = (tock[1] >> p.message("$7 $2 $3", 900, 5)).then("route open", width=140)
    bar = p.outlet("bar", 900, 11.5)
    place.says("set Bar $1 beat $2", rows=2) >> bar
    place[1].says("set $1 $2 : $3") >> bar
    (tock[2] >> p.message("set $9", 1180, 5)) >> p.outlet("chord", 1180, 11.5)
    return p
