"""The Redis client: connections, scripts, subscriptions and the clock."""
