from django.dispatch import Signal

# Sent by the move that wins or loses a game. docs/embedding.md lists the arguments.
game_finished = Signal()
