/* Editing a line of text. */
#include "tui/field.h"
#include "support/test.h"

/* From the suggestion "São Paulo/a b". The expected text has a bar at the cursor. */
static const struct {
    Key keys[6];
    const char *expected;
} EDITS[] = {
    {{'x', 0xE9}, "xé|"},
    {{K_DELETE}, "|"},
    {{K_BACKSPACE, 'c'}, "São Paulo/a c|"},
    {{K_END, K_DELETE, K_RIGHT}, "São Paulo/a b|"},
    {{K_HOME, K_LEFT, K_BACKSPACE, '1'}, "1|São Paulo/a b"},
    {{K_HOME, K_RIGHT, K_DELETE}, "S|o Paulo/a b"},
    {{K_HOME, K_RIGHT, K_RIGHT, K_BACKSPACE, 'a'}, "Sa|o Paulo/a b"},
    {{K_LEFT, K_LEFT, K_DELETE_TO_START}, "| b"},
    {{K_DELETE_WORD, K_DELETE_WORD}, "São Paulo/|"},
    {{K_LEFT, K_DELETE_WORD, K_DELETE_WORD}, "São |b"},
};

TEST_EACH(the_usual_keys_edit_at_the_cursor, EDITS)
{
    Field field = field_holding("São Paulo/a b");
    for (const Key *key = EDITS[_i].keys; *key; key++)
        ck_assert(field_edit(&field, *key));
    ck_assert(!field_edit(&field, K_ENTER));
    field_edit(&field, '|');
    ck_assert_str_eq(field.line.text, EDITS[_i].expected);
}

TEST(a_full_field_takes_no_more_and_cuts_no_character)
{
    Field field = field_holding("");
    for (int i = 0; i < 600; i++)
        field_edit(&field, 0xE9);
    ck_assert_uint_eq(strlen(field.line.text), 1022);
}
