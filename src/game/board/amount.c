#include "game/board/amount.h"

#include <math.h>
#include <string.h>
#include <strings.h>
#include <unictype.h>

#include "base/numeral.h"
#include "base/parse.h"
#include "base/text.h"
#include "game/model/board.h"

static const char *const CURRENCIES[] = {"R$", "US$", "$", "BRL", "USD", "reais"};

/* An amount without its currency or a comment after it, in ASCII with plain spaces. */
typedef struct {
    Line line;
    bool had_currency, has_letters;
} BareAmount;

static size_t currency_length(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(CURRENCIES); i++)
        if (strncasecmp(text, CURRENCIES[i], strlen(CURRENCIES[i])) == 0)
            return strlen(CURRENCIES[i]);
    return 0;
}

static BareAmount strip(const char *text)
{
    BareAmount bare = {.had_currency = false};
    char *const kept = bare.line.text;
    size_t length = 0;
    while (*text && strncmp(text, " #", 2) != 0 && length + 2 < sizeof bare.line.text) {
        const size_t currency = currency_length(text);
        bare.had_currency |= currency > 0;
        text += currency;
        const uint32_t character = currency > 0 ? ' ' : text_next(&text);
        bare.has_letters |= uc_is_alpha(character);
        const char ascii = text_to_ascii(character);
        if (text_character_width(character) > 0 && (ascii != ' ' || length > 0))
            kept[length++] = ascii;
    }
    /* What did not fit must not go unnoticed. */
    if (length + 2 >= sizeof bare.line.text)
        kept[length++] = '?';
    while (length > 0 && kept[length - 1] == ' ')
        length--;
    kept[length] = '\0';
    /* The letter in "1e+05" or "6,00E+01", as spreadsheets write, is no word. */
    bare.has_letters &= *numeral_scan(kept, ".,").end != '\0';
    return bare;
}

bool amount_intended(const char *text)
{
    const BareAmount bare = strip(text);
    return !bare.has_letters && strpbrk(bare.line.text, DIGITS);
}

bool amount_is_currency(const char *text)
{
    return *text && !text[currency_length(text)];
}

static Amount read_digits(const char *text)
{
    const Numeral numeral = numeral_scan(text, "., ");
    const double value = numeral.may_be_grouped ? (double)numeral.digits : numeral.value;
    if (!is_digit(*text) || *numeral.end)
        return (Amount){.fault = AMOUNT_MALFORMED};
    Amount amount = {.value = (int32_t)fmin(value, MAX_AMOUNT + 1)};
    if (numeral.may_be_grouped)
        amount.lone_mark = numeral.decimal_mark;
    else if (!numeral.has_exponent)
        amount.decimal_mark = numeral.decimal_mark;
    if (value != floor(value))
        amount.fault = AMOUNT_HAS_CENTS;
    else if (value > MAX_AMOUNT)
        amount.fault = AMOUNT_TOO_LARGE;
    return amount;
}

Amount amount_read(const char *text)
{
    const BareAmount bare = strip(text);
    const char *number = bare.line.text;
    if (!*number)
        return (Amount){.fault = AMOUNT_MISSING};
    if (bare.has_letters || !strpbrk(number, DIGITS))
        return (Amount){.fault = AMOUNT_MALFORMED};
    /* Accountants put a negative amount in brackets. */
    if (*number == '-' || (*number == '(' && strchr(number, ')')))
        return (Amount){.fault = AMOUNT_NEGATIVE};
    Amount amount = read_digits(number + (*number == '+'));
    amount.has_currency = bare.had_currency;
    return amount;
}
