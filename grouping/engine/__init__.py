"""The game, the solver and the generator in plain Python: nothing here imports Django."""

from grouping.engine.errors import InputError
from grouping.engine.puzzle import Decoy, Group, Puzzle

__all__ = ["Decoy", "Group", "InputError", "Puzzle"]
