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

static char *printed(const Pattern *pattern, size_t *length)
{
    char *text;
    FILE *file = open_memstream(&text, length);
    const Pattern start = {pattern->world, pattern->rule, pattern->frame, .comments = NULL};
    pattern_print_rle(file, &(LifeSnapshot){&start, pattern->world, 0});
    fclose(file);
    return text;
}

static void check_round_trip(const Pattern *pattern)
{
    if (population_exceeds(world_population(&pattern->world), 100000))
        return;
    Source saved = {.name = "saved"};
    saved.text = printed(pattern, &saved.length);
    Pattern again;
    Error error;
    require(pattern_parse(&again, &saved, (LifeSetup){0}, &error));
    size_t length;
    char *text = printed(&again, &length);
    require(strcmp(text, saved.text) == 0);
    free(text);
    pattern_free(&again);
    source_free(&saved);
}

static void check_reading(const Source *source, LifeSetup requested)
{
    Pattern pattern;
    Error error = {STATUS_OK, {""}};
    if (pattern_parse(&pattern, source, requested, &error)) {
        check_round_trip(&pattern);
        pattern_free(&pattern);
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
        check_reading(
            &source, (LifeSetup){.has_rule = true, .rule = LIFE_CONWAY, .width = 65, .height = 12});
        source_free(&source);
    }
    return 0;
}
