"""Migrations from the formats of earlier releases."""
