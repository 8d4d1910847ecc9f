"""A game that exists only in the tests. It defines its rules and title, and inherits all the rest."""

from samedeal_rules.cards import rank_of
from samedeal_rules.variant import Variant

STOCK, WASTE, HOME = 3, 4, 5
REASONS = {"not_next": "Only the next card up can go on the foundation."}


class Toy(Variant):
    title = "Toy"
    pile_names = ("t1", "t2", "t3", "stock", "waste", "f1")
    start_score = 100
    goal = 13
    reasons = REASONS
    cycles_stock = True
    bot_slowness = 0.02

    def lay_out(self, cards):
        return [cards[:1], cards[1:2], cards[2:3], cards[3:][::-1], [], []]

    def refuse_deal(self, table):
        return None if table.piles[STOCK] or table.piles[WASTE] else "nothing_to_deal"

    def deal(self, table):
        if table.piles[STOCK]:
            table.shift(STOCK, WASTE)
        else:
            table.turn_over(WASTE, STOCK)

    def refuse_transfer(self, table, source, target, count):
        pile, home = table.piles[source], table.piles[HOME]
        fits = source != STOCK and target == HOME and count == 1 and pile and rank_of(pile[-1]) == len(home)
        return None if fits else "not_next"

    def transfer(self, table, source, target, count):
        table.shift(source, target)
        table.points += 1


VARIANTS = (Toy("toy", "S"),)
