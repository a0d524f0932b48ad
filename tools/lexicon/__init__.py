"""The stages of the lexicon build."""
