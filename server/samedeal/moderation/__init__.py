"""What an operator can do to players, results and rooms."""
