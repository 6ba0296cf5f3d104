#include "game/display/reopen_command.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unictype.h>
#include <unistr.h>

#include "game/board/read.h"
#include "game/display/position_json.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"
#include "game/model/lua_script.h"
#include "game/model/position.h"

bool reopen_file_lasts(const char *path)
{
    struct stat status;
    const bool descriptor = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
                            strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
    return !descriptor && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool reopen_board_lasts(const Settings *settings)
{
    bool lasts = reopen_file_lasts(settings->board_name);
    for (size_t i = 0; board_shipped_name(i); i++)
        lasts |= strcmp(board_shipped_name(i), settings->board_name) == 0;
    Board board;
    Error ignored;
    return lasts && board_load(settings->board_name, &board, &ignored) &&
           memcmp(&board.prices, &settings->board.prices, sizeof board.prices) == 0;
}

static bool position_lasts(const Settings *settings)
{
    Position position;
    Error ignored;
    return settings->start_name && reopen_file_lasts(settings->start_name) &&
           position_load(settings->start_name, settings, &position, &ignored) &&
           position_equal(&position, settings->start, settings);
}

bool reopen_script_lasts(const LuaScript *script)
{
    Source source;
    Error ignored;
    if (!reopen_file_lasts(script->path) || !source_read(&source, script->path, 1, &ignored))
        return false;
    const bool same = strcmp(source.text, script->text) == 0;
    source_free(&source);
    return same;
}

ReopenObstacle reopen_obstacle(const Settings *settings)
{
    for (Player player = 0; player < settings->lineup.count; player++) {
        const LuaScript *script = settings->lineup.strategies[player].policy.script;
        if (script && !reopen_script_lasts(script))
            return REOPEN_SCRIPT_GONE;
    }
    if (settings->start && !position_lasts(settings))
        return REOPEN_POSITION_GONE;
    return settings->random_board.used || reopen_board_lasts(settings) ? REOPEN_POSSIBLE
                                                                       : REOPEN_BOARD_GONE;
}

/* A path keeps its bytes, whatever the locale. Those that a terminal would obey, or that reorder
 * the text around them, are spelt out for bash. */
void reopen_print_quoted(FILE *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/+,:@=%";
    const uint32_t unsafe =
        UC_CATEGORY_MASK_Cc | UC_CATEGORY_MASK_Cf | UC_CATEGORY_MASK_Zl | UC_CATEGORY_MASK_Zp;
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    fputs(quote, out);
    for (const uint8_t *byte = (const uint8_t *)word; *byte;) {
        ucs4_t character;
        const int length = u8_strmbtouc(&character, byte);
        const bool spelt = length < 0 || uc_is_general_category_withtable(character, unsafe);
        for (const uint8_t *end = byte + MAX(length, 1); byte < end; byte++) {
            if (spelt)
                fprintf(out, "'$'\\%03o''", *byte);
            else if (*byte == '\'')
                fputs("'\\''", out);
            else
                putc(*byte, out);
        }
    }
    fputs(quote, out);
}

void reopen_print_option(FILE *out, const char *name, const char *value)
{
    fprintf(out, " --%s", name);
    if (!value)
        return;
    putc(strncmp(value, "--", 2) == 0 ? '=' : ' ', out);
    reopen_print_quoted(out, value);
}

/* Each field of the settings' JSON that is not the default, as its option. */
void reopen_print_settings(FILE *out, const Settings *settings)
{
    const BoardMoney money = settings->board.money;
    Settings defaults = settings_default();
    defaults.balance = money.has_balance ? money.balance : defaults.balance;
    defaults.bonus = money.has_bonus ? money.bonus : defaults.bonus;
    json_t *usual = settings_json(&defaults);
    json_t *given = settings_json(settings);
    /* JSON cannot hold a path that is not UTF-8. */
    if (!settings->random_board.used && strcmp(settings->board_name, DEFAULT_BOARD) != 0)
        reopen_print_option(out, "board", settings->board_name);
    for (void *at = json_object_iter(given); at; at = json_object_iter_next(given, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        if (json_equal(value, json_object_get(usual, key)) || json_is_object(value) ||
            strcmp(key, "board") == 0 ||
            (strcmp(key, "balance") == 0 && (settings->balances[0] || settings->start)))
            continue;
        char *text = settings_option_text(value);
        reopen_print_option(out, settings_option_name(key).text, text);
        free(text);
    }
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(settings, reading))
            reopen_print_option(out, "rule", reading_name(reading));
    if (settings->start)
        reopen_print_option(out, "position", settings->start_name);
    json_decref(usual);
    json_decref(given);
}

void reopen_print_words(FILE *out, const char *command, const Settings *settings, uint64_t game,
                        GivenDraws draws)
{
    fprintf(out, "banco %s --seed %" PRIu64 " --game %" PRIu64, command, settings->seed, game);
    reopen_print_settings(out, settings);
    for (size_t i = 0; i < draws.dice_count; i++)
        fprintf(out, "%s%d", i == 0 ? " --dice " : ",", draws.dice[i]);
    for (size_t i = 0; i < draws.coin_count; i++)
        fprintf(out, "%s%c", i == 0 ? " --coins " : ",", draws.coins[i] ? 'y' : 'n');
}

void reopen_file_print(FILE *out, const char *path)
{
    /* A name typed on a screen may begin with ~/, which must stay outside the quotes. */
    const int home = strncmp(path, "~/", 2) == 0 ? 2 : 0;
    fprintf(out, "banco watch %.*s%s", home, path, *path == '-' ? "./" : "");
    reopen_print_quoted(out, path + home);
    putc('\n', out);
}
