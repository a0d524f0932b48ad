"""What the app tells the site. docs/embedding.md lists the arguments."""

from django.dispatch import Signal

guess_made = Signal()  # for each guess that counts, right or wrong
game_finished = Signal()  # after the guess that wins or loses
