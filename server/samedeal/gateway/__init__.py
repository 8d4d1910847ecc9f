"""Sockets and HTTP: bytes in, typed requests to the rooms, bytes out."""
