/* For libFuzzer: any bytes give a pattern or a message, and a pattern survives being saved. */
#include "life/format/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "life/format/print.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void check_round_trip(const Pattern *pattern)
{
    const Cells *cells = &pattern->cells;
    Source saved = {.name = "saved"};
    FILE *file = open_memstream(&saved.text, &saved.length);
    pattern_print_rle(file, &(LifeSnapshot){cells, pattern->rule, 0, NULL});
    fclose(file);
    Pattern again;
    Error error;
    require(pattern_parse(&again, &saved, (LifeSetup){0}, &error));
    require(again.cells.width == cells->width && again.cells.height == cells->height &&
            again.cells.wrap == cells->wrap && again.rule.birth == pattern->rule.birth &&
            again.rule.survival == pattern->rule.survival);
    require(memcmp(again.cells.words, cells->words, cells_word_count(cells) * sizeof(uint64_t)) ==
            0);
    cells_free(&again.cells);
    source_free(&saved);
}

static void check_reading(const Source *source, LifeSetup requested)
{
    Pattern pattern;
    Error error = {STATUS_OK, {""}};
    if (pattern_parse(&pattern, source, requested, &error)) {
        check_round_trip(&pattern);
        cells_free(&pattern.cells);
    } else {
        require(error.status == STATUS_FAILED && strncmp(error.message.text, "fuzz:", 5) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Source source;
    Error error;
    if (source_decode(&source, "fuzz", bytes, size, &error)) {
        check_reading(&source, (LifeSetup){0});
        check_reading(&source, (LifeSetup){true, LIFE_CONWAY, 65, 12, EDGES_UNSAID});
        source_free(&source);
    }
    return 0;
}
