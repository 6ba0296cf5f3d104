#include "game/board/amount.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unictype.h>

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

/* As in "1e+05" or "6,00E+01", which statistics programs and spreadsheets write. */
static bool is_scientific(const char *text)
{
    const char *exponent = text + strspn(text, "0123456789.,");
    if (exponent == text || (*exponent != 'e' && *exponent != 'E'))
        return false;
    exponent += 1 + (exponent[1] == '+' || exponent[1] == '-');
    return *exponent && !exponent[strspn(exponent, DIGITS)];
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
    bare.has_letters &= !is_scientific(kept);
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

static int64_t add_digits(int64_t value, const char *digits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        value = MIN(10 * value + digits[i] - '0', MAX_AMOUNT + 1);
    return value;
}

static Amount read_digits(const char *text)
{
    Amount amount = {.fault = AMOUNT_MALFORMED};
    const size_t lead = strspn(text, DIGITS);
    int64_t value = add_digits(0, text, lead);
    text += lead;

    const char mark = *text;
    const bool may_group = lead <= 3 && value > 0 && mark && strchr("., ", mark);
    int groups = 0;
    for (; may_group && *text == mark && strspn(text + 1, DIGITS) == 3; text += 4, groups++)
        value = add_digits(value, text + 1, 3);

    bool has_cents = false;
    if ((*text == '.' || *text == ',') && (groups == 0 || *text != mark)) {
        const size_t decimals = strspn(text + 1, DIGITS);
        if (decimals == 0)
            return amount;
        amount.decimal_mark = *text;
        has_cents = strspn(text + 1, "0") < decimals;
        text += 1 + decimals;
    } else if (groups == 1 && mark != ' ') {
        amount.lone_mark = mark;
    }
    if (lead == 0 || *text)
        return amount;
    amount.fault = has_cents ? AMOUNT_HAS_CENTS : value > MAX_AMOUNT ? AMOUNT_TOO_LARGE : AMOUNT_OK;
    amount.value = (int32_t)value;
    return amount;
}

static Amount read_scientific(Line number)
{
    char *comma = strchr(number.text, ',');
    if (comma)
        *comma = '.';
    char *end;
    const double value = strtod(number.text, &end);
    if (*end || value > MAX_AMOUNT)
        return (Amount){.fault = *end ? AMOUNT_MALFORMED : AMOUNT_TOO_LARGE};
    return (Amount){.fault = value == floor(value) ? AMOUNT_OK : AMOUNT_HAS_CENTS,
                    .value = (int32_t)value};
}

Amount amount_read(const char *text)
{
    const BareAmount bare = strip(text);
    const char *number = bare.line.text;
    if (!*number)
        return (Amount){.fault = AMOUNT_MISSING};
    if (bare.has_letters || !strpbrk(number, DIGITS))
        return (Amount){.fault = AMOUNT_MALFORMED};
    if (is_scientific(number))
        return read_scientific(bare.line);
    /* Accountants put a negative amount in brackets. */
    if (*number == '-' || (*number == '(' && strchr(number, ')')))
        return (Amount){.fault = AMOUNT_NEGATIVE};
    Amount amount = read_digits(number + (*number == '+'));
    amount.has_currency = bare.had_currency;
    return amount;
}
