"""Reading and changing a stored room, and what clients are told of it."""
