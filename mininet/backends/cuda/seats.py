"""Which card a rank takes, and who shares it."""

from dataclasses import dataclass

from mininet.backends.cuda.driver import Card
from mininet.errors import InputError
from mininet.ranks.base import Ranks


@dataclass(frozen=True)
class Seat:
    sharers: int = 1  # the ranks on this card
    turn: int = 0  # this one's place among them
    any_shared: bool = False  # NCCL refuses two ranks on one card


def seat_on(card: Card | None, ranks: Ranks) -> Seat:
    """Cards go by their address, since a scheduler may show each rank its own as number 0."""
    cards = ranks.gather(card and (ranks.machine, card.bus))
    if any(cards) and not all(cards):
        problem = f"rank {cards.index(None)} has no usable GPU, and the others would wait for it."
        raise InputError(f"{problem} Run `mininet doctor` there, or pass --device cpu.")
    own = cards[ranks.rank]
    return Seat(cards.count(own), cards[: ranks.rank].count(own), len(set(cards)) < len(cards))
