"""What happened in a race, worked out from its logs: for spectators, recaps and reviews. Pure."""
