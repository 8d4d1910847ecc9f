"""What follows a game: the finished job, history, boards, records and replays."""
