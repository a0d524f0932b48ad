"""The game's pages, and the requests that a board makes."""
