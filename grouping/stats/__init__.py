"""The archive and the player's record."""
