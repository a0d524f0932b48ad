"""All that a request's cookies say of its player, as one object."""

from grouping.player.player import Player, forget_games

__all__ = ["Player", "forget_games"]
