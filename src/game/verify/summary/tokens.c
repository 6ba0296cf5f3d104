#include "game/verify/summary/tokens.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unictype.h>

#include "base/numeral.h"
#include "base/parse.h"
#include "base/random.h"
#include "game/model/vocabulary.h"

/* Far above any answer, and low enough that sums stay finite. */
static const double LARGEST_FIGURE = 1e100;

/* Each word stands between spaces. One that ends in * matches whatever begins so. */
static const struct {
    Meanings meanings;
    const char *words;
} MEANINGS[] = {
    {WORD_OF | WORD_FILLER, " de das dos em nas nos of in apos after entre over "},
    {WORD_PER | WORD_FILLER, " por per cada each uma um a by "},
    {WORD_OF | WORD_PER | WORD_FILLER, " da do "},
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

/* A word here is not empty, and in lower case without accents. */
static Meanings word_meanings(const char *word)
{
    Meanings meanings = 0;
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++)
        if (is_among(word, MEANINGS[i].words))
            meanings |= MEANINGS[i].meanings;
    return meanings ? meanings : WORD_UNKNOWN;
}

/* The one player that the word names, by label or by strategy; else MAX_PLAYERS. */
static Player word_player(const char *word, const Lineup *lineup)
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

/* Reads the number at `text`, with its percent sign, and returns its end. */
static const char *read_figure(const char *text, bool in_csv, Token *token)
{
    Numeral numeral = numeral_scan(text, in_csv ? "." : ".,");
    /* In 26,37,15 and in 78,26.0 the commas part numbers too. */
    if (numeral.decimal_mark == ',' && (*numeral.end == ',' || *numeral.end == '.') &&
        is_digit(numeral.end[1]))
        numeral = numeral_scan(text, ".");
    const char *sign = numeral.end + strspn(numeral.end, " \u00A0");
    token->kind = TOKEN_NUMBER;
    token->figure =
        (PrintedFigure){.given = true,
                        .is_percent = *sign == '%',
                        .value = fmin(numeral.value, LARGEST_FIGURE),
                        .decimals = CLAMP(numeral.decimals - numeral.exponent, 0, MOST_DECIMALS),
                        .maybe_thousands = numeral.may_be_grouped};
    return *sign == '%' ? sign + 1 : numeral.end;
}

/* The end of the date, time, version or address that starts at `text`; else `text` itself. */
static const char *skip_stamp(const char *text)
{
    if (text[0] == '0' && text[1] == 'x')
        return text + strspn(text, "x" HEX_DIGITS);
    const char *first = text + strspn(text, DIGITS);
    if (!*first || !strchr(":-/.", *first) || !is_digit(first[1]))
        return text;
    const char *second = first + 1 + strspn(first + 1, DIGITS);
    const bool three_parts =
        *second == *first && is_digit(second[1]) && numeral_scan(text, ".").group_mark != '.';
    return *first == ':' || three_parts ? text + strspn(text, DIGITS ":-/.,TZ+") : text;
}

static bool is_upper(char character)
{
    return character >= 'A' && character <= 'Z';
}

static bool is_lower(char character)
{
    return character >= 'a' && character <= 'z';
}

/* Takes one character, which JSON may have written as an escape. */
static uint32_t take_character(const char **text)
{
    if (strncmp(*text, "\\u00", 4) != 0 || strspn(*text + 4, HEX_DIGITS) < 2)
        return text_next(text);
    const uint32_t character = (uint32_t)strtoul(line_format("%.2s", *text + 4).text, NULL, 16);
    *text += strlen("\\u00e9");
    return character;
}

/* Takes the letter at `*text`, and gives it in lower case without its accent; 0 if none is there.
 */
