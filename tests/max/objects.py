"""What Max's reference says each object does, as far as these patches use it.

A message is a list of atoms. `left` takes a message in the left inlet. Other inlets only store,
in `self.held`, which starts as the arguments. A message that an object would misread fails.
"""

import re

from tests.max.saved import atoms, parameter

BANG = ["bang"]
CLASSES = {}


def is_number(atom):
    return not isinstance(atom, str)


class Object:
    def __init__(self, patch, box, name, arguments, attributes):
        self.patch, self.world, self.box = patch, patch.world, box
        self.name, self.arguments, self.attributes = name, arguments, attributes
        self.held = dict(enumerate(arguments, 1))
        self.cords = {}
        self.value = None
        self.setup()

    def __init_subclass__(cls, names=None):
        CLASSES.update(dict.fromkeys((names or cls.__name__.lower()).split(), cls))

    def setup(self):
        pass

    def loaded(self):
        pass

    def take(self, inlet, message):
        if inlet:
            self.right(inlet, message)
        else:
            self.left(message)

    def left(self, message):
        raise AssertionError(f"{self.name} does not understand {message}")

    def right(self, inlet, message):
        (self.held[inlet],) = message

    def out(self, outlet, *message):
        """Several cords from one outlet fire from right to left."""
        cords = self.cords.get(outlet, [])
        for target, inlet in sorted(cords, key=lambda c: c[0].box["patching_rect"][:2])[::-1]:
            target.take(inlet, list(message))

    def outs(self, *values):
        for outlet in reversed(range(len(values))):
            self.out(outlet, values[outlet])


class Passive(Object, names="comment live.comment print midiinfo kslider pgmout"):
    def left(self, message):
        if message[0] == "set":
            self.value = " ".join(map(str, message[1:]))


class Through(Object, names="inlet midiin tosymbol"):
    def left(self, message):
        self.out(0, *message)


class Outlet(Object):
    def left(self, message):
        if self.patch.owner:
            self.patch.owner.out(self.patch.terminals("outlet").index(self), *message)
        else:
            self.patch.output.append((self.patch.terminals("outlet").index(self), *message))


class Subpatcher(Object, names="p chime.player"):
    def setup(self):
        self.inner = self.patch.open_inside(self)

    def take(self, inlet, message):
        self.inner.terminals("inlet")[inlet].left(message)


class Loadbang(Object):
    def loaded(self):
        self.out(0, "bang")


class Source(Object, names="freebang notein live.thisdevice r"):
    """The world sends from these."""


class Patcherargs(Object):
    def loaded(self):
        self.world.defer(self.left, BANG)

    def left(self, message):
        given = (self.patch.owner and self.patch.owner.attributes) or self.attributes
        for key, values in [*given.items(), ("done", [])]:
            self.out(1, key, *values)


class Send(Object, names="s"):
    def left(self, message):
        local = self.arguments[0].startswith("---")
        for patch in [self.patch.top] if local else self.world.patches:
            for receiver in patch.find("r"):
                if receiver.arguments == self.arguments:
                    receiver.out(0, *message)


class Message(Object):
    def left(self, message):
        for part in self.box["text"].split(","):
            self.out(0, *(message[int(a[1]) - 1] if str(a)[0] == "$" else a for a in atoms(part)))

    def right(self, inlet, message):
        self.value = message


class Trigger(Object, names="t"):
    def left(self, message):
        for outlet, kind in reversed(list(enumerate(self.arguments))):
            if kind == "i":
                self.out(outlet, int(*message))
            else:
                self.out(outlet, *{"b": BANG, "l": message}.get(kind, [kind]))


class Route(Object, names="route routepass sel"):
    def left(self, message):
        keys = list(self.held.values())
        if message[0] not in keys:
            return self.out(len(keys), *message)
        rest = {"route": message[1:], "routepass": message, "sel": []}[self.name]
        return self.out(keys.index(message[0]), *(rest or BANG))


class Prepend(Object):
    def left(self, message):
        assert message[0] != "set", "set would replace prepend's argument"
        self.out(0, *self.arguments, *message)


class Substitute(Object):
    def left(self, message):
        old, new = self.arguments[:2]
        if old in message:
            message[message.index(old)] = new
            self.out(0, *message)

    def right(self, inlet, message):
        old, new = message
        self.arguments = [old, new]


