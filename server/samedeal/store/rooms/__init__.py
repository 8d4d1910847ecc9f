"""Rooms, with their seats, logs and boards."""
