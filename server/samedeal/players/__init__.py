"""Who a connection is, and a player's own data."""