class Sprintf(Object):
    def left(self, message):
        (self.held[0],) = message
        form = " ".join(self.arguments)
        self.out(0, *atoms(form % tuple(self.held[i] for i in range(form.count("%")))))


class Regexp(Object):
    def left(self, message):
        if message[0] == "re":
            self.arguments = message[1:]
        elif found := re.search(self.arguments[0], *message):
            self.out(1, *found.groups())


class Zl(Object, names="zl.slice zl.join zl.reg zl.change"):
    def setup(self):
        self.value = self.arguments

    def take(self, inlet, message):
        assert message[0] != "mode", "mode would turn zl into another object"
        assert len(message) <= self.attributes.get("zlmaxsize", [256])[0] or self.value == [1]
        if inlet:
            self.value = message
        elif self.name == "zl.slice":
            if message[1:]:
                self.out(1, *message[1:])
            self.out(0, message[0])
        elif self.name == "zl.join":
            self.out(0, *message, *self.value)
        elif self.name == "zl.reg" or message != self.value:
            self.value = self.value if message == BANG else message
            self.out(0, *self.value)


class Coll(Object):
    def setup(self):
        self.value = {}

    def left(self, message):
        if message == ["dump"]:
            for data in list(self.value.values()):
                self.out(0, *(data if data[1:] else ["symbol", *data]))
        else:
            assert message[0] == "store"
            self.value[message[1]] = message[2:]


class Gate(Object):
    def take(self, inlet, message):
        if not inlet:
            self.value = int(*message)
        elif self.value:
            self.out(0, *message)


class Change(Object):
    def left(self, message):
        old, (new,) = self.held.get(1, 0), message
        self.held[1] = new
        if new != old:
            if old and not new:
                self.out(2, 1)
            self.out(0, new)


class Int(Object, names="i"):
    def left(self, message):
        assert message == BANG
        self.out(0, int(self.held.get(1, 0)))


class Arithmetic(Object, names="+ / == && round"):
    def left(self, message):
        (a,), b = message, self.held.get(1, 0)
        if self.name == "round":
            return self.out(0, round(a / b) * b)
        results = {"+": a + b, "==": int(a == b), "&&": int(bool(a and b))}
        return self.out(0, a / b if self.name == "/" else results[self.name])


class Expr(Object):
    def left(self, message):
        text = self.box["text"].removeprefix("expr").replace("&&", "and").replace("/", "//")
        assert len(message) == self.box["numinlets"]
        names = {f"i{n}": int(a) for n, a in enumerate(message, 1)}
        names |= {f"f{n}": float(a) for n, a in enumerate(message, 1)}
        self.out(0, eval(text.replace("$", "").strip(), names))


class Clip(Object):
    def left(self, message):
        self.out(0, min(max(*message, self.held[1]), self.held[2]))


class Split(Object):
    def left(self, message):
        self.out(0 if self.held[1] <= message[0] <= self.held[2] else 1, *message)


class Unpack(Object):
    def left(self, message):
        for atom, kind in zip(message, self.arguments, strict=False):
            assert is_number(atom) == is_number(kind)
        self.outs(*(type(k)(a) for a, k in zip(message, self.arguments, strict=False)))


class Pack(Object, names="pack pak"):
    def take(self, inlet, message):
        self.arguments[inlet] = type(self.arguments[inlet])(*message)
        if inlet == 0 or self.name == "pak":
            self.out(0, *self.arguments)


class Bag(Object):
    def setup(self):
        self.value = set()

    def left(self, message):
        if message == BANG:
            for number in sorted(self.value):
                self.out(0, number)
        elif message == ["clear"]:
            self.value.clear()
        else:
            (self.value.add if self.held[1] else self.value.discard)(*message)


class Deferlow(Object):
    def left(self, message):
        self.world.defer(self.out, 0, *message)


class Delay(Object):
    def left(self, message):
        assert message == BANG
        self.world.cancel(self)
        self.world.later(self.held[1], self, self.out, 0, "bang")


