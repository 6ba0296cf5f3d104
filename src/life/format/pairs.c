/* A file of row,column pairs. It may be all that was typed to the line protocol. */
#include "base/language.h"
#include "life/format/protocol.h"
#include "life/format/reader.h"

/* Moves to the next number, on whichever line. False at the end of the text. */
static bool find_more(const char **text)
{
    while (!protocol_has_more(text) && **text)
        *text = reader_skip_to_content(text_next_line(*text));
    return **text != '\0';
}

/* Stops at the first thing that is no number of generations. */
static bool only_generations_follow(const char **text, Error *error)
{
    uint64_t generations;
    while (find_more(text))
        if (!protocol_take_generations(text, &generations, error))
            return false;
    return true;
}

/* A list for the classic board ends at 8,8 even when a larger board has such a cell. */
static bool ends_classic_list(const Reader *reader, ProtocolPair pair, int largest_before)
{
    const char *rest = reader->at;
    return pair.row == CELLS_CLASSIC_SIDE && pair.column == CELLS_CLASSIC_SIDE &&
           largest_before < CELLS_CLASSIC_SIDE && only_generations_follow(&rest, reader->error);
}

bool reader_pairs(Reader *reader)
{
    reader->anchor = ANCHOR_CORNER;
    reader->setup = (LifeSetup){.width = CELLS_CLASSIC_SIDE, .height = CELLS_CLASSIC_SIDE};
    const LifeSetup board = life_setup_merge(reader->requested, reader->setup);
    reader->at = reader_skip_to_content(reader->at);
    int largest = -1;
    while (find_more(&reader->at)) {
        ProtocolPair pair;
        if (!protocol_take_pair(&reader->at, board.width, board.height, &pair, reader->error))
            return READER_FAIL(reader, "%s", reader->error->message.text);
        if (pair.ends_list || ends_classic_list(reader, pair, largest))
            return only_generations_follow(&reader->at, reader->error) ||
                   READER_FAIL(reader,
                               _("only numbers of generations may follow %d,%d, which ends "
                                 "the list"),
                               pair.row, pair.column);
        if (!reader_put(reader, pair.column, pair.row, 1))
            return false;
        largest = MAX(largest, MAX(pair.row, pair.column));
    }
    return largest >= 0 || READER_FAIL(reader, _("the file holds no pattern"));
}
