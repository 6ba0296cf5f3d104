using System;
using System.Collections.Generic;
using System.Linq;

public class Casa
{
    public int Preco { get; }
    public int Aluguel { get; }
    public Jogador Dono { get; set; }

    public Casa(int preco, int aluguel)
    {
        Preco = preco;
        Aluguel = aluguel;
    }
}

public static class Jogo
{
    static List<Casa> Monta()
    {
        var casas = new List<Casa>
        {
            new Casa(60, 18), new Casa(70, 26), new Casa(75, 22), new Casa(90, 34),
            new Casa(100, 40), new Casa(105, 32), new Casa(120, 48), new Casa(125, 44),
            new Casa(140, 50), new Casa(150, 56), new Casa(160, 72), new Casa(170, 64),
            new Casa(180, 84), new Casa(195, 78), new Casa(205, 96), new Casa(220, 90),
            new Casa(235, 112), new Casa(250, 104), new Casa(270, 126), new Casa(290, 140),
        };
        return casas;
    }

    static void Turno(List<Casa> tabuleiro, Jogador jogador, Random dado)
    {
        jogador.Posicao = (jogador.Posicao + dado.Next(1, 7)) % tabuleiro.Count;
        var casa = tabuleiro[jogador.Posicao];
        if (casa.Dono == null && jogador.Saldo >= casa.Preco)
        {
            jogador.Saldo -= casa.Preco;
            casa.Dono = jogador;
        }
        else if (casa.Dono != null)
        {
            jogador.Saldo -= casa.Aluguel;
            casa.Dono.Saldo += casa.Aluguel;
        }
        if (jogador.Saldo < 0)
            foreach (var perdida in tabuleiro.Where(c => c.Dono == jogador))
                perdida.Dono = null;
    }

    static void Main()
    {
        var tabuleiro = Monta();
        Turno(tabuleiro, new Jogador(), new Random());
        Console.WriteLine("Livres: " + tabuleiro.Count(c => c.Dono == null));
    }
}
