"""What series and clubs share: membership, teams, totals, titles and the way they are stored."""
