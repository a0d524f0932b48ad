"""The game: a board, its moves and its ending."""
