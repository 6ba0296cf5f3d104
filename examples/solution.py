#!/usr/bin/env python3
"""A whole solution to the challenge. The two lines that start with @ are for the referee:

    python3 solution.py | banco referee
"""
import random
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

GAMES, ROUNDS, SQUARES, BALANCE, BONUS = 300, 1000, 20, 300, 100

# Whether to buy, from the balance that would be left and the rent.
STRATEGIES: dict[str, Callable[[int, int], bool]] = {
    "impulsive": lambda left, rent: True,
    "demanding": lambda left, rent: rent > 50,
    "cautious": lambda left, rent: left >= 80,
    "random": lambda left, rent: random.random() < 0.5,
}


@dataclass
class Player:
    name: str
    balance: int = BALANCE
    square: int = 0


@dataclass
class Property:
    price: int
    rent: int
    owner: Player | None = None


def take_turn(player: Player, board: list[Property]) -> None:
    die = random.randint(1, 6)
    laps, player.square = divmod(player.square + die, SQUARES)
    player.balance += laps * BONUS
    place = board[player.square]
    if place.owner is None:
        left = player.balance - place.price
        if left >= 0 and STRATEGIES[player.name](left, place.rent):
            player.balance, place.owner = left, player
    elif place.owner is not player:
        player.balance -= place.rent
        place.owner.balance += place.rent
    print(f"@turn player={player.name} die={die} square={player.square}",
          f"balance={player.balance} price={place.price} rent={place.rent}")


def play() -> tuple[Player, int, bool]:
    """Returns the winner, the rounds played, and whether the game timed out."""
    board = [Property(60 + 10 * square, 10 + 5 * square) for square in range(SQUARES)]
    players = [Player(name) for name in STRATEGIES]
    random.shuffle(players)
    for round_number in range(1, ROUNDS + 1):
        for player in list(players):  # a copy, since losers leave the list
            take_turn(player, board)
            if player.balance < 0:
                players.remove(player)
                for place in board:
                    if place.owner is player:
                        place.owner = None
            if len(players) == 1:
                return players[0], round_number, False
    # Of equals, max() takes the first, who is earlier in the order of play.
    return max(players, key=lambda player: player.balance), ROUNDS, True


def main() -> None:
    random.seed(sys.argv[1] if sys.argv[1:] else None)
    wins: Counter[str] = Counter()
    all_rounds = timeouts = 0
    for _ in range(GAMES):
        winner, rounds, timed_out = play()
        print(f"@end winner={winner.name}")
        wins[winner.name] += 1
        all_rounds += rounds
        timeouts += timed_out
    print(f"Timeouts: {timeouts}")
    print(f"Mean rounds: {all_rounds / GAMES:.1f}")
    for name in STRATEGIES:
        print(f"{name}: {wins[name] / GAMES:.1%}")
    print("Wins most:", ", ".join(name for name in wins if wins[name] == max(wins.values())))


if __name__ == "__main__":
    main()
