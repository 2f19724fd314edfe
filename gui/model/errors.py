"""The one exception that is the user's to read."""


class InputError(Exception):
    """Something cannot be used or done. The message is one line that names the cause."""
