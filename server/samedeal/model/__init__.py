"""Rooms, seats and the rules of each kind of room. Pure: no I/O and no clock."""
