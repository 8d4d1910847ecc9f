"""All that knows Redis. docs/storage.md lists the keys."""
