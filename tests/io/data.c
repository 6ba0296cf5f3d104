/* Users' text in JSON and CSV. */
#include <math.h>
#include <stdlib.h>

#include "io/csv_writer.h"
#include "io/data.h"
#include "io/json_field.h"
#include "support/run.h"
#include "support/test.h"

/* An escape that sets the window's title, DEL, U+009B, U+202E, U+202C and U+061C, among plain text.
 */
static const char HOSTILE[] = "S\u00E3o\033]0;x\a \x7F\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC\xD8\x9C!";

TEST(json_escapes_what_a_terminal_would_obey_and_reads_back_whole)
{
    FILE *out = fopen("out", "w");
    data_print(out, json_pack("[s]", HOSTILE));
    fclose(out);
    ck_assert_str_eq(read_file("out"),
                     "[\"São\\u001B]0;x\\u0007 \\u007F\\u009B\\u202E\\u202C\\u061C!\"]\n");
    ck_assert_str_eq(json_string_value(json_array_get(run_json("cat out"), 0)), HOSTILE);
}

TEST(csv_replaces_what_a_terminal_would_obey)
{
    FILE *out = fopen("out", "w");
    csv_text(&(CsvWriter){.out = out}, HOSTILE);
    fclose(out);
    ck_assert_str_eq(read_file("out"), "\"São\uFFFD]0;x\uFFFD \uFFFD\uFFFD\uFFFD\uFFFD\uFFFD!\"");
}

TEST(csv_parts_its_fields_and_spells_each_kind)
{
    CsvWriter csv = {.out = fopen("out", "w")};
    csv_headings(&csv, "a,b");
    csv_word(&csv, "c");
    csv_end_row(&csv);
    csv_word(&csv, "");
    csv_count(&csv, 0);
    csv_count(&csv, UINT64_MAX);
    csv_flag(&csv, true);
    csv_rounded(&csv, 2.0 / 3);
    csv_significant(&csv, 2.0 / 3, 2);
    csv_significant(&csv, 1, 17);
    csv_text(&csv, "=\"x\", y");
    csv_end_row(&csv);
    fclose(csv.out);
    ck_assert_str_eq(read_file("out"),
                     "a,b,c\n,0,18446744073709551615,true,0.6667,0.67,1,\"'=\"\"x\"\", y\"\n");
}

TEST(a_figure_that_is_no_number_is_null_in_json_and_empty_in_csv)
{
    ck_assert(json_is_null(data_rounded(NAN)));
    CsvWriter csv = {.out = fopen("out", "w")};
    csv_rounded(&csv, NAN);
    csv_rounded(&csv, 1);
    fclose(csv.out);
    ck_assert_str_eq(read_file("out"), ",1.0000");
}

TEST(a_faulty_field_is_found_past_quotes_and_commas_in_a_text)
{
    char text[] = "{\"name\": \"a\\\", b\",\n\"colur\": 1,\n\"size\": 2}";
    const Source source = {"f", text, sizeof text - 1};
    JsonField root;
    Error error;
    ck_assert(field_parse(&source, &root, &error));
    ck_assert(!field_object(&root, (const char *const[]){"name", "colour", "size", NULL}, &error));
    assert_contains(error.message.text, "f:2: colur: unknown field");
    assert_contains(error.message.text, "colour");
    json_decref(root.value);
}
