/* Bytes into lines of UTF-8. */
#include "io/text_reader.h"

#include <stdlib.h>
#include <string.h>

#include "io/source.h"
#include "support/run.h"
#include "support/test.h"

static const char *text_of(const char *command)
{
    run_ok("(%s) >file", command);
    Source source;
    Error error;
    ck_assert_msg(source_read(&source, "file", 1, &error), "%s", error.message.text);
    ck_assert_uint_eq(strlen(source.text), source.length);
    return test_keep(source.text);
}

static const char *const FILTERS[] = {
    "cat",
    "gzip",
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "sed '1s/^/\xEF\xBB\xBF/'",
    "iconv -f UTF-8 -t UTF-16BE",
    "iconv -f UTF-8 -t UTF-16LE | gzip",
    "sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16",
};

/* The blocks end at many places in a line, also inside a character. */
TEST_EACH(every_form_gives_the_same_text_across_blocks, FILTERS)
{
    const char *clean = text_of("yes 'São😀 1' | head -n 50000");
    ck_assert_uint_eq(strlen(clean), 50000 * strlen("São😀 1\n"));
    const Line command = line_format("yes 'São😀 1' | head -n 50000 | %s", FILTERS[_i]);
    ck_assert(strcmp(text_of(command.text), clean) == 0);
}

static const struct {
    const char *bytes, *text;
} SAMPLES[] = {
    {"", ""},
    {"a\\r\\r\\nb\\n\\032", "a\n\nb\n"},
    /* The Ã and the closing quote would pass for the UTF-8 of Ô. */
    {"\\223ITAPU\\303\\224 \\200\\n", "“ITAPUÃ” €\n"},
    {"S\\303\\243o\\n\\351 \\201\\nS\\303\\243o", "São\né \uFFFD\nSão"},
    {"\\377\\376a\\0\\0\\330b\\0c", "a\uFFFDb\uFFFD"},
};

TEST_EACH(each_line_is_read_in_its_own_encoding, SAMPLES)
{
    ck_assert_str_eq(text_of(line_format("printf '%s'", SAMPLES[_i].bytes).text), SAMPLES[_i].text);
}

TEST(a_long_line_comes_in_pieces_of_bounded_size)
{
    run_ok("(head -c 1000000 /dev/zero | tr '\\0' x; printf '\\nend') >file");
    Error error;
    TextReader *reader = text_reader_open("file", 0, &error);
    TextLine line;
    size_t total = 0;
    while (text_reader_next(reader, 100, &line) && line.too_long) {
        ck_assert_uint_eq(line.number, 1);
        ck_assert_uint_lt(line.length, 70000);
        total += line.length;
    }
    ck_assert_uint_eq(total, 1000000);
    ck_assert_str_eq(line.text, "end");
    ck_assert(line.number == 2 && line.unfinished);
    text_reader_close(reader);
}

TEST(a_board_in_windows_1252_keeps_its_curly_quotes)
{
    run_ok("banco board --format csv | sed '2s/^[^,]*/“ITAPUÃ”/' | "
           "iconv -f UTF-8 -t WINDOWS-1252 >board");
    assert_contains(run_ok("banco board --board board --format csv"), "ITAPUÃ");
}

TEST(a_stray_byte_in_a_comment_leaves_a_pattern_whole)
{
    run_ok("printf '#N Pião\\n#C it\\222s \\201\\nx = 3, y = 1\\n3o!\\n' >stray");
    const char *saved = run_ok("banco life stray --generations 0 --format rle");
    assert_contains(saved, "#N Pião\n");
    assert_contains(saved, "3o!");
}

static const struct {
    const char *command, *complaint;
} REFUSED[] = {
    {"printf 'PK\\3\\4'", "file:1: this is a workbook or an archive"},
    {"printf '\\3757zXZ'", "file:1: this file is compressed, but not with gzip"},
    {"seq 9999 | gzip | head -c 999", "file: the gzip file is damaged or was cut short"},
    {"yes | head -c 1048577", "file: the file is larger than the limit of 1 MiB"},
    {"yes | head -c 1048577 | gzip", "file: the file unpacks to more than the limit of 1 MiB"},
    {"printf 'some text\\nand a \\0'", "file:2: this line holds binary data"},
};

TEST_EACH(what_is_no_text_is_refused_with_its_cause, REFUSED)
{
    run_ok("(%s) >file", REFUSED[_i].command);
    Source source;
    Error error;
    ck_assert(!source_read(&source, "file", 1, &error));
    assert_contains(error.message.text, REFUSED[_i].complaint);
}