class Thresh(Object):
    def left(self, message):
        self.value = [*(self.value or []), *message]
        self.world.cancel(self)
        self.world.later(self.held[1], self, self.finish)

    def finish(self):
        gathered, self.value = self.value, None
        self.out(0, *gathered)


class Pipe(Object):
    def setup(self):
        self.held = dict(enumerate(self.arguments))

    def left(self, message):
        if message == ["clear"]:
            return self.world.cancel(self)
        (self.held[0],) = message
        *values, delay = (type(k)(self.held[i]) for i, k in enumerate(self.arguments))
        return self.world.later(delay, self, self.outs, *values)


class Metro(Object):
    """The world bangs a metro of sixteenths."""

    def loaded(self):
        if self.attributes.get("active") and is_number(self.held[1]):
            self.left(BANG)

    def left(self, message):
        self.world.cancel(self)
        if message != [0]:
            self.world.later(self.held[1], self, self.left, BANG)
            self.out(0, "bang")


class Transport(Object):
    def left(self, message):
        world = self.world
        if message == BANG:
            self.out(7, world.ticks)
            self.out(6, int(world.playing))
            self.out(5, *world.meter)
            self.out(4, float(world.tempo))
        elif message[0] == "tempo":
            world.tempo = message[1]
        elif message[0] == "timesig":
            world.meter = message[1:]
        else:
            world.play() if int(*message) else world.stop()

    def right(self, inlet, message):
        self.world.step = round(message[0] / 120)


class Makenote(Object):
    def setup(self):
        assert self.attributes["repeatmode"] == [1]
        self.value = set()

    def left(self, message):
        if message == ["stop"]:
            for pitch in list(self.value):
                self.release(pitch)
            return
        (pitch,) = message
        if pitch in self.value:
            self.release(pitch)
        self.value.add(pitch)
        self.world.later(self.held[2], (self, pitch), self.release, pitch)
        self.outs(pitch, self.held[1])

    def release(self, pitch):
        self.world.cancel((self, pitch))
        self.value.remove(pitch)
        self.outs(pitch, 0)


class Flush(Bag):
    def left(self, message):
        if message == BANG:
            while self.value:
                self.outs(self.value.pop(), 0)
        else:
            super().left(message)
            self.outs(*message, self.held[1])


class Stripnote(Object):
    def left(self, message):
        if self.held[1]:
            self.outs(*message, self.held[1])


class Midiflush(Object):
    def left(self, message):
        if message != BANG:
            self.out(0, *message)


class Midiout(Object):
    def left(self, message):
        self.patch.top.thru += message


class Noteout(Object):
    def left(self, message):
        if is_number(message[0]):
            note = self.world.now, *message, self.held[1], self.held.get(2, 1)
            self.patch.top.notes.append(note)


class Random(Object):
    """Only reply ports are random, so it picks one that the test holds."""

    def left(self, message):
        self.out(0, self.world.new_port() - 20000)


class Udpsend(Object):
    def left(self, message):
        if message[0] in ("host", "port"):
            self.held[1 + (message[0] == "port")] = message[1]
        else:
            self.world.send(self.patch.top, message)


class Udpreceive(Object):
    def left(self, message):
        word, self.value = message
        assert word == "port"


class LivePath(Object, names="live.path"):
    def left(self, message):
        self.out(0, "id", 1)


class LiveObserver(Object, names="live.observer"):
    def right(self, inlet, message):
        assert message == ["id", 1]
        self.out(0, self.world.song[self.arguments[0]])


class Widget(Object, names="live.dial live.numbox live.text live.menu toggle"):
    def restore(self, value):
        items = parameter(self.box).get("enum", [])
        self.left([items.index(value) if value in items else value])

    def left(self, message):
        if message[0] == "set":
            _, self.value = message
            return
        (self.value,) = message
        if self.name == "live.menu":
            self.out(1, parameter(self.box)["enum"][self.value])
        self.out(0, self.value)


class Umenu(Object):
    def left(self, message):
        if message[0] not in ("set", "insert"):
            assert message[0] in self.box["items"]
            self.out(1, *message)


class Textedit(Object):
    def setup(self):
        self.value = self.box["text"]

    def restore(self, value):
        self.value = value

    def left(self, message):
        if message == BANG:
            self.out(0, "text", self.value)
        else:
            word, self.value = message
            assert word == "set"
