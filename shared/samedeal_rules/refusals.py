"""Why a move is refused: a stable word for programs, and a sentence for the player."""

# Those that games share. A game lists the others in its own `reasons`.
REASONS: dict[str, str] = {
    "already_won": "The game is won, so nothing more can be played or undone.",
    "move_limit": "This game has reached its limit of 20,000 moves.",
    "nothing_to_undo": "There is no move to undo.",
    "no_undos_left": "The rules of this room allow no more undos.",
    "no_such_pile": "This game has no such pile.",
    "same_pile": "The card is already on that pile.",
    "empty_pile": "That pile has no card to move.",
    "onto_ace": "Nothing can go on an ace.",
    "king_needs_gap": "A king can only go on an empty column.",
    "wrong_rank": "A card can only go on a card one rank higher.",
    "not_enough_cards": "That column does not have so many face-up cards.",
    "from_foundation": "Cards never leave a foundation.",
    "from_stock": "Deal to turn up the next card of the stock.",
    "bad_target": "A card can only go on a column or a foundation.",
    "nothing_to_deal": "The stock and the waste are both empty.",
}


class IllegalMove(Exception):
    """The rules refuse a move. `reason` is a stable word, and `str()` is a sentence for the player."""

    def __init__(self, reason: str, sentence: str | None = None) -> None:
        super().__init__(reason, sentence)
        self.reason = reason
        self._sentence = sentence or REASONS[reason]

    def __str__(self) -> str:
        return self._sentence
