import pytest

from chime_osc.api import open_model
from chime_osc.engine.player import Player
from chime_osc.music.tune import Note
from chime_osc.networks.base import Choice


@pytest.fixture(scope="session", params=["paper-phase1", "paper", "jazz"])
def model(request):
    return open_model(request.param)


class Eighths:
    """An improviser that plays every eighth and writes down what it is told."""

    energy = refit = None

    def __init__(self):
        self.heard, self.moments = [], []

    def propose(self, moment):
        self.proposed = moment
        due = moment.room and moment.place.in_bar % 0.5 == 0
        return [Choice(Note(moment.beat, 0.5, 60), 0.5)] if due else []

    def foresee(self, moment):
        return []

    def commit(self):
        self.moments.append(self.proposed)

    def hear(self, note, place, controls, call):
        self.heard.append((note, place, call))

    def hold(self, end):
        note, *rest = self.heard[-1]
        self.heard[-1] = (note._replace(duration=end - note.onset), *rest)

    def restart(self):
        pass


@pytest.fixture
def scripted():
    """Makes a player whose network is `Eighths`, as `player.script`."""
    paper = open_model("paper")

    def make(**controls):
        player = Player(paper, **{"feel": 0, **controls})
        player.script = Eighths()
        player.use(paper, player.script)
        return player

    return make
