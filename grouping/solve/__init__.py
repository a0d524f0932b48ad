"""The hint helper and solver, as a page and for a terminal."""
