#include "game/board/code/code.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/board/code/listing.h"
#include "io/data.h"

/* More numbers outside brackets than code has, and fewer than a table. */
enum { TABLE_NUMBERS = 3 * SQUARES / 2 };

/* Our own documents have a version, and their board in "squares". NULL for another version. */
static const Literal *scope_of(const Literal *root, const char *file, Error *error)
{
    const Literal *document = root->children == 1 ? root->first : NULL;
    const Literal *version = literal_member(document, "format");
    const Literal *squares = literal_member(document, "squares");
    if (!version || version->kind != LITERAL_NUMBER ||
        strtod(literal_text(version).text, NULL) == DATA_VERSION)
        return squares ? squares : root;
    error_set_at(error, file, version->line,
                 _("this is format %s, and this version of banco reads format %d"),
                 literal_text(version).text, DATA_VERSION);
    return NULL;
}

/* The likeliest way of writing a board comes first, and a few properties give way to many. */
static bool find_listing(const Literal *scope, Listing *listing, BoardEntries *entries,
                         Error *error)
{
    const bool read = listing_of_records(scope, listing, entries, error);
    if (listing->count >= LEAST_LISTED)
        return read;
    Listing *other = memory_new(1, sizeof *other);
    const bool other_read = listing_of_lists(scope, other, entries->file, error);
    if (other->count == 0)
        listing_of_keys(scope, other);
    const bool found = other->count > 0;
    if (found)
        *listing = *other;
    free(other);
    return found ? other_read : read;
}

static CodeLikeness likeness_of(const Literals *literals, const Listing *listing)
{
    const Literal *root = literals->root;
    if (literals->bare_numbers >= TABLE_NUMBERS)
        return listing->count >= LEAST_LISTED && !listing->sample ? CODE_PERHAPS : CODE_NOT;
    if (listing->count >= LEAST_LISTED || (root->children == 1 && root->first->first))
        return CODE_SURELY;
    return (listing->count > 0 || literals->too_deep_line) && literals->bare_numbers < LEAST_LISTED
               ? CODE_PERHAPS
               : CODE_NOT;
}

bool code_read(const Source *source, Board *board, Line *note, CodeLikeness *likeness, Error *error)
{
    Literals literals = literals_parse(source->text);
    Listing *listing = memory_new(1, sizeof *listing);
    BoardEntries *entries = memory_new(1, sizeof *entries);
    entries->file = source->name;
    const Literal *scope = scope_of(literals.root, source->name, error);
    bool read = scope && find_listing(scope, listing, entries, error);
    if (literals.too_deep_line)
        read = FAIL_AT(error, source->name, literals.too_deep_line,
                       _("brackets are nested deeper than the limit of %d"), MOST_NESTING);
    if (read && listing->count == 0)
        read = FAIL_AT(error, source->name, 1,
                       _("no properties found; expected %d, each with its price and its rent "
                         "written out"),
                       SQUARES);
    read = read && listing_to_entries(listing, literals.root, entries, error) &&
           entries_to_board(entries, board, error);
    *likeness = likeness_of(&literals, listing);
    *note = entries_note(entries);
    free(entries);
    free(listing);
    literals_free(&literals);
    return read;
}
