"""A value other than the default for every control that a host's user may set while playing."""

from chime_osc.engine.controls import CONTROLS

_CHOSEN = {"low": 50, "high": 80, "style": "miles-davis", "energy": 0.25}


def _unusual(control):
    if control.example:
        return control.example.replace(",", "")  # Max and Pd end a message there
    if control.choices:
        return next(choice for choice in reversed(control.choices) if choice != control.default)
    return control.default + (1 if control.kind is int else 0.25)


UNUSUAL = {name: _CHOSEN.get(name) or _unusual(c) for name, c in CONTROLS.items() if c.playable}


def state_of(server):
    state = {name: value for _, name, value in server.client().ask("get")}
    return {name: state[name] for name in UNUSUAL}
