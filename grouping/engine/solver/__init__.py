"""Solves any board, offline. docs/solver.md says how."""

from grouping.engine.puzzle import TILE_COUNT
from grouping.engine.solver.advice import Advice, Candidate, Herring, Partition, Respelling, Turn
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.solver.single_words import knows, related
from grouping.engine.solver.solving import can_judge, play, solve
from grouping.engine.solver.tiles import load_encoder

__all__ = [
    "Advice",
    "Candidate",
    "Herring",
    "Partition",
    "Respelling",
    "Turn",
    "can_judge",
    "knows",
    "play",
    "related",
    "solve",
    "warm_up",
]


def warm_up(model: str | None = None) -> None:
    """Loads what a solve needs, so that a server's workers can share it once they fork."""
    load_knowledge()
    load_scorer()
    lattice(TILE_COUNT)
    if model is not None:
        load_encoder(model)
