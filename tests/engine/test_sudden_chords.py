"""Live chords that come just before the tick that they are for."""

import random

import pytest

from chime_osc.api import open_model
from chime_osc.engine.harmony import CHART
from chime_osc.engine.player import Player
from chime_osc.music.pitch import NAMES
from chime_osc.music.scales import scale_of
from chime_osc.music.symbols import parse_chord
from chime_osc.networks.extended.features import note_table as col

CHORDS = [parse_chord(root + kind) for root in NAMES for kind in ("7", "m7", "maj7", "m7b5")]


def disturbed(model, seed, idle):
    """Chords of every kind and timing, among repeated ticks, lost ones, jumps and controls."""
    chance, replies, step = random.Random(seed), [], 0
    player = Player(model, seed=seed, mode="solo", band=1, lookahead=seed % 2)
    events = [
        *[lambda: player.chord(chance.choice(CHORDS), step + chance.random())] * 12,
        lambda: player.chord(chance.choice(CHORDS), step + chance.randrange(5)),
        lambda: player.chord(chance.choice([None, CHART, *CHORDS[:2]])),
        lambda: player.set("density", chance.random()),
        lambda: player.set("scale", chance.choice(["default", "C dorian"])),
        lambda: replies.append(player.tick(step)),
        player.hush,
    ]
    for count in range(500):
        step += chance.choices([1, 2, 40], [60, 1, 1])[0]
        replies.append(player.tick(step))
        if count == 300:
            player.end()
        for event in (list, *chance.choices(events, k=chance.randrange(3))):
            event()
            for _ in range(idle()):
                player.work()
    return replies


@pytest.mark.parametrize("seed", range(4))
def test_the_replies_are_the_same_however_much_was_drafted(model, seed):
    plain, chance = disturbed(model, seed, lambda: 0), random.Random(1)
    assert any(cue.part == "machine" for reply in plain for cue in reply.cues)
    assert disturbed(model, seed, lambda: 12) == plain
    assert disturbed(model, seed, lambda: chance.randrange(6)) == plain


def on_each_beat(**controls):
    chance, heard = random.Random(0), []
    player = Player(open_model("jazz"), seed=1, mode="solo", band=1, **controls)
    for step, chord in enumerate(chord for chord in chance.choices(CHORDS, k=200) for _ in "1e+a"):
        if step % 4 == 0:
            player.chord(chord, step - 0.1)
        heard.append((chord, player.tick(step)))
        while player.work():
            pass
    return player, heard


def test_everyone_answers_on_that_very_tick():
    _, heard = on_each_beat(feel=0, low=58, high=72)
    solo = 0
    for (before, _), (chord, reply) in zip(heard[3::4], heard[4::4], strict=False):
        parts = {
            part: [c.pitch for c in reply.cues if c.part == part] for part in ("machine", "bass")
        }
        assert reply.place.chord == chord
        if chord != before:
            assert [pitch % 12 for pitch in parts["bass"]] == [chord.root]
            assert all(58 <= pitch <= 72 for pitch in parts["machine"])
            solo += len(parts["machine"])
            off = [pitch for pitch in parts["machine"] if pitch % 12 not in scale_of(chord)]
            assert all(pitch in (58, 59, 71, 72) for pitch in off)  # hemmed in by the range
    assert solo > 80


def test_the_soloist_remembers_the_pitches_and_chords_that_were_played():
    player, heard = on_each_beat()
    played = [cue for _, reply in heard for cue in reply.cues if cue.part == "machine"]
    history = player.performer.improviser._history
    rows = history.table[: len(played)]
    assert len(played) > 200
    assert rows[:, col.PITCH].tolist() == [cue.pitch for cue in played]
    assert all(row[col.ROOT] == heard[row[col.TIME] // 3][0].root for row in rows)
