"""How many inlets a Max object has, and the types of its outlets, as Max saves them."""

from itertools import takewhile

# An underscore is an outlet of no fixed type.
FIXED = {
    "+": (2, "int"),
    "/": (2, "float"),
    "==": (2, "int"),
    "&&": (2, "int"),
    "bag": (2, "_"),
    "change": (1, "_ int int"),
    "chime.player": (2, "_ _ _ _"),
    "clip": (3, "_"),
    "coll": (1, "_ _ _ _"),
    "comment": (1, ""),
    "deferlow": (1, "_"),
    "delay": (2, "bang"),
    "flush": (2, "int int"),
    "freebang": (1, "bang"),
    "i": (2, "int"),
    "inlet": (0, "_"),
    "kslider": (2, "int int"),
    "live.comment": (1, ""),
    "live.dial": (1, "_ float"),
    "live.line": (1, ""),
    "live.menu": (1, "_ _ float"),
    "live.numbox": (1, "_ float"),
    "live.observer": (2, "_ _"),
    "live.path": (1, "_ _ _"),
    "live.text": (1, "_ _"),
    "live.thisdevice": (1, "bang int int"),
    "loadbang": (1, "bang"),
    "loadmess": (1, "_"),
    "makenote": (3, "float float"),
    "message": (2, "_"),
    "metro": (2, "bang"),
    "midiflush": (1, "int"),
    "midiin": (1, "int"),
    "midiinfo": (2, "_"),
    "midiout": (1, ""),
    "notein": (1, "int int int"),
    "noteout": (3, ""),
    "outlet": (1, ""),
    "patcherargs": (1, "_ _"),
    "pgmout": (2, ""),
    "prepend": (1, "_"),
    "print": (1, ""),
    "r": (0, "_"),
    "random": (2, "int"),
    "regexp": (1, "_ _ _ _ _"),
    "round": (2, "_"),
    "s": (1, ""),
    "split": (3, "int int"),
    "stripnote": (2, "int int"),
    "substitute": (2, "_ _"),
    "textedit": (1, "_ int _ _"),
    "thresh": (2, "list"),
    "toggle": (1, "int"),
    "tosymbol": (1, "_"),
    "transport": (2, "int int float float float _ int float _"),
    "udpreceive": (1, "_"),
    "udpsend": (1, ""),
    "umenu": (1, "int _ _"),
    "zl.change": (2, "_ _"),
    "zl.join": (2, "_ _"),
    "zl.reg": (2, "_ _"),
    "zl.slice": (2, "_ _"),
}


def ports(text: str) -> tuple[int, list[str]]:
    """The inlet count and outlet types of the object that `text` creates."""
    name, *arguments = takewhile(lambda word: not word.startswith("@"), text.split())
    count = len(arguments)
    match name:
        case "route" | "routepass":
            return count + 1, [""] * (count + 1)
        case "sel":
            return count + 1, ["bang"] * count + [""]
        case "t" | "unpack":
            return 1, [_type_of(argument) for argument in arguments]
        case "pack" | "pak":
            return count, [""]
        case "pipe":
            return max(count, 2), [""] * max(count - 1, 1)
        case "gate":
            return 2, [""] * (int(arguments[0]) if arguments else 1)
        case "sprintf":
            return text.count("%"), [""]
        case "expr":
            return max(int(word[1]) for word in text.split("$")[1:]), [""]
    inlets, outlets = FIXED[name]
    return inlets, [kind.strip("_") for kind in outlets.split()]


def _type_of(argument: str) -> str:
    if argument.isdigit():
        return "int"
    return {"b": "bang", "i": "int", "0.": "float", "l": "", "s": ""}.get(argument, argument)
