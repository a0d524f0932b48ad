"""The forgiving reader of a board that was pasted."""
