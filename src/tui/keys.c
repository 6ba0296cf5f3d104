#include "tui/keys.h"

#include <assert.h>
#include <unistr.h>

#include "base/language.h"

static bool covers(Key bound, Key key)
{
    return bound == key || (bound == K_ANY_DIGIT && key_is_digit(key)) ||
           (bound == K_ANY_CHARACTER && key_is_character(key));
}

Action keymap_action(const Keymap *keymap, Key key)
{
    for (size_t i = 0; i < keymap->count && key != K_NONE; i++)
        for (size_t k = 0; k < COUNT_OF(keymap->bindings[i].keys); k++)
            if (covers(keymap->bindings[i].keys[k], key))
                return keymap->bindings[i].action;
    return ACTION_NONE;
}

void keymap_add(Keymap *keymap, const Binding *table)
{
    for (; table->action != ACTION_NONE; table++) {
        Binding live = {table->action, {K_NONE}, table->label, table->help};
        size_t kept = 0;
        for (size_t k = 0; k < COUNT_OF(table->keys); k++)
            if (table->keys[k] != K_NONE && keymap_action(keymap, table->keys[k]) == ACTION_NONE)
                live.keys[kept++] = table->keys[k];
        assert(keymap->count < COUNT_OF(keymap->bindings));
        if (kept > 0)
            keymap->bindings[keymap->count++] = live;
    }
}

static const char *special_name(Key key)
{
    const bool arrows = language_is_utf8();
    switch (key) {
    case K_LEFT: return arrows ? "←" : "<-";
    case K_RIGHT: return arrows ? "→" : "->";
    case K_UP: return arrows ? "↑" : _("up");
    case K_DOWN: return arrows ? "↓" : _("down");
    case K_PAGE_UP: return "PgUp";
    case K_PAGE_DOWN: return "PgDn";
    case K_HOME: return "Home";
    case K_END: return "End";
    case K_ENTER: return "enter";
    case K_TAB: return "tab";
    case K_BACK_TAB: return "shift-tab";
    case K_ESCAPE: return "esc";
    case K_BACKSPACE: return "backspace";
    case K_DELETE: return "del";
    case K_DELETE_TO_START: return "ctrl-u";
    case K_DELETE_WORD: return "ctrl-w";
    case K_PASTE: return _("paste");
    case K_ANY_DIGIT: return "0-9";
    case K_ANY_CHARACTER: return "a-z";
    case ' ': return _("space");
    default: return NULL;
    }
}

Line key_label(Key key)
{
    const char *special = special_name(key);
    Line name = line_format("%s", special ? special : "");
    if (!special)
        name.text[MAX(u8_uctomb((uint8_t *)name.text, key, 4), 0)] = '\0';
    return name;
}
