"""Backups: their file format, and copying a store out and back in."""
