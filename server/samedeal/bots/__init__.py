"""The bots that this server plays."""
