"""chime.maxpat: a jam session on the computer's own General MIDI synthesizer."""

from tools.max.panel import Panel
from tools.max.patcher import Json, Patcher, Port

BUS = "chime.app"
WIDTH, HEIGHT = 724, 436
TEMPO = 30, 320, 120  # the lowest, the highest and the first


def app() -> Json:
    p = Patcher("chime", "Everything here sends messages to one chime.player. See its help file.")
    panel = Panel(p, BUS, 16, p.object("loadbang", 780, 9.6))
    title = p.box("live.comment", 700, 0, (110, 34), text="CHIME", fontsize=24.0, fontface=1)
    title.show(16, 12, 110, 34)

    keys = _keyboard(p, panel)
    player = p.object(f"r {BUS}", 20, 7.6).then("chime.player", width=380)
    keys >> player[1]
    readouts = [[20, 58, 240, 32], [266, 58, 166, 32], [436, 58, 118, 32], [130, 20, 574, 30]]
    panel.readouts(player, readouts, 20.0)

    sound = player.into(_sound(), rows=5.3, width=680)
    keys >> sound[1]
    about = "Play your notes too. Turn it off if your instrument has its own sound."
    panel.switch("Thru", about, [560, 297, 44, 18], 1, at=(460, 12.9)) >> sound[2]
    panel.label("MIDI out", 282, 277, 100)
    outputs = p.object("loadbang", 620, 9.9).then("midiinfo")
    _device_menu(p, outputs, 284)[1] >> sound[3]

    transport = p.embed(_transport(), 960, 5, 240)
    about = "Start Max's transport from bar 1."
    play = panel.switch("Play", about, [560, 58, 144, 32], 0, texton="Stop", at=(960, 2))
    play >> transport
    over = player[1] >> p.embed(_over(), 1100, 1, 60)
    over >> play
    tempo = panel.number("Tempo", "Beats a minute.", [284, 234, 69], TEMPO, at=(1070, 3.5))
    tempo >> transport[1]
    stepped = player[1] >> p.embed(_tempo_step(), 1300, 5, 200)
    p.object(f"r {BUS}", 1300, 3.5) >> stepped[1]
    tempo >> stepped[2]
    play >> stepped[3]
    stepped >> transport[1]
    stepped.says("set $1") >> tempo
    beats = panel.number("Beats", "Beats in a bar.", [359, 234, 69], (2, 7, 4), at=(1181, 3.5))
    beats >> transport[2]

    name = panel.chart([20, 106, 240, 156], (800, 6.6))
    waltz = name >> p.object("sel waltz", 1170, 9.6, 70)
    waltz.then("t 3") >> beats
    waltz[1].then("t 4") >> beats
    panel.label("or type chords, then Return", 126, 107, 140)

    _, right = panel.controls(284, 100)
    return p.json(openinpresentation=1, rect=[60, 90, max(WIDTH, right + 14), HEIGHT])


def _device_menu(p: Patcher, items: Port, x: float) -> Port:
    return items >> p.box("umenu", *items.below(1), (140, 22), items="<empty>").show(
        x, 295, 240, 22
    )


def _keyboard(p: Patcher, panel: Panel) -> Port:
    """Your notes, from the screen and from MIDI inputs, as pitch and velocity."""
    panel.label("MIDI in", 18, 277, 100)
    loaded = p.object("loadbang", 20, 1).then("t b controllers", width=140)
    menu = _device_menu(p, loaded[1].then("midiinfo"), 20)
    loaded.says("insert 0 all, set 0") >> menu
    midi = menu[1] >> p.object("notein", 340, 1, 100)
    played = midi.then("pack 0 0", width=60)
    midi[1] >> played[1]
    keys = p.box("kslider", 440, 3.8, (324, 40), mode=2, offset=36, range=61).show(20, 332, 684, 84)
    played.then("prepend set") >> keys
    clicked = keys.then("pipe 0 0 0", width=100)
    keys[1] >> clicked[1]
    p.comment("pipe moves clicks to the timing thread", 550, 5.2, 130)
    both = clicked.then("pack 0 0", width=100)
    clicked[1] >> both[1]
    merged = both.then("t l")
    played >> merged
    return merged


def _transport() -> Patcher:
    p = Patcher("transport", "Max's global transport. Play goes back to bar 1 first.")
    play = p.inlet("play", 20).then("sel 1", width=180)
    start = play.then("t 1 0.", width=100)
    transport = start.then("transport", rows=1.5, width=100)
    start[1] >> transport[1]
    play[1] >> transport
    p.inlet("tempo", 260).says("tempo $1") >> transport
    p.inlet("beats", 360).says("timesig $1 4") >> transport
    return p


def _tempo_step() -> Patcher:
    p = Patcher("tempo-step", "Each new chorus adds tempo_step. Stopping takes it all back.")
    low, high, first = TEMPO
    chorus = p.inlet("tock", 20).then("deferlow").then("unpack 0 0 0 s s 0 s 0", width=160)[7]
    playing = p.object("gate", 20, 6)
    chorus >> playing[1]
    twice = playing.then("split 1 32767").then("t i i", width=100)
    facts = twice[1].then("pack 1 1 0", width=240)
    twice >> facts[1]
    p.inlet("messages", 320).then("route tempo_step") >> facts[2]
    total = facts.then("expr ($i1 - $i2) * $i3").then("sel 0")[1].then(f"+ {first}.")
    tempo = total.then(f"clip {low}. {high}.").then("t l l")
    tempo[1] >> total[1]
    tempo.out("tempo", 15.5)

    given = p.inlet("the tempo that was given", 480)
    change = p.inlet("play", 680).then("change").then("t b 1 i", width=100)
    change[2] >> playing
    change[1] >> facts[1]
    kept = change.then(f"zl.reg {first}", rows=2)
    given >> kept[1]
    given >> total[1]
    kept >> tempo
    return p


def _over() -> Patcher:
    p = Patcher("over", "Stops the transport once the tune has ended.")
    section = p.inlet("tock", 20).then("unpack 0 0 0 s s 0 s", width=200)[6]
    section.then("zl.change").then("route over").then("deferlow").then("t 0").out("0 at the end", 9)
    return p


def _sound() -> Patcher:
    p = Patcher("sound", "General MIDI: tenor sax, bass and piano. You are on channel 4.")
    machine = p.inlet("pitch velocity channel", 20)
    human = p.inlet("your pitch velocity", 200)
    thru = p.inlet("thru", 380).then("t b i")
    heard = thru[1] >> p.object("gate", 200, 4.2)
    human >> heard[1]
    parts = heard.then("unpack 0 0", width=100)
    held = parts.then("flush", width=100)
    parts[1] >> held[1]
    yours = held.then("pack 0 0 4", width=100)
    held[1] >> yours[1]
    note = machine.then("unpack 0 0 0", rows=6.2, width=120)
    yours >> note
    out = note.then("noteout", rows=1.5, width=120)
    note[1] >> out[1]
    note[2] >> out[2]

    device = p.inlet("MIDI device", 520).then("t b l b b", width=300)
    device[3].says("panic").then(f"s {BUS}")
    for release in thru, device[2], p.object("freebang", 330, 5.2):
        release >> held
    programs = device.says("67 1, 33 2, 1 3, 5 4", rows=3)
    p.object("loadbang", 440, 5.2) >> programs
    device[1] >> programs.then("pgmout", rows=1.5)
    device[1] >> out
    return p
