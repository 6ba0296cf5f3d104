#include "game/board/heading.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static const char *const KEY_WORDS[ROLE_COUNT] = {
    [ROLE_NAME] = " name names property properties nome nomes propriedade propriedades ",
    [ROLE_PRICE] = " price prices cost costs preco precos custo custos venda compra ",
    [ROLE_RENT] = " rent rents rental aluguel alugueis ",
};
static const char FILLERS[] = " and of the sale purchase value amount e de do da valor r us ";

/* Spellings from code. They count only where no heading has a key word. */
static const char *const CODE_WORDS[ROLE_COUNT] = {
    [ROLE_PRICE] = " sell selling sale sales buy buying purchase comprar vender vendas valores "
                   "values valorvenda valorcompra precovenda custovenda sellvalue salevalue "
                   "saleprice sellprice ",
    [ROLE_RENT] = " alugar aluguer aluguels alug locacao lease rentals renting valoraluguel "
                  "precoaluguel custoaluguel rentvalue rentprice ",
};
static const char THING_WORDS[] = " imovel casa propriedade property terreno lote house ";
static const char PLAIN_WORDS[] =
    " base initial inicial monthly mensal to for in para em das dos reais brl usd list lista array "
    "arr vetor all board tabuleiro square squares casas imoveis lotes houses lot lots set with "
    "com ";

/* With no key word beside it, one of these means the price. */
static const char VALUE_WORDS[] = " valor value vl vlr ";
static const char POSITION_WORDS[] =
    " n no num number numero pos position posicao order ordem casa square ";
static const char SUMMARY_WORDS[] = " total totals totais subtotal soma sum media average mean "
                                    "maximo minimo max min maximum minimum ";

/* Takes the next word off `*text`, in lower-case ASCII between spaces. A capital after a small
 * letter starts a word too, as in "valorAluguel". */
static bool next_word(const char **text, Line *word)
{
    size_t length = 0;
    word->text[length++] = ' ';
    char previous = ' ';
    for (const char *rest = *text; *rest && length < 100; *text = rest) {
        const uint32_t character = text_next(&rest);
        const char letter = text_to_ascii(character);
        if (text_character_width(character) == 0)
            continue;
        if (length > 1 && (!isalpha(letter) || (isupper(letter) && islower(previous))))
            break;
        if (isalpha(letter))
            word->text[length++] = (char)tolower(letter);
        previous = letter;
    }
    memcpy(word->text + length, " ", 2);
    return length > 1;
}

static bool has_any(const char *text, const char *vocabulary)
{
    for (Line word; next_word(&text, &word);)
        if (strstr(vocabulary, word.text))
            return true;
    return false;
}

/* Whether it has a word of the vocabulary, and no others but fillers. */
static bool has_only(const char *text, const char *vocabulary)
{
    bool found = false;
    for (Line word; next_word(&text, &word);) {
        if (strstr(vocabulary, word.text))
            found = true;
        else if (!strstr(FILLERS, word.text))
            return false;
    }
    return found;
}

Role heading_role(const char *heading)
{
    Role role = ROLE_RENT;
    while (role != ROLE_OTHER && !has_any(heading, KEY_WORDS[role]))
        role--;
    return role;
}

bool heading_is_plain(const char *key)
{
    const char *const known[] = {CODE_WORDS[ROLE_PRICE],
                                 CODE_WORDS[ROLE_RENT],
                                 FILLERS,
                                 THING_WORDS,
                                 VALUE_WORDS,
                                 PLAIN_WORDS};
    for (Line word; next_word(&key, &word);) {
        bool is_known = heading_role(word.text) != ROLE_OTHER || strlen(word.text) == strlen(" m ");
        for (size_t i = 0; i < COUNT_OF(known); i++)
            is_known |= strstr(known[i], word.text) != NULL;
        if (!is_known)
            return false;
    }
    return true;
}

bool heading_is_filler(const char *word)
{
    return has_only(word, FILLERS);
}

bool heading_is_position(const char *heading)
{
    return strcmp(heading, "#") == 0 || has_only(heading, POSITION_WORDS);
}

bool heading_is_summary(const char *text)
{
    return has_any(text, SUMMARY_WORDS);
}

/* How well a heading claims its role. */
typedef enum { CLAIM_LOOSE, CLAIM_PLAIN, CLAIM_EXACT } Strength;

static Role role_claimed(const char *heading, Strength *strength)
{
    const bool has_value = has_any(heading, VALUE_WORDS);
    const Role role = has_value && heading_is_filler(heading) ? ROLE_PRICE : heading_role(heading);
    *strength = CLAIM_LOOSE;
    if (role != ROLE_RENT && has_any(heading, CODE_WORDS[ROLE_RENT]))
        return ROLE_RENT;
    if (role < ROLE_PRICE &&
        (has_any(heading, CODE_WORDS[ROLE_PRICE]) || (has_value && has_any(heading, THING_WORDS))))
        return ROLE_PRICE;
    *strength =
        role != ROLE_OTHER && has_only(heading, KEY_WORDS[role]) ? CLAIM_EXACT : CLAIM_PLAIN;
    return role;
}

Role heading_key_role(const char *key)
{
    Strength strength;
    return role_claimed(key, &strength);
}

void headings_offer(Headings *headings, const char *heading, size_t index)
{
    Strength strength;
    const Role role = role_claimed(heading, &strength);
    if ((int)strength < headings->strength[role])
        return;
    if ((int)strength > headings->strength[role])
        headings->count[role] = 0;
    headings->strength[role] = (int)strength;
    if (headings->count[role]++ == 0)
        headings->first[role] = index;
    headings->name_both = headings->count[ROLE_PRICE] > 0 && headings->count[ROLE_RENT] > 0;
}

StatedOrder heading_stated_order(const char *text)
{
    StatedOrder stated = {.clear = !strpbrk(text, "=<>*%")}; /* a formula gives no order */
    bool rent_seen = false;
    bool price_seen = false;
    for (Line word; next_word(&text, &word);) {
        const Role role = heading_role(word.text);
        stated.rent_first |= role == ROLE_PRICE && rent_seen;
        stated.clear &= role == ROLE_OTHER ? strstr(FILLERS, word.text) != NULL
                                           : role != ROLE_PRICE || rent_seen;
        stated.price_first |= role == ROLE_RENT && price_seen && !rent_seen;
        price_seen |= role == ROLE_PRICE;
        rent_seen |= role == ROLE_RENT;
    }
    return stated;
}
