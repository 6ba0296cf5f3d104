#include "game/board/ranges.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/numeral.h"
#include "base/parse.h"

enum { PERCENT = SHARE_SCALE / 100, MOST_PERCENT = 1000 };

typedef struct {
    const char *what;
    int32_t scale, most; /* `most` is scaled */
} Quantity;

static Line amount_text(int32_t amount, int32_t scale)
{
    return line_format("%.10g", (double)amount / scale);
}

static bool read_amount(const Quantity *quantity, const char *text, int32_t least, int32_t *amount,
                        Error *error)
{
    const int decimals = quantity->scale == PERCENT ? 2 : 0;
    const Numeral numeral = numeral_scan(text, decimals ? "." : "");
    const char *end = numeral.end + (decimals && *numeral.end == '%');
    if (numeral.end > text && !*end && numeral.decimals <= decimals && !numeral.has_exponent &&
        numeral.value <= MAX_AMOUNT) {
        *amount = (int32_t)lround(numeral.value * quantity->scale);
        if (*amount >= least && *amount <= quantity->most)
            return true;
    }
    return FAIL_USAGE(error,
                      decimals ? _("%s: '%s' is not a percentage from %s to %s, with at most two "
                                   "decimals")
                               : _("%s: '%s' is not a whole number from %s to %s"),
                      quantity->what, text_fit(text, 40).text,
                      amount_text(least, quantity->scale).text,
                      amount_text(quantity->most, quantity->scale).text);
}

static bool read_range(const Quantity *quantity, const char *text, AmountRange *range,
                       int32_t *step, Error *error)
{
    Line ends;
    Line low;
    parse_item(&text, ':', &ends);
    const char *high = ends.text;
    parse_item(&high, '-', &low);
    *step = quantity->scale;
    if (!read_amount(quantity, low.text, 0, &range->low, error) ||
        !read_amount(quantity, high ? high + strspn(high, " ") : low.text, range->low, &range->high,
                     error))
        return false;
    const Quantity steps = {_("step"), quantity->scale, quantity->most};
    if (text && !read_amount(&steps, text, 1, step, error))
        return false;
    if (range->high > range->low && *step > range->high - range->low)
        return FAIL_USAGE(error, _("%s: a step of %s is wider than the range %s"), quantity->what,
                          amount_text(*step, quantity->scale).text, text_fit(ends.text, 40).text);
    return true;
}

bool ranges_parse(const char *text, RandomBoard *board, Error *error)
{
    Line prices;
    Line rents;
    if (!parse_item(&text, ',', &prices) || !parse_item(&text, ',', &rents) || text)
        return FAIL_USAGE(error, _("expected PRICES,RENTS, such as 100-300,10-60 or "
                                   "100-300:10,25%%"));
    if (strchr(prices.text, '%'))
        return FAIL_USAGE(error, _("only the rent can be a share; the prices come first"));
    board->used = true;
    board->rent_is_share = strchr(rents.text, '%') != NULL;
    const Quantity price = {_("price"), 1, MAX_AMOUNT};
    const Quantity rent = board->rent_is_share
                              ? (Quantity){_("rent"), PERCENT, MOST_PERCENT * PERCENT}
                              : (Quantity){_("rent"), 1, MAX_AMOUNT};
    if (!read_range(&price, prices.text, &board->price, &board->price_step, error) ||
        !read_range(&rent, rents.text, &board->rent, &board->rent_step, error))
        return false;
    if (board->rent_is_share &&
        (int64_t)board->price.high * board->rent.high / SHARE_SCALE > MAX_AMOUNT)
        return FAIL_USAGE(error, _("that share of the highest price is above the limit of %d"),
                          MAX_AMOUNT);
    return true;
}

static Line range_text(AmountRange range, int32_t step, int32_t scale)
{
    Line text = amount_text(range.low, scale);
    if (scale == 1 || range.high > range.low)
        line_append(&text, "-%s", amount_text(range.high, scale).text);
    if (scale == PERCENT)
        line_append(&text, "%%");
    if (MAX(step, 1) != scale && range.high > range.low)
        line_append(&text, ":%s", amount_text(MAX(step, 1), scale).text);
    return text;
}

Line ranges_text(const RandomBoard *board)
{
    return line_format(
        "%s,%s", range_text(board->price, board->price_step, 1).text,
        range_text(board->rent, board->rent_step, board->rent_is_share ? PERCENT : 1).text);
}

Line ranges_caption(const RandomBoard *board)
{
    return line_format(board->same ? _("one random board %s") : _("random boards %s"),
                       ranges_text(board).text);
}
