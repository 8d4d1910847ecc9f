"""Every way in which the server says no."""


class Fatal(Exception):
    """Ends a command with one line for the operator, and no traceback."""


_BY_CODE: dict[str, dict[str, str]] = {
    "bad_request": {
        "binary_frame": "Send JSON in a text frame, not a binary one.",
        "not_an_object": "A frame must hold one JSON object.",
        "unknown_type": "There is no request of type {type}.",
        "bad_field": "The field '{field}' must be {expected}, not {value}.",
        "missing_field": "The field '{field}' is missing: it must be {expected}.",
        "bad_move": "{value} is not a move. Moves look like t1-t6, t1-t6x3, deal or undo.",
        "bad_name": "A name must have 1 to 24 characters, and show something.",
        "bad_seed": "A seed must have 1 to 64 characters.",
        "other_player": "This socket belongs to another player. Open a new one to change players.",
    },
    "unsupported_protocol": {"unsupported_protocol": "This server speaks protocol 1, not {value}."},
    "unknown_token": {
        "unknown_token": "This server does not know that token. Say hello without one to start afresh.",
        "pair_expired": "That pairing code is wrong, used, or over ten minutes old. Make a new one.",
        "wrong_recovery": "That recovery code is wrong, or a newer one has replaced it.",
    },
    "hello_first": {"hello_first": "Say hello before any other request."},
    "not_found": {
        "no_such_room": "There is no room with that code.",
        "no_such_player": "That player has no game here.",
        "unknown_player": "There is no such player.",
        "no_such_day": "There is no daily challenge for that day.",
        "no_such_member": "That player is not a member.",
        "no_such_club": "There is no club with that code.",
        "no_such_series": "There is no series with that code.",
        "no_such_code": "There is no room, series or club with that code.",
        "no_proof": "No win is known for this deal.",
    },
    "forbidden": {
        "banned": "This player has been banned from the server.",
        "not_host": "Only the host can do that.",
        "not_seated": "You have no seat in this room.",
        "not_in_lobby": "That can only be done in the lobby, before the race starts.",
        "not_owner": "Only the club's owner can do that.",
        "members_only": "That is only for members.",
        "club_closed": "This club takes no new members.",
        "not_qualified": "Only those who qualified can play in this final.",
        "team_fixed": "You have points, so only the owner or the host can change your team.",
        "name_locked": "The operator has fixed this name.",
        "delisted": "The operator has taken this series off the public list.",
        "kicked": "You were removed from this room.",
        "kick_self": "The host cannot be removed. Leave the room instead.",
        "no_players": "A race needs at least one player.",
        "others_seated": "Others are seated here, so the room cannot change to that mode.",
        "still_playing": "Your own game here is not over yet.",
        "sealed": "Tables in this room stay hidden until it finishes.",
        "has_watched": "You have watched this deal, so you cannot play it here.",
        "not_finished": "That stays secret until the room has finished.",
        "daily_once": "A daily challenge has one try and no rematch.",
        "daily_stays_open": "A daily belongs to everyone, and cannot be closed. Strike a result instead.",
        "no_bots": "Bots take no seat in a daily challenge or a rated match.",
        "people_still_playing": "Only the wait for the server's bots can be skipped.",
        "match_once": "A rated match has no rematch. Find another match instead.",
        "passphrase": "This server is private. Give its passphrase.",
        "needs_token": "This server is private. Send a player's token, as Authorization: Bearer TOKEN.",
        "removed_from_club": "The club's owner has removed you from it.",
        "not_timed_out": "That game cannot go on from there.",
        "series_goes_on": "A round has no rematch: its series goes on to the next.",
        "removed_from_series": "The host has removed you from this series.",
        "not_a_member": "Only a person who is a member can take it over.",
        "not_operator": "Only the operator can do that. Run `samedeal admin link` for a new link.",
    },
    "room_full": {
        "room_full": "Every seat in this room is taken.",
        "too_many_bots": "A room takes at most {limit} bots.",
        "bot_share_used": "One {whose} may have {limit} bots at a time. Remove one, or let its game end.",
        "bots_busy": "All of the server's bots are playing. Try again soon, or race without them.",
        "series_full": "A series takes {playing} players at once, and {members} members in all.",
        "club_full": "A club takes at most {limit} members.",
    },
    "room_closed": {
        "race_started": "This race has started, and seats nobody new.",
        "room_closed": "This room has closed.",
        "search_cancelled": "The search for a match was cancelled.",
    },
    "not_started": {
        "not_started": "The game has not started yet.",
        "nobody_to_seat": "A round needs a person who is online and playing.",
    },
    "game_over": {
        "game_over": "This game is over.",
        "result_stands": "That game is over, and its result stands.",
        "room_finished": "This room has finished, and its results stand.",
    },
    "out_of_sync": {"out_of_sync": "The game is at move {moves}, not {seq}. Ask for the table again."},
    "no_hints_left": {"no_hints_left": "You have no hints left."},
    "rate_limited": {
        "too_fast": "Too many requests at once. Wait a moment.",
        "too_many_seats": "Too many games have been played from your address today. Try again tomorrow.",
        "too_many_players": "Too many new players have come from your address. Try again later.",
        "too_many_rooms": "Too many rooms have been made from your address. Try again later.",
        "too_many_guesses": "Too many wrong codes have come from your address. Try again later.",
        "too_many_devices": "You have made too many pairing or recovery codes. Try again later.",
        "too_many_games": "You have left {limit} games unfinished today. Finish or resign one first.",
        "too_many_followed": "One socket follows at most {limit} rooms. Leave one first.",
        "too_many_clubs": "A player belongs to at most {limit} clubs. Leave one first.",
        "too_many_copies": "Too many long games have been played on from your address. Try again tomorrow.",
        "too_many_reports": "You have made too many reports. Try again later.",
        "too_many_reviews": "You have asked for many reviews. Try again in a few minutes.",
        "too_many_recaps": "You have asked for many recaps. Try again in a few minutes.",
        "solver_busy": "The solver has had too many questions. Try again in a minute.",
    },
    "damaged": {
        "damaged": "This game's stored moves are damaged, so it cannot be shown. Others are not affected."
    },
    "unavailable": {
        "unavailable": "The server cannot reach its store just now. Send the same request again.",
        "no_deal_yet": "A deal is still being proven. Ask again in a moment.",
        "server_fault": "The server failed at this request, and has logged why.",
    },
}

REASONS = {reason: sentence for reasons in _BY_CODE.values() for reason, sentence in reasons.items()}
"""Each `reason` that an error can carry, besides those of the rules, with its sentence."""

_CODES = {reason: code for code, reasons in _BY_CODE.items() for reason in reasons}


class Refusal(Exception):
    """Becomes an `error` reply. The reason fixes the code and the sentence."""

    def __init__(self, reason: str, *, retry_ms: int | None = None, **details: object) -> None:
        super().__init__(REASONS[reason].format(**details))
        self.code = _CODES[reason]
        self.reason = reason
        self.retry_ms = retry_ms


class Unavailable(Refusal):
    """Redis did not answer, or would not write. What was sent may or may not have been stored."""

    def __init__(self, cause: object = "no connection") -> None:
        super().__init__("unavailable")
        self.cause = str(cause) or type(cause).__name__
