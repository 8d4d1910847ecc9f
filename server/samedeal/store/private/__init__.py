"""The private Redis, which the server runs for itself."""
