const precos = [60, 70, 75, 90, 100, 105, 120, 125, 140, 150, 160, 170, 180, 195, 205, 220, 235, 250, 270, 290];
const alugueis = [18, 26, 22, 34, 40, 32, 48, 44, 50, 56, 72, 64, 84, 78, 96, 90, 112, 104, 126, 140];

const criarTabuleiro = () => precos.map((preco, i) => ({ preco, aluguel: alugueis[i], dono: null }));

const estrategias = {
  impulsivo: () => true,
  exigente: (jogador, casa) => casa.aluguel > 50,
  cauteloso: (jogador, casa) => jogador.saldo - casa.preco >= 80,
  aleatorio: () => Math.random() < 0.5,
};

function partida(casas) {
  let jogadores = Object.keys(estrategias).map((tipo) => ({ tipo, saldo: 300, posicao: 0 }));
  for (let rodada = 0; rodada < 1000 && jogadores.length > 1; rodada++) {
    for (const jogador of jogadores) {
      jogador.posicao = (jogador.posicao + 1 + Math.floor(Math.random() * 6)) % casas.length;
      const casa = casas[jogador.posicao];
      if (!casa.dono && jogador.saldo >= casa.preco && estrategias[jogador.tipo](jogador, casa)) {
        jogador.saldo -= casa.preco;
        casa.dono = jogador;
      } else if (casa.dono && casa.dono !== jogador) {
        jogador.saldo -= casa.aluguel;
        casa.dono.saldo += casa.aluguel;
      }
      if (jogador.saldo < 0) {
        casas.filter((c) => c.dono === jogador).forEach((c) => { c.dono = null; });
      }
    }
    jogadores = jogadores.filter((j) => j.saldo >= 0);
  }
  return jogadores.sort((a, b) => b.saldo - a.saldo)[0].tipo;
}

for (let i = 0; i < 300; i++) console.log(partida(criarTabuleiro()));
