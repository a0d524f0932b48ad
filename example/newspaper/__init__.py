"""A German student newspaper that has made the game its own. docs/embedding.md walks through it."""
