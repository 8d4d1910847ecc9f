"""What spans rooms: series, clubs, matches, dailies and their deals."""
