"""Who shares a rank's card."""

from dataclasses import dataclass

from mininet.backends.cuda.driver import Card
from mininet.backends.ranks.base import Ranks


@dataclass(frozen=True)
class Seat:
    sharers: int = 1  # the ranks on this card
    turn: int = 0  # this one's place among them
    any_shared: bool = False  # NCCL refuses two ranks on one card


def seat_on(card: Card, ranks: Ranks) -> Seat:
    """Cards go by their address, since a scheduler may show each rank its own as number 0."""
    cards = ranks.gather((ranks.machine, card.bus))
    own = cards[ranks.rank]
    return Seat(cards.count(own), cards[: ranks.rank].count(own), len(set(cards)) < len(cards))
