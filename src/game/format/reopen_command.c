#include "game/format/reopen_command.h"

#include <inttypes.h>
#include <string.h>

#include "game/format/board/read.h"
#include "game/format/settings_text.h"

/* A path keeps its bytes, whatever the locale; control characters are spelt out for bash. */
static void print_quoted(FILE *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/+,:@=";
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
        fprintf(out, " --random-board %s", random_board_text(settings->random_board).text);
    } else if (strcmp(settings->board_name, DEFAULT_BOARD) != 0) {
        fputs(strncmp(settings->board_name, "--", 2) == 0 ? " --board=" : " --board ", out);
        print_quoted(out, settings->board_name);
    }
    const Lineup usual = lineup_default();
    if (strcmp(lineup_entries(&settings->lineup).text, lineup_entries(&usual).text) != 0) {
        fputs(" --players ", out);
        print_quoted(out, lineup_entries(&settings->lineup).text);
    }
    if (settings->balance != DEFAULT_BALANCE)
        fprintf(out, " --balance %" PRIu32, settings->balance);
    if (settings->bonus != DEFAULT_BONUS)
        fprintf(out, " --bonus %" PRIu32, settings->bonus);
    if (settings->limit != DEFAULT_LIMIT)
        fprintf(out, " --rounds %" PRIu32, settings->limit);
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(settings, reading))
            fprintf(out, " --rule %s", reading_name(reading));
    print_script(out, script);
    putc('\n', out);
}
