#include "game/format/settings_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/format/board/read.h"
#include "game/format/roster.h"

static const char SEPARATOR[] = " · ";

Line settings_batch_title(const Settings *settings, uint64_t games)
{
    return line_format(ngettext("seed %s · %s game", "seed %s · %s games", games),
                       figure_digits(settings->seed).text, figure_count(games).text);
}

Line settings_match_title(const Settings *settings, uint64_t game)
{
    return line_format(_("seed %s · game %s"), figure_digits(settings->seed).text,
                       figure_digits(game).text);
}

static Line ranges_of(RandomBoard board)
{
    return line_format("%" PRId32 "-%" PRId32 ",%" PRId32 "-%" PRId32, board.price.low,
                       board.price.high, board.rent.low, board.rent.high);
}

static Line entries_of(const Lineup *lineup)
{
    Line entries = {""};
    for (Player player = 0; player < lineup->count; player++)
        line_join(&entries, ",", strategy_entry(&lineup->strategies[player]).text);
    return entries;
}

static bool departs(const Settings *settings, Reading reading)
{
    return rules_have(settings->rules, reading) && !rules_have(DEFAULT_RULES, reading);
}

Line settings_summary(const Settings *settings)
{
    Line summary = settings->random_board.used
                       ? line_format(_("random boards %s"), ranges_of(settings->random_board).text)
                       : line_format(_("board %s"), text_fit(settings->board_name, 200).text);
    const struct {
        const char *format;
        uint32_t value, usual;
    } amounts[] = {{N_("balance %s"), settings->balance, DEFAULT_BALANCE},
                   {N_("bonus %s"), settings->bonus, DEFAULT_BONUS},
                   {N_("limit %s"), settings->limit, DEFAULT_LIMIT}};
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        if (amounts[i].value != amounts[i].usual)
            line_join(&summary, SEPARATOR,
                      line_format(_(amounts[i].format), figure_count(amounts[i].value).text).text);
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (departs(settings, reading))
            line_join(&summary, SEPARATOR, reading_name(reading));
    return summary;
}

Line settings_match_summary(const Settings *settings, Script script)
{
    Line summary = settings_summary(settings);
    if (script.dice_count > 0)
        line_join(&summary, SEPARATOR,
                  line_format(ngettext("%zu roll given", "%zu rolls given", script.dice_count),
                              script.dice_count)
                      .text);
    if (script.coin_count > 0)
        line_join(&summary, SEPARATOR,
                  line_format(ngettext("%zu coin given", "%zu coins given", script.coin_count),
                              script.coin_count)
                      .text);
    return summary;
}

Line settings_batch_caption(const Settings *settings, uint64_t games)
{
    Line caption = settings_batch_title(settings, games);
    line_join(&caption, SEPARATOR, settings_summary(settings).text);
    return caption;
}

json_t *settings_json(const Settings *settings)
{
    json_t *object = json_object();
    const bool random = settings->random_board.used;
    data_set(object, "board", data_text(random ? "random" : settings->board_name));
    if (random)
        data_set(object, "random_board", data_text(ranges_of(settings->random_board).text));
    data_set(object, "players", data_text(entries_of(&settings->lineup).text));
    data_set(object, "balance", data_count(settings->balance));
    data_set(object, "bonus", data_count(settings->bonus));
    data_set(object, "rounds", data_count(settings->limit));
    json_t *rules = json_object();
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (rules_have(settings->rules, reading))
            data_set(rules, rule_name(reading_rule(reading)), data_text(reading_value(reading)));
    data_set(object, "rules", rules);
    return object;
}

/* A path keeps its bytes, whatever the locale; control characters are spelt out for bash. */
static void print_quoted(FILE *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/+,:@";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    fputs(quote, out);
    for (const unsigned char *byte = (const unsigned char *)word; *byte; byte++) {
        if (*byte == '\'')
            fputs("'\\''", out);
        else if (*byte < ' ' || *byte == 0x7F)
            fprintf(out, "'$'\\%03o''", *byte);
        else
            putc(*byte, out);
    }
    fputs(quote, out);
}

static void print_script(FILE *out, Script script)
{
    for (size_t i = 0; i < script.dice_count; i++)
        fprintf(out, "%s%d", i == 0 ? " --dice " : ",", script.dice[i]);
    for (size_t i = 0; i < script.coin_count; i++)
        fprintf(out, "%s%c", i == 0 ? " --coins " : ",", script.coins[i] ? 'y' : 'n');
}

void reopen_command_print(FILE *out, const Settings *settings, uint64_t game, Script script)
{
    fprintf(out, "banco watch --seed %" PRIu64 " --game %" PRIu64, settings->seed, game);
    if (settings->random_board.used) {
        fprintf(out, " --random-board %s", ranges_of(settings->random_board).text);
    } else if (strcmp(settings->board_name, DEFAULT_BOARD) != 0) {
        fputs(strncmp(settings->board_name, "--", 2) == 0 ? " --board=" : " --board ", out);
        print_quoted(out, settings->board_name);
    }
    const Lineup usual = lineup_default();
    if (strcmp(entries_of(&settings->lineup).text, entries_of(&usual).text) != 0)
        fprintf(out, " --players %s", entries_of(&settings->lineup).text);
    if (settings->balance != DEFAULT_BALANCE)
        fprintf(out, " --balance %" PRIu32, settings->balance);
    if (settings->bonus != DEFAULT_BONUS)
        fprintf(out, " --bonus %" PRIu32, settings->bonus);
    if (settings->limit != DEFAULT_LIMIT)
        fprintf(out, " --rounds %" PRIu32, settings->limit);
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (departs(settings, reading))
            fprintf(out, " --rule %s", reading_name(reading));
    print_script(out, script);
    putc('\n', out);
}