static char take_letter(const char **text)
{
    char letter = **text;
    if (is_lower(letter) || is_upper(letter)) {
        ++*text;
    } else {
        const char *rest = *text;
        const uint32_t character = letter & 0x80 || letter == '\\' ? take_character(&rest) : 0;
        if (!uc_is_alpha(character) || character == U'º') /* "Nº" is no "no" */
            return 0;
        letter = text_to_ascii(character);
        *text = rest;
    }
    /* An accent may follow as a character of its own. */
    for (const char *rest = *text; *rest & 0x80 && text_character_width(text_next(&rest)) == 0;)
        *text = rest;
    return (char)(is_upper(letter) ? letter - 'A' + 'a' : letter);
}

/* The end of the alias, if it stands at `text` as whole words; else NULL. */
static const char *past_alias(const char *text, const char *alias)
{
    for (; *alias; alias++)
        if (is_lower(*alias) ? take_letter(&text) != *alias : *text++ != *alias)
            return NULL;
    const char *next = text;
    return is_digit(*text) || take_letter(&next) ? NULL : text;
}

static bool scan_alias(Scanner *scanner, Token *token)
{
    for (size_t i = 0; scanner->aliases && i < scanner->aliases->count; i++) {
        const char *end = past_alias(scanner->at, scanner->aliases->items[i].name.text);
        if (end && end != scanner->at) {
            token->kind = TOKEN_NAME;
            token->player = scanner->aliases->items[i].player;
            scanner->used_aliases |= 1U << i;
            scanner->at = end;
            return true;
        }
    }
    return false;
}

/* What a division by zero prints. */
static bool scan_nan(Scanner *scanner, Token *token)
{
    static const char *const words[] = {"nan", "NaN", "inf", "Inf", "Infinity", "∞"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (*scanner->at != words[i][0] || !text_starts_with(scanner->at, words[i]))
            continue;
        const char *end = scanner->at + strlen(words[i]);
        const char *next = end;
        if (take_letter(&next))
            continue;
        token->kind = TOKEN_NUMBER;
        token->figure = (PrintedFigure){.given = true, .is_percent = *end == '%', .value = -1};
        scanner->at = end + token->figure.is_percent;
        return true;
    }
    return false;
}

/* A word ends where camelCase starts another. False if no word starts here. */
static bool scan_word(Scanner *scanner, Token *token)
{
    char word[WORD_BYTES] = "";
    size_t length = 0;
    uint64_t hash = 0;
    for (char letter; (letter = take_letter(&scanner->at));) {
        if (length < WORD_BYTES - 1) {
            word[length++] = letter;
            hash = random_at(hash, (uint64_t)letter);
        }
        if (is_lower(scanner->at[-1]) && is_upper(*scanner->at))
            break;
    }
    if (length == 0)
        return false;
    KnownWord *known = &scanner->known[hash % KNOWN_WORDS];
    if (strcmp(known->text, word) != 0) {
        *known = (KnownWord){"", word_meanings(word), word_player(word, scanner->lineup)};
        memcpy(known->text, word, sizeof word);
    }
    token->kind = known->player < MAX_PLAYERS ? TOKEN_NAME : TOKEN_WORD;
    token->meanings = token->kind == TOKEN_WORD ? known->meanings : 0;
    token->player = known->player;
    token->hash = hash;
    if (!(token->meanings & (WORD_PLAYER | WORD_GAME | WORD_TIMEOUT)) && token->kind == TOKEN_WORD)
        scanner->at += strspn(scanner->at, DIGITS); /* as in float64 */
    return true;
}

/* Whether a small number only counts the items of a list, as in "2) Mean" or "1st". */
static bool is_item_number(const Record *record, const char *text)
{
    const char *end = text + 1 + (text[0] == '0' && is_digit(text[1]));
    static const char *const ordinals[] = {"º", "°", "ª", "st", "nd", "rd", "th", "o "};
    for (size_t i = 0; i < COUNT_OF(ordinals); i++)
        if (*end == *ordinals[i] && text_starts_with(end, ordinals[i]))
            return true;
    for (int i = 0; i < record->count; i++)
        if (!(record->tokens[i].kind & TOKEN_MARKS))
            return false;
    const char *mark = end + strspn(end, " ");
    const char *rest = mark + strspn(mark, ").-:] ");
    if (is_digit(*rest))
        return rest > mark && rest[-1] == ' ';
    if (rest > mark || text_starts_with(rest, "– "))
        return is_lower(*rest) || is_upper(*rest) || *rest & 0x80;
    /* With no mark after it, it must stand before a label: "1 Timeouts: 31". */
    const char stop = rest[strcspn(rest, ":?\n")];
    return is_upper(*rest) && (stop == ':' || stop == '?');
}

