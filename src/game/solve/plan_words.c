#include "game/solve/plan_words.h"

#include <ctype.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/roster.h"

enum {
    LEAST_RUN = 3, /* squares in a row that are given by their ends */
    MOST_NAMED = 12,
    WIDEST_NAMES = 70, /* past which squares go by their numbers */
};

Line plan_threshold_text(int32_t threshold)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format("%s", threshold == 0 ? _("always") : _("never"));
    return line_format(_("keep %s"), figure_whole(threshold).text);
}

/* The squares that share a threshold. */
typedef struct {
    int32_t threshold;
    uint32_t squares;
} Group;

/* Returns how many there are; they come by rising threshold. */
static int groups_of(const Strategy *plan, const Prices *prices, Group groups[SQUARES])
{
    int count = 0;
    for (uint32_t left = ALL_SQUARES; left; left &= ~groups[count++].squares) {
        Group *group = &groups[count];
        *group = (Group){NEVER, 0};
        for (uint32_t rest = left; rest; rest &= rest - 1) {
            const int square = __builtin_ctz(rest);
            const int32_t threshold = strategy_threshold(plan, prices, square);
            if (threshold < group->threshold)
                *group = (Group){threshold, 0};
            group->squares |= (uint32_t)(threshold == group->threshold) << square;
        }
    }
    return count;
}

/* By number where `settings` is NULL. */
static Line square_word(const Settings *settings, int square)
{
    return settings ? square_name(settings, square) : line_format("%d", square + 1);
}

static Line list_squares(const Settings *settings, uint32_t squares)
{
    Line list = {""};
    Line last = {""};
    while (squares) {
        const int first = __builtin_ctz(squares);
        const int run = __builtin_ctz(~(squares >> first));
        const int taken = run >= LEAST_RUN ? run : 1;
        if (last.text[0])
            line_join(&list, ", ", last.text);
        last = square_word(settings, first);
        if (taken > 1)
            last = line_format(settings ? _("all from %s to %s") : _("%s to %s"), last.text,
                               square_word(settings, first + taken - 1).text);
        squares &= ~(((1U << taken) - 1) << first);
    }
    return list.text[0] ? line_format(_("%s and %s"), list.text, last.text) : last;
}

/* An empty line, unless these are just the squares with the highest rents, or with the lowest. */
static Line name_by_rent(const Prices *prices, uint32_t squares)
{
    AmountRange rents[2] = {{INT32_MAX, 0}, {INT32_MAX, 0}}; /* of the others, and of these */
    for (int square = 0; square < SQUARES; square++) {
        AmountRange *range = &rents[squares >> square & 1];
        range->low = MIN(range->low, prices->rent[square]);
        range->high = MAX(range->high, prices->rent[square]);
    }
    if (rents[1].low > rents[0].high)
        return line_format(_("the squares whose rent is %s or more"),
                           figure_whole(rents[1].low).text);
    if (rents[1].high < rents[0].low)
        return line_format(_("the squares whose rent is %s or less"),
                           figure_whole(rents[1].high).text);
    return (Line){""};
}

static Line name_squares(const Settings *settings, const Prices *prices, uint32_t squares)
{
    const int count = __builtin_popcount(squares);
    const Line by_rent = name_by_rent(prices, squares);
    if (count >= LEAST_RUN && by_rent.text[0])
        return by_rent;
    const Line by_name = list_squares(settings, squares);
    bool named = text_width(by_name.text) <= WIDEST_NAMES;
    for (int square = 0; square < SQUARES; square++)
        named &= settings->board.names[square][0] != '\0';
    return named ? by_name
                 : line_format(ngettext("square %s", "squares %s", (unsigned)count),
                               list_squares(NULL, squares).text);
}

static Line clause(int32_t threshold, const char *squares)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format(threshold == 0 ? _("always buy %s") : _("never buy %s"), squares);
    return line_format(_("buy %s only with %s to spare"), squares, figure_whole(threshold).text);
}

static Line sentence_of(Line clauses)
{
    clauses.text[0] = (char)toupper((unsigned char)clauses.text[0]);
    line_append(&clauses, ".");
    return clauses;
}

static Line one_for_all(int32_t threshold)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format("%s",
                           threshold == 0 ? _("Buy whatever you can pay for.") : _("Buy nothing."));
    return line_format(_("Buy any square, but only with %s to spare."),
                       figure_whole(threshold).text);
}

Line plan_sentences(const Settings *settings, const Prices *prices, const Strategy *plan)
{
    Group groups[SQUARES];
    const int count = groups_of(plan, prices, groups);
    if (count == 1)
        return one_for_all(groups[0].threshold);
    /* The largest group is "the rest", but what is always bought is the heart of a plan, and is
     * named unless it is nearly everything. */
    const bool names_first =
        groups[0].threshold == 0 && __builtin_popcount(groups[0].squares) <= MOST_NAMED;
    int rest = names_first;
    for (int i = rest; i < count; i++)
        if (__builtin_popcount(groups[i].squares) >= __builtin_popcount(groups[rest].squares))
            rest = i;
    Line clauses = {""};
    for (int i = 0; i < count; i++)
        if (i != rest)
            line_join(
                &clauses, "; ",
                clause(groups[i].threshold, name_squares(settings, prices, groups[i].squares).text)
                    .text);
    return line_format("%s %s", sentence_of(clauses).text,
                       sentence_of(clause(groups[rest].threshold, _("the rest"))).text);
}
