"""Where a finished game was lost, as far as the solver can tell."""