/* In 26,37,15,22 the commas part numbers. */
static bool is_csv_row(const char *text)
{
    int commas = 0;
    for (; is_digit(*text) || *text == '.' || *text == ','; text++)
        commas += *text == ',';
    return commas > 2;
}

static bool scan_number(Scanner *scanner, const Record *record, Token *token)
{
    const char *start = scanner->at;
    scanner->at = skip_stamp(start);
    if (scanner->at > start)
        return false;
    const char before = (char)(start > scanner->text ? start[-1] : '\n');
    const bool skipped = is_item_number(record, start);
    scanner->at = read_figure(start, before == ',' || is_csv_row(start), token);
    /* A hyphen that begins a line is a bullet, and one that follows a word joins it. */
    if (before == '-' && record->count > 0 && strchr(" :=(", start[-2]))
        token->figure.value = 0 - token->figure.value; /* which leaves no sign on a 0 */
    /* Python shows a member of an enumeration as <Kind.RANDOM: 4>, and a logger "main.py:12". */
    const bool is_member = before == ' ' && *scanner->at == '>';
    const bool is_place = start - scanner->text >= 4 && strncmp(start - 4, ".py:", 4) == 0;
    return !skipped && !is_member && !is_place;
}

static bool scan_mark(Scanner *scanner, Token *token)
{
    const char mark = *scanner->at;
    if (mark & 0x80) {
        token->kind = TOKEN_PAUSE;
        return text_to_ascii(text_next(&scanner->at)) == '|';
    }
    const char next = *++scanner->at;
    if (mark == '\x1B') { /* a colour code, up to its letter */
        scanner->at += strspn(scanner->at, "[" DIGITS ";?");
        take_letter(&scanner->at);
    }
    if (mark == '%')
        token->meanings = WORD_PERCENT;
    else if (mark == '/')
        token->meanings = is_digit(scanner->at[next == ' ']) ? WORD_OF : WORD_PER;
    else if (strchr(":=?", mark))
        token->kind = TOKEN_COLON;
    else if (strchr("()[]", mark))
        token->kind = TOKEN_ASIDE;
    else if (strchr(",;|\n", mark) || (mark == '.' && next == ' '))
        token->kind = TOKEN_PAUSE;
    return token->kind != TOKEN_WORD || token->meanings;
}

static bool ends_record(Scanner *scanner, Record *record)
{
    const char mark = *scanner->at;
    scanner->newlines += mark == '\n';
    if (mark != '{' && mark != '}' && (mark != '\n' || scanner->in_object))
        return false;
    scanner->at++;
    scanner->in_object = mark == '{';
    record->ends_object = mark == '}';
    return true;
}

/* False if it passed over something that is no token. */
static bool scan_token(Scanner *scanner, const Record *record, Token *token)
{
    if (is_digit(*scanner->at))
        return scan_number(scanner, record, token);
    return scan_alias(scanner, token) || scan_nan(scanner, token) || scan_word(scanner, token) ||
           scan_mark(scanner, token);
}

bool scanner_next(Scanner *scanner, Record *record)
{
    record->count = 0;
    record->ends_object = false;
    if (!*scanner->at)
        return false;
    while (*scanner->at && record->count < RECORD_TOKENS && !ends_record(scanner, record)) {
        Token token = {.kind = TOKEN_WORD, .line = scanner->newlines + 1};
        if (*scanner->at == ' ')
            scanner->at++;
        else if (scan_token(scanner, record, &token))
            record->tokens[record->count++] = token;
    }
    return true;
}
