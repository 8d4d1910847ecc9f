"""A second look at finished games: reviews, the solver's second thoughts, and recaps."""
