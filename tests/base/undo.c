/* The stack of earlier states. */
#include "base/undo.h"
#include "support/test.h"

TEST(the_last_hundred_plain_states_come_back_newest_first)
{
    Undo undo = {.state_size = sizeof(int)};
    int state = -1;
    ck_assert(!undo_pop(&undo, &state) && state == -1);
    for (int i = 1; i <= 250; i++)
        undo_push(&undo, &i);
    for (int i = 250; i > 150; i--) {
        ck_assert(undo_pop(&undo, &state));
        ck_assert_int_eq(state, i);
    }
    ck_assert(!undo_pop(&undo, &state));
    undo_free(&undo);
}

typedef struct {
    size_t mib;
    char name;
    Line *released;
} Owner;

static size_t owned_bytes(const void *state)
{
    return ((const Owner *)state)->mib << 20;
}

static void release(void *state)
{
    const Owner *owner = state;
    line_append(owner->released, "%c", owner->name);
}

TEST(the_oldest_are_released_to_make_room_but_never_the_newest)
{
    Line released = {""};
    Undo undo = {.state_size = sizeof(Owner), .owned_bytes = owned_bytes, .release = release};
    undo_push(&undo, &(Owner){16, 'a', &released});
    undo_push(&undo, &(Owner){16, 'b', &released});
    ck_assert_str_eq(released.text, "");
    undo_push(&undo, &(Owner){1, 'c', &released});
    ck_assert_str_eq(released.text, "a");
    undo_push(&undo, &(Owner){99, 'd', &released});
    ck_assert_str_eq(released.text, "abc");

    Owner popped;
    ck_assert(undo_pop(&undo, &popped) && popped.name == 'd');
    undo_push(&undo, &(Owner){1, 'e', &released});
    undo_push(&undo, &(Owner){1, 'f', &released});
    undo_free(&undo);
    ck_assert_str_eq(released.text, "abcef");
    ck_assert(!undo_pop(&undo, &popped));
}
