"""CHIME.amxd: a Max for Live MIDI effect, with chime.player inside it."""

from tools.max.panel import NOTE, Panel
from tools.max.patcher import Json, Patcher
from tools.max.player import player

BUS = "---chime"
ROLE = "---role"
CHORD_SOURCES = "chime.device.chords"
ROLES = ["Soloist", "Chords", "Bass", "Comping", "Drums"]
GROUPS = list("ABCDEFGH")
HEIGHT = 169
STORED_ONLY = 1
PROJECT = {
    "version": 1,
    "creationdate": 3881692800,
    "modificationdate": 3881692800,
    "viewrect": [0.0, 0.0, 300.0, 500.0],
    "autoorganize": 1,
    "hideprojectwindow": 1,
    "showdependencies": 1,
    "autolocalize": 0,
    "contents": {"patchers": {}},
    "layout": {},
    "searchpath": {},
    "detailsvisible": 0,
    "amxdtype": int.from_bytes(b"mmmm", "big"),
    "readonly": 0,
    "devpathtype": 0,
    "devpath": ".",
    "sortmode": 0,
    "viewmode": 0,
}


def device() -> Json:
    p = Patcher("CHIME", "Devices in a group share one player. Only the soloist leads it.")
    live = p.object("live.thisdevice", 20, 1, 130)
    panel = Panel(p, BUS, 15, p.object("live.thisdevice", 750, 4))
    loaded = live.then("t b 1", width=100)
    about = "What this device does for its group."
    chosen = panel.menu("Role", about, [8, 2, 76], ROLES, at=(212, 2), invisible=STORED_ONLY)
    about = "Devices in the same group share one player."
    group = panel.menu("Group", about, [90, 2, 44], GROUPS, at=(341, 2), invisible=STORED_ONLY)
    group[1].says("name $1").then(f"s {BUS}")
    role = loaded[1].into(_role(), rows=1.5, width=130)
    live[1] >> role[1]
    chosen >> role[2]
    role.then("== 1").says("lead $1").then(f"s {BUS}")
    role >> p.object(f"s {ROLE}", 160, 4.5)
    watch = p.object(f"r {ROLE}", 240, 4.5).into(_chord_watch(), width=120)
    group >> watch[1]
    watch.then(f"s {BUS}")
    free, width = panel.controls(316, 2, without="tempo_step")  # the tempo is Live's
    song = loaded.then("live.path live_set", rows=6).then("t l l", width=100)
    song.into(_loop()).then(f"s {BUS}", rows=2)
    origin = song[1].into(_origin(), width=80)
    about = "The bar of the set at which the chart begins. Earlier bars are a count-in."
    panel.number("Start bar", about, [free, 98, 56], (1, 255, 1), at=(162, 9)) >> origin[1]
    origin.then(f"s {BUS}")

    midi = p.object("midiin", 480, 1)
    about = "Pass this track's own MIDI on to its instrument."
    thru = midi.into(_thru(), width=90)
    panel.switch("Thru", about, [90, 58, 44, 15], 1, at=(550, 1)) >> thru[1]
    keys = p.object(f"r {ROLE}", 480, 4.5).into(_keys(), width=150)
    about = "Keys below this are chords. At C-2 a soloist takes none, and a chord source all."
    panel.number("Split", about, [8, 40, 76], (0, 127, 0), unit=NOTE, at=(610, 4.2)) >> keys[1]
    keys.then(f"s {BUS}")

    inner = p.object(f"r {BUS}", 260, 8.2).into(player(embedded=True), width=460)
    part = inner.into(_part(), rows=2)
    p.object(f"r {ROLE}", 310, 10) >> part[1]
    panel.chart([146, 6, 160, 124], (760, 1))
    panel.button("Use chart", "Drop the live chord.", [254, 8, 52, 16], "chord")
    readouts = [[8, 84, 126, 22], [8, 108, 80, 18], [88, 108, 54, 18], [6, 136, width - 12, 30]]
    panel.readouts(inner, readouts, 11.0)
    names = {box["id"]: box["varname"] for box in p.boxes if box.get("parameter_enable")}
    return p.json(
        openinpresentation=1,
        openrect=[0, 0, width, HEIGHT],
        devicewidth=width,
        description="A jazz improviser. It needs chime-osc serve to be running.",
        parameters={key: [name, name, 0] for key, name in names.items()},
        latency=0,
        project=PROJECT,
    )


def _role() -> Patcher:
    p = Patcher("role", "1 soloist, 2 chords, 3 bass, 4 comping, 5 drums. 0 while loading or off.")
    facts = p.inlet("loaded", 20).then("pak 0 1 0", rows=1.5, width=220)
    p.inlet("device on", 120) >> facts[1]
    p.inlet("menu item", 221) >> facts[2]
    facts.then("expr $i1 * $i2 * ($i3 + 1)").then("change").out("role", 6.8)
    return p


