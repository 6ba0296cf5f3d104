#include "life/format/setup.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "base/parse.h"

enum { QUOTED_WIDTH = 40 };

static const char COUNTS[] = "012345678";

LifeSetup life_setup_merge(LifeSetup first, LifeSetup second)
{
    const LifeSetup *ruled = first.has_rule ? &first : &second;
    const LifeSetup *sized = first.width > 0 ? &first : &second;
    const bool first_has_board = first.width > 0 || first.edges != EDGES_UNSAID;
    return (LifeSetup){ruled->has_rule,
                       ruled->rule,
                       sized->width,
                       sized->height,
                       sized->size_may_yield,
                       first.edges != EDGES_UNSAID ? first.edges : second.edges,
                       first.unbounded || (second.unbounded && !first_has_board),
                       first.memory_mib > 0 ? first.memory_mib : second.memory_mib};
}

size_t life_setup_memory(LifeSetup setup)
{
    const size_t mib = setup.memory_mib > 0 ? setup.memory_mib : LIFE_DEFAULT_MEMORY_MIB;
    return MIN(mib, SIZE_MAX >> 21) << 20;
}

LifeRule life_setup_rule(LifeSetup setup)
{
    return setup.has_rule ? setup.rule : LIFE_CONWAY;
}

/* In lower case and without blanks. */
static Line lower_without_blanks(const char *text, size_t length)
{
    Line squeezed = {""};
    size_t used = 0;
    for (size_t i = 0; i < length && used + 1 < sizeof squeezed.text; i++)
        if (text[i] != ' ' && text[i] != '\t')
            squeezed.text[used++] = (char)(text[i] & 0x80 ? text[i] : tolower(text[i]));
    return squeezed;
}

static bool take(const char **text, char wanted)
{
    const bool found = **text == wanted;
    *text += found;
    return found;
}

static uint16_t take_counts(const char **text)
{
    uint16_t counts = 0;
    for (; **text && strchr(COUNTS, **text); ++*text)
        counts |= (uint16_t)(1U << (**text - '0'));
    return counts;
}

/* B3/S23, B3S23 or S23/B3. One letter is enough, as in B3/23 or B3 alone; with none, as in 23/3,
 * survival comes first. Leaves `*text` where it stopped. */
static bool take_rule(const char **text, LifeRule *rule)
{
    bool birth_first = take(text, 'b');
    const bool lettered = birth_first || take(text, 's');
    const uint16_t first = take_counts(text);
    const bool divided = take(text, '/') || take(text, '_');
    if (lettered)
        take(text, birth_first ? 's' : 'b');
    else if (!divided)
        return false;
    else if (!take(text, 'b'))
        birth_first = take(text, 's');
    const uint16_t second = take_counts(text);
    *rule = birth_first ? (LifeRule){first, second} : (LifeRule){second, first};
    return true;
}

/* `rest` is where `rule` stopped being one of ours. */
static const char *rule_error_format(const char *rule, const char *rest, bool complete)
{
    const bool after_count = rest > rule && strchr(COUNTS, rest[-1]);
    if (rule[0] == 'r' && is_digit(rule[1]))
        return _("'%s' is a Larger than Life rule; only rules like B3/S23 are supported");
    if (complete && rest[0] == '/' && rest[1])
        return _("'%s' is a Generations rule; only rules like B3/S23 are supported");
    if (complete && (strcmp(rest, "h") == 0 || strcmp(rest, "v") == 0))
        return _("'%s' is a hexagonal or von Neumann rule; only rules like B3/S23 are supported");
    if (after_count && *rest && strchr("-aceijknqrtwyz", *rest))
        return _("'%s' is a non-totalistic rule; only rules like B3/S23 are supported");
    if (*rest == '9')
        return _("the rule '%s' counts 9 neighbours, and a cell has 8");
    return _("the rule '%s' is not supported; expected births and survivals, as in B3/S23");
}

