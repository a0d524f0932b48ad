"""The stages of training the scorer."""