def _loop() -> Patcher:
    p = Patcher("loop", "Live's arrangement loop, in sixteenths.")
    song = p.inlet("the set's id", 20)
    loop = p.object("pak 0 0. 4.", 20, 5.6, 400)
    for index, name in enumerate(["loop", "loop_start", "loop_length"]):
        observer = song >> p.object(f"live.observer {name}", 20 + 190 * index, 4.6)[1]
        observer >> loop[index]
    state = loop.then("route 0 1", width=240)
    out = state.says("loop").out("to the player", 13)
    span = state[1].then("t l l", width=240)
    ends = span.then("zl.slice 1").then("expr int($f1 * 4 + 0.5)").then("pack 0 0", width=240)
    span[1].then("expr int(($f1 + $f2) * 4 + 0.5)") >> ends[1]
    ends.then("prepend loop") >> out
    return p


def _origin() -> Patcher:
    p = Patcher("origin", "The step at which the chart begins, from a bar number and Live's meter.")
    song = p.inlet("the set's id", 20)
    facts = p.object("pak 4 4 1", 20, 4.6, 520)
    for index, name in enumerate(["signature_numerator", "signature_denominator"]):
        observer = song >> p.object(f"live.observer {name}", 20 + 250 * index, 3.6)[1]
        observer >> facts[index]
    p.inlet("bar", 521) >> facts[2]
    facts.then("expr ($i3 - 1) * $i1 * 16 / $i2").says("origin $1").out("to the player", 7.8)
    return p


def _thru() -> Patcher:
    p = Patcher("thru", "Passes the track's MIDI on. Switching it off ends the notes being held.")
    passing = p.object("gate", 20, 4.4)
    p.inlet("MIDI", 20) >> passing[1]
    switch = p.inlet("on", 120).then("t b i")
    switch[1] >> passing
    held = passing.then("midiflush")
    switch >> held
    held.then("midiout")
    return p


def _keys() -> Patcher:
    p = Patcher(
        "keys",
        "Keys below the split make the chord. It is read just after each new key, and again 60 ms "
        "later, when a legato player has let go of the old chord. Letting go changes nothing.",
    )
    setup = p.inlet("role", 480).then("pak 0 0", width=140)
    p.inlet("split", 601) >> setup[1]
    changed = setup.then("t l l clear", width=300)
    top = changed[1].then("expr ($i1 <= 2) * ($i2 + 128 * ($i1 == 2 && $i2 == 0)) - 1")
    p.comment("the highest chord key, or -1", 700, 5.9)
    role = changed.then("zl.slice 1")

    midi = p.object("notein", 20, 5, 380)
    hands = midi.then("split -1 -1", rows=1.5, width=300)
    top >> hands[2]
    key = hands.then("t i i", width=140)
    held = p.object("bag", 141, 12.4)
    pressed = key.then("stripnote")
    struck = pressed.then("t b b", width=100)
    key[1] >> held
    struck.then("delay 60") >> held
    struck[1].then("delay 1") >> held
    changed[2] >> held
    out = held.then("thresh 1").then("prepend chord").out("to the player", 16)

    note = hands[1].then("pack 0 0", width=80)
    for velocity in held, note, pressed:
        midi[1] >> velocity[1]
    soloing = role.then("== 1") >> p.object("gate", 301, 10.5)
    note >> soloing[1]
    soloing.then("prepend note") >> out
    return p


def _chord_watch() -> Patcher:
    p = Patcher(
        "chord-watch",
        "A chord on the beat must reach the server before that beat's tick, so the soloist holds "
        "its ticks a little while its group has a chord source. When that goes, the chart is back.",
    )
    source = p.inlet("role", 20).then("== 2").then("change", width=160)
    number = source.then("metro 500").then("i")
    number.then(f"s {CHORD_SOURCES}")
    out = source[2].says("chord") >> p.outlet("to the player", 161, 11)
    ours = p.object(f"r {CHORD_SOURCES}", 360, 3.2).then("sel 0", width=100)
    group = p.inlet("group", 260)
    group >> number[1]
    group >> ours[1]
    present = ours.then("t b b", width=140)
    present[1].says("wait 15") >> out
    present.then("delay 1500").says("wait 0, chord") >> out
    return p


def _part() -> Patcher:
    p = Patcher("part", "Plays the channel that belongs to this device's role.")
    note = p.inlet("pitch velocity channel", 20).then("unpack 0 0 0", width=200)
    ours = note[2].then("== 0", rows=3)
    passing = ours >> p.object("gate", 20, 7.4)
    note >> passing[1]
    held = passing.then("flush", width=110)
    note[1] >> held[1]
    out = held.then("noteout", width=200)
    held[1] >> out[1]
    role = p.inlet("role", 300).then("t b i", width=100)
    role >> held
    channels = role[1].then("sel 1 3 4 5", width=200)
    for index, channel in enumerate([1, 2, 3, 10, 0]):
        channels[index].then(f"t {channel}") >> ours[1]
    return p
