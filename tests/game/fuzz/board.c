/* libFuzzer's harness for the board reader: no crash, a place in every refusal, and whatever is
 * read comes back the same from what we write. */
#include <stdlib.h>
#include <string.h>

#include "game/board/read.h"
#include "game/display/board_file.h"

static bool read_bytes(const void *bytes, size_t size, Board *board)
{
    Source source;
    Error error;
    Line note;
    const bool read = source_decode(&source, "f", bytes, size, &error) &&
                      board_read(&source, board, &note, &error);
    source_free(&source);
    if (!read && (strncmp(error.message.text, "f:", 2) != 0 || error.message.text[2] == ' '))
        abort();
    return read;
}

static void check_round_trip(const Match *match, Format format)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    board_print(out, format, match);
    fclose(out);
    Board again;
    if (!read_bytes(text, size, &again) ||
        memcmp(&again.prices, &match->settings->board.prices, sizeof again.prices) != 0 ||
        memcmp(again.names, match->settings->board.names, sizeof again.names) != 0)
        abort();
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Settings settings = {.lineup = lineup_default()};
    if (read_bytes(bytes, size, &settings.board)) {
        Match match;
        match_start(&match, &settings, 1, (GivenDraws){0});
        check_round_trip(&match, FORMAT_CSV);
        check_round_trip(&match, FORMAT_JSON);
    }
    return 0;
}
