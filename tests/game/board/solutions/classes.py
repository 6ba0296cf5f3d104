import random
from collections import Counter

PRECOS = [60, 70, 75, 90, 100, 105, 120, 125, 140, 150, 160, 170, 180, 195, 205, 220, 235, 250, 270, 290]
ALUGUEIS = [18, 26, 22, 34, 40, 32, 48, 44, 50, 56, 72, 64, 84, 78, 96, 90, 112, 104, 126, 140]


class Propriedade:
    def __init__(self, preco, aluguel):
        self.preco = preco
        self.aluguel = aluguel
        self.dono = None


class Jogador:
    def __init__(self, tipo):
        self.tipo = tipo
        self.saldo = 300
        self.posicao = -1
        self.propriedades = []

    def quer_comprar(self, casa):
        if self.tipo == "exigente":
            return casa.aluguel > 50
        if self.tipo == "cauteloso":
            return self.saldo - casa.preco >= 80
        return self.tipo == "impulsivo" or random.random() < 0.5

    def pagar(self, valor, dono=None):
        self.saldo -= valor
        if dono:
            dono.saldo += valor


def monta():
    return [Propriedade(PRECOS[i], ALUGUEIS[i]) for i in range(20)]


def jogar(tabuleiro):
    jogadores = [Jogador(t) for t in ("impulsivo", "exigente", "cauteloso", "aleatorio")]
    random.shuffle(jogadores)
    for rodada in range(1000):
        for j in list(jogadores):
            j.posicao += random.randint(1, 6)
            if j.posicao >= len(tabuleiro):
                j.posicao %= len(tabuleiro)
                j.saldo += 100
            casa = tabuleiro[j.posicao]
            if casa.dono is None:
                if j.saldo >= casa.preco and j.quer_comprar(casa):
                    j.pagar(casa.preco)
                    casa.dono = j
                    j.propriedades.append(casa)
            elif casa.dono is not j:
                j.pagar(casa.aluguel, casa.dono)
            if j.saldo < 0:
                for p in j.propriedades:
                    p.dono = None
                j.propriedades.clear()
                jogadores.remove(j)
            if len(jogadores) == 1:
                return j.tipo
    return max(jogadores, key=lambda j: j.saldo).tipo


vitorias = Counter(jogar(monta()) for _ in range(300))
for tipo, n in vitorias.items():
    print(f"{tipo}: {n / 300 * 100:.1f}%")
