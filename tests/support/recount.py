"""A plain recount of results from their records, written from the manual and using none of the server's code.

The `check_` functions take frames as a client gets them, and records as `/api/rooms/CODE/record` gives them.
"""

from collections import Counter, defaultdict


def counts(row):
    return bool(row["replay"]) and not row["flagged"]


def merit(record, row):
    """Lower is better."""
    moves, time_ms = len(row["replay"]), row["replay"][-1][0]
    if row["status"] == "won" and record["rank_by"] == "time":
        return -100, time_ms, moves
    return -row["progress"], moves, time_ms


def ranks(record, among=None):
    """Each player's rank, or None. With `among`, as if only those players had played."""
    rows = [row for row in record["players"] if among is None or row["player"] in among]
    merits = {row["player"]: merit(record, row) for row in rows if counts(row)}
    ranked = {player: 1 + sum(other < own for other in merits.values()) for player, own in merits.items()}
    return {row["player"]: ranked.get(row["player"]) for row in rows}


def totals(rounds):
    """`points`, `firsts` and `played` for each player, from the `ranks` of each round or day."""
    found = defaultdict(Counter)
    for ranked in rounds:
        counted = {player: rank for player, rank in ranked.items() if rank}
        for player, rank in counted.items():
            beaten = sum(other > rank for other in counted.values())
            found[player].update(points=1 + beaten, firsts=int(rank == 1), played=1)
    return found


def table_ranks(scores, barred=()):
    """`scores` compare higher for better. The barred have no rank, and take nobody's."""
    others = [score for player, score in scores.items() if player not in barred]
    return {p: None if p in barred else 1 + sum(other > own for other in others) for p, own in scores.items()}


def outcomes(record):
    """Of a match with two games."""
    ranked = {player: rank or 3 for player, rank in ranks(record).items()}
    if len(set(ranked.values())) == 1:
        return dict.fromkeys(ranked, "drawn")
    return {player: "won" if rank == 1 else "lost" for player, rank in ranked.items()}


def check_rows(rows, expected):
    """The rows have those ranks, best first, and those with no rank last."""
    assert {row["player"]: row["rank"] for row in rows} == expected
    order = [row["rank"] or float("inf") for row in rows]
    assert order == sorted(order)


def check_record(record):
    check_rows(record["players"], ranks(record))
    if record["match"]:
        given = {row["player"]: row["outcome"] for row in record["players"]}
        assert given == (outcomes(record) if record["rated"] else dict.fromkeys(given))
        assert not (record["rated"] and record["annulled"])


def check_table(rows, rounds, barred=(), *, firsts_break_ties):
    found = totals(rounds)
    assert found.keys() <= {row["player"] for row in rows}
    for row in rows:
        own = found[row["player"]]
        assert (row["points"], row["firsts"], row["played"]) == (
            own["points"],
            own["firsts"],
            own["played"],
        ), row
    scores = {row["player"]: (row["points"], row["firsts"] * firsts_break_ties) for row in rows}
    check_rows(rows, table_ranks(scores, barred))


def check_series(series, records, barred=()):
    """`records` are those of its `rooms`, and `barred` the members who are removed or banned now."""
    check_table(series["table"], map(ranks, records), barred, firsts_break_ties=True)


def champions(rounds, barred=(), *, firsts_break_ties=True):
    scores = {p: (own["points"], own["firsts"] * firsts_break_ties) for p, own in totals(rounds).items()}
    return {player for player, rank in table_ranks(scores, barred).items() if rank == 1}


def check_history(player, profile, records):
    """`records` are those of every finished room, by its code. The profile must hold the whole history."""
    lines = {line["room"]: line for line in profile["history"] if line["final"]}
    assert lines.keys() == {code for code, record in records.items() if player in ranks(record)}
    for code, line in lines.items():
        record = records[code]
        (own,) = (row for row in record["players"] if row["player"] == player)
        assert (line["rank"], line["players"], line["kind"]) == (
            ranks(record)[player],
            record["total"],
            record["kind"],
        )
        assert (line["outcome"], line["rating_change"]) == (own.get("outcome"), own.get("rating_change"))
        assert all(rival["rank"] == ranks(record)[rival["player"]] for rival in line["rivals"])
    for game, stats in profile["stats"].items():
        played = [line for line in profile["history"] if line["game"] == game and not line["unranked"]]
        assert (stats["played"], stats["won"]) == (
            len(played),
            sum(line["status"] == "won" for line in played),
        )


def rated(player, game, records):
    """The rating, the number of matches, and the outcomes against each rival."""
    rating, against = 1500, defaultdict(Counter)
    for record in records:
        rows = {row["player"]: row for row in record["players"]}
        if record["match"] and record["rated"] and record["game"] == game and player in rows:
            rating += rows.pop(player)["rating_change"]
            against[rows.popitem()[0]][outcomes(record)[player]] += 1
    return rating, sum(each.total() for each in against.values()), against


def check_rating(player, ladder, history, records):
    """`ladder` and `history` are that player's `ratings` and `rating_history`."""
    rating, matches, against = rated(player, ladder["game"], records)
    you = ladder["you"] or {"rating": 1500, "matches": 0}
    assert (you["rating"], you["matches"]) == (rating, matches)
    assert [point[1] for point in history["points"][-1:]] == [rating] * bool(matches)
    shown = {
        row["player"]: Counter({k: row[k] for k in ("won", "drawn", "lost")}) for row in history["rivals"]
    }
    assert shown == against
    assured = {row["player"]: row["rating"] - 2 * row["deviation"] for row in ladder["rows"]}
    check_rows(ladder["rows"], table_ranks(assured))
    for row in ladder["rows"]:
        assert (row["rating"], row["matches"]) == rated(row["player"], ladder["game"], records)[:2]
