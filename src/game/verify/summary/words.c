#include "game/verify/summary/words.h"

#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "game/model/vocabulary.h"

/* Each word stands between spaces. One that ends in * matches whatever begins so. */
static const struct {
    Meanings meanings;
    const char *words;
} MEANINGS[] = {
    {WORD_OF | WORD_FILLER, " de das dos em nas nos of in apos after entre over "},
    {WORD_PER | WORD_FILLER, " por per cada each uma um a da do by "},
    {WORD_AND, " e and "},
    {WORD_NOT, " sem nao without not non excluding excluindo exceto except desconsiderando "
               "antes before "},
    {WORD_ONE, " um one "},
    {WORD_ONE << 1, " dois two "},
    {WORD_ONE << 2, " tres three "},
    {WORD_ONE << 3, " quatro four "},
    {WORD_NONE, " nenhum nenhuma ninguem none nobody "},
    {WORD_MOST, " mais most maior highest top "},
    {WORD_WINS, " vitoria vitorias vence venceu vencem venceram vencid* ganh ganha ganhas "
                "ganhou ganham win wins won winning victory victories vezes times vencedores "
                "ganhadores winners "},
    {WORD_BEST, " melhor best campeao champion vencedor winner ganhador vitorios* "
                "victorious successful "},
    {WORD_PERCENT, " porcent* percent* pct perc taxa rate ratio share shares aproveitamento "
                   "winrate proporcao "},
    {WORD_GAME, " partida jogo game match simulacao simulation execucao "},
    {WORD_GAMES, " partidas jogos games matches simulacoes simulations execucoes runs "},
    {WORD_ROUNDS, " rodada rodadas round rounds "},
    {WORD_TURNS, " turno turnos turn turns jogadas moves shifts plays "},
    {WORD_LENGTH, " duracao dura duram durou duraram demora* duration length lasts last "
                  "lasted leva levou "},
    {WORD_MEAN, " media medias medio medios mean average averages avg "},
    {WORD_TIMEOUT, " timeout* timedout timout* timeover esgot* estour* expir* "},
    {WORD_PLURAL, " timeouts outs "},
    {WORD_LIMIT, " limite limit empate* empatad* draws interrompid* "},
    {WORD_TIME, " time timed tempo "},
    {WORD_OUT, " out outs over "},
    {WORD_SECONDS, " s ms us ns seg segs segundo segundos sec secs second seconds milis* millis* "
                   "minutos minutes it "},
    {WORD_TOTAL | WORD_FILLER, " total totais "},
    {WORD_ITEM | WORD_FILLER, " questao pergunta resposta question answer item linha line "},
    {WORD_PLAYER | WORD_FILLER, " jogador player p j "},
    {WORD_FOREIGN, " saldo* balance* dinheiro money coins cash caixa compr* bought buy buys pag* "
                   "paid pays aluguel alugueis rent dado dados die dice rolled tirou casa casas "
                   "posicao position square propriedade* propert* imove* preco price valor id "
                   "seed semente mediana median desvio deviation std stdev min minimo minimum max "
                   "maximo maximum menor longest shortest perd* derrota* lost losses falencia* "
                   "faliu bankrupt* elimina* volta voltas laps bonus rapid* curt* longa longo "},
    {WORD_FILLER, " o os as the numero number num n nr qtd qtde qt quantidade "
                  "count simuladas simulados executadas executados realizadas realizados jogados "
                  "rodados disputadas played run simulated foram foi were was is r info root main "
                  "debug quantas quantos qual how many value result resultado resultados np "
                  "float int "},
};

static bool is_among(const char *word, const char *words)
{
    for (const char *at = words; (at = strchr(at + 1, word[0]));) {
        if (at[-1] != ' ')
            continue;
        size_t same = 1;
        while (word[same] && word[same] == at[same])
            same++;
        if (at[same] == '*' || (at[same] == ' ' && !word[same]))
            return true;
    }
    return false;
}

Meanings word_meanings(const char *word)
{
    Meanings meanings = 0;
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++)
        if (is_among(word, MEANINGS[i].words))
            meanings |= MEANINGS[i].meanings;
    return meanings ? meanings : WORD_UNKNOWN;
}

Player word_player(const char *word, const Lineup *lineup)
{
    for (Player player = 0; player < lineup->count; player++)
        if (strcasecmp(word, lineup->labels[player]) == 0)
            return player;
    Player found;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (lineup_find(lineup, condition, &found) == 1 && vocabulary_names(word, condition))
            return found;
    return MAX_PLAYERS;
}
