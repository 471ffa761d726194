"""From the line as written to the line as played: swing, timing and touch."""

from chime_osc.engine.feel.learned import Feel, feel_for
from chime_osc.engine.feel.step import FeelState, repitched, soloist_cues
from chime_osc.engine.feel.swing import Before, swung

__all__ = ["Before", "Feel", "FeelState", "feel_for", "repitched", "soloist_cues", "swung"]