static bool parse_rule(LifeRule *rule, const char *text, size_t length, Error *error)
{
    const Line squeezed = lower_without_blanks(text, length);
    if (strcmp(squeezed.text, "life") == 0) {
        *rule = LIFE_CONWAY;
        return true;
    }
    const char *rest = squeezed.text;
    const bool complete = take_rule(&rest, rule);
    if (complete && !*rest)
        return true;
    const Line quoted = text_fit(line_format("%.*s", (int)length, text).text, QUOTED_WIDTH);
    return FAIL_USAGE(error, rule_error_format(squeezed.text, rest, complete), quoted.text);
}

/* NULL unless this is one of Golly's boards that we do not have. */
static const char *foreign_board(const char *board, bool unbounded)
{
    if (board[0] == 'k')
        return _("the board '%s' is a Klein bottle; only P (hard edges) and T (torus) are "
                 "supported");
    if (board[0] == 'c')
        return _("the board '%s' is a cross-surface; only P (hard edges) and T (torus) are "
                 "supported");
    if (board[0] == 's')
        return _("the board '%s' is a sphere; only P (hard edges) and T (torus) are supported");
    if (board[0] == 't' && strpbrk(board, "+-"))
        return _("the board '%s' is a shifted torus; only a plain one is supported");
    return unbounded ? _("the board '%s' is unbounded along a side; give one with --size, or lift "
                         "its edges with --unbounded")
                     : NULL;
}

static bool parse_board(LifeSetup *setup, const char *text, bool size_overruled, Error *error)
{
    const Line board = lower_without_blanks(text, strlen(text));
    const bool known = board.text[0] == 'p' || board.text[0] == 't';
    const char *list = board.text + known;
    uint64_t sides[2] = {0, 0};
    size_t count = 0;
    bool valid = known;
    for (Line side; valid && parse_item(&list, ',', &side); count++)
        valid = count < COUNT_OF(sides) && parse_whole(side.text, 0, UINT32_MAX, &sides[count]);
    const uint64_t width = sides[0];
    const uint64_t height = count == 1 ? width : sides[1];
    setup->unbounded = valid && count > 0 && MAX(width, height) == 0 && !size_overruled;
    if (setup->unbounded)
        return true;
    if (valid)
        setup->edges = board.text[0] == 't' ? EDGES_WRAP : EDGES_HARD;
    if (valid && size_overruled)
        return true;
    if (valid && MIN(width, height) > 0 && MAX(width, height) <= CELLS_MAX_SIDE) {
        setup->width = (int)width;
        setup->height = (int)height;
        return true;
    }
    const Line quoted = text_fit(text, QUOTED_WIDTH);
    const char *foreign = foreign_board(board.text, valid && MIN(width, height) == 0);
    if (foreign)
        return FAIL_USAGE(error, foreign, quoted.text);
    return FAIL_USAGE(error, _("the board '%s' is not like P8,8 or T8,8 with sides from 1 to %d"),
                      quoted.text, CELLS_MAX_SIDE);
}

bool life_setup_parse(LifeSetup *setup, const char *text, LifeSetup overruling, Error *error)
{
    const char *colon = text + strcspn(text, ":");
    const bool size_overruled = overruling.width > 0;
    *setup = (LifeSetup){.has_rule = !overruling.has_rule};
    if (setup->has_rule && !parse_rule(&setup->rule, text, (size_t)(colon - text), error))
        return false;
    if (!*colon || (size_overruled && overruling.edges != EDGES_UNSAID))
        return true;
    return parse_board(setup, colon + 1, size_overruled, error) || overruling.unbounded;
}

static void append_counts(Line *name, const char *prefix, uint16_t counts)
{
    line_append(name, "%s", prefix);
    for (int count = 0; count <= LIFE_NEIGHBOURS; count++)
        if (counts >> count & 1)
            line_append(name, "%d", count);
}

Line life_rule_name(LifeRule rule)
{
    Line name = {""};
    append_counts(&name, "B", rule.birth);
    append_counts(&name, "/S", rule.survival);
    return name;
}
