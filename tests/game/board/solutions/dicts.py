from random import randint, random

DATA = [
    (60, 18), (70, 26), (75, 22), (90, 34), (100, 40),
    (105, 32), (120, 48), (125, 44), (140, 50), (150, 56),
    (160, 72), (170, 64), (180, 84), (195, 78), (205, 96),
    (220, 90), (235, 112), (250, 104), (270, 126), (290, 140),
]
STRATEGIES = {
    "impulsive": lambda player, lot: True,
    "demanding": lambda player, lot: lot["rent"] > 50,
    "cautious": lambda player, lot: player["balance"] - lot["price"] >= 80,
    "random": lambda player, lot: random() < 0.5,
}


class Game:
    def __init__(self, lots):
        self.lots = lots
        self.players = [{"kind": kind, "balance": 300, "at": 0} for kind in STRATEGIES]

    def turn(self, player):
        player["at"] = (player["at"] + randint(1, 6)) % len(self.lots)
        lot = self.lots[player["at"]]
        if lot["owner"]:
            paid = min(lot["rent"], player["balance"])
            player["balance"] -= lot["rent"]
            lot["owner"]["balance"] += paid
        elif STRATEGIES[player["kind"]](player, lot):
            player["balance"] = player["balance"] - lot["price"]
            lot["owner"] = player
        if player["balance"] < 0:
            for lost in [x for x in self.lots if x["owner"] is player]:
                lost["owner"] = None


board = []
for price, rent in DATA:
    board.append({"price": price, "rent": rent, "owner": None})
game = Game(board)
for player in game.players * 1000:
    game.turn(player)
