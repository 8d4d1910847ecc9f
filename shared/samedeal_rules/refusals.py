"""Why a move is refused: a stable word for programs, and a sentence for the player."""

REASONS: dict[str, str] = {
    # Every game
    "already_won": "The game is won, so nothing more can be played or undone.",
    "move_limit": "This game has reached its limit of 20,000 moves.",
    "nothing_to_undo": "There is no move to undo.",
    "no_such_pile": "This game has no such pile.",
    "same_pile": "The card is already on that pile.",
    "empty_pile": "That pile has no card to move.",
    "onto_ace": "Nothing can go on an ace.",
    "king_needs_gap": "A king can only go on an empty column.",
    "wrong_rank": "A card can only go on a card one rank higher.",
    # Spider
    "columns_only": "Cards only move between columns. A finished run leaves by itself.",
    "not_enough_cards": "That column does not have so many face-up cards.",
    "not_a_run": "Cards move together only if they are of one suit and go down by one.",
    "empty_column": "Put a card in every empty column before you deal.",
    "too_few_cards": "Too few cards are left to fill every column, so you cannot deal. Only undo helps.",
    "stock_empty": "The stock has no cards left to deal.",
    # Shady Lanes
    "one_card_only": "Cards move one at a time in this game.",
    "from_foundation": "Cards never leave a foundation.",
    "from_reserve": "A reserve card moves by itself, when its column empties.",
    "from_stock": "Deal to turn up the next card of the stock.",
    "bad_target": "A card can only go on a column or a foundation.",
    "foundation_full": "That foundation is full.",
    "foundation_rank": "A foundation takes the next rank up, and an ace after a king.",
    "foundation_colour": "A foundation takes red and black cards in turn.",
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
