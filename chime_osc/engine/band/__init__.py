"""The rhythm section: bass, comping and drums."""

from chime_osc.engine.band.band import Backing, Band, BandControls, BandState
from chime_osc.engine.band.section import Section
from chime_osc.engine.band.standalone import accompany

__all__ = ["Backing", "Band", "BandControls", "BandState", "Section", "accompany"]
