"""What the server puts up with. docs/phones.md states each of these."""

MOST_PHONES = 8
"""Connected at once. There are four seats, and friends take turns."""
MOST_REMEMBERED = 64
MOST_STRANGERS = 32
"""Connections that are not a phone's socket. The oldest makes way, so idle ones shut nobody out."""
STRANGER_SECONDS = 5.0
QUIET_SECONDS = 0.45
"""The page speaks ten times a second, so this much silence means that it has gone."""

LONGEST_REQUEST = 8192
LONGEST_MESSAGE = 256
LONGEST_BACKLOG = 65536
"""Bytes, as are the two above: what may wait for a phone that does not read."""
MESSAGES_A_SECOND = 200

# What one frame does at most. The rest waits for the next.
ARRIVALS_A_FRAME = 4
REQUEST_BYTES_A_FRAME = 1024
MESSAGE_BYTES_A_FRAME = 256
SECONDS_A_FRAME = 0.002
