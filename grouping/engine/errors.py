class InputError(ValueError):
    """Input that cannot be used. The text names the cause and is fit to show a user."""
