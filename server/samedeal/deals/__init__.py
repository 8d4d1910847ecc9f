"""The stock of proven deals, and the solver that fills it."""
