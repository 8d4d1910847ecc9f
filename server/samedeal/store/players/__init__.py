"""Players, with their sign-in codes, histories and ratings."""
