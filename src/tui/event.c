#include "tui/event.h"

#include <curses.h>
#include <stdio.h>
#include <string.h>
#include <unistr.h>

#include "base/clock.h"
#include "base/language.h"

enum {
    ESCAPE = 0x1B,
    CONTROL_L = 'L' - '@',
    CONTROL_U = 'U' - '@',
    CONTROL_W = 'W' - '@',
    SEQUENCE_WAIT_MS = 25, /* for the rest of a key's bytes; a lone Esc is no later than this */
};

static const Event IGNORED = {.kind = EVENT_REDRAW};

/* In application mode the keypad sends "Esc O" and the key's own character plus this. */
enum { KEYPAD_SHIFT = 0x40 };
static const char KEYPAD[] = "0123456789*+,-./\r";

enum { PASTE_START = 200, PASTE_LIMIT = PASTE_LIMIT_MIB << 20 };
static const char PASTE_END[] = "\033[201~";
/* After so long a silence the mark at its end must have been lost, and keys are keys again. */
static const Seconds LONGEST_PAUSE_IN_PASTE = 5;

/* A paste may arrive in many pieces. A process has one keyboard, so this state is global. */
static struct {
    bool open;
    Seconds last_heard;
    size_t length, end_matched;
    char text[PASTE_LIMIT + sizeof PASTE_END];
} paste;

void event_prepare(void)
{
    /* Terminals disagree with their own descriptions about these keys. */
    static const struct {
        const char *bytes;
        int code;
    } spellings[] = {
        {"\033[A", KEY_UP},    {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT},
        {"\033[D", KEY_LEFT},  {"\033OA", KEY_UP},     {"\033OB", KEY_DOWN},
        {"\033OC", KEY_RIGHT}, {"\033OD", KEY_LEFT},   {"\033[H", KEY_HOME},
        {"\033OH", KEY_HOME},  {"\033[1~", KEY_HOME},  {"\033[7~", KEY_HOME},
        {"\033[F", KEY_END},   {"\033OF", KEY_END},    {"\033[4~", KEY_END},
        {"\033[8~", KEY_END},  {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE},
        {"\033[Z", KEY_BTAB},
    };
    keypad(stdscr, true);
    set_escdelay(SEQUENCE_WAIT_MS);
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (key_defined(spellings[i].bytes) == 0)
            define_key(spellings[i].bytes, spellings[i].code);
    /* Descriptions leave the keypad out, or give its keys other meanings, so it is read here. */
    for (const char *key = KEYPAD; *key; key++)
        define_key((const char[]){ESCAPE, 'O', (char)(*key + KEYPAD_SHIFT), '\0'}, 0);
    /* Curses merges clicks that come close together and loses drags, so reports are read here. */
    keyok(KEY_MOUSE, false);
}

static int read_code(int wait_ms)
{
    timeout(wait_ms);
    return getch();
}

/* `button` as xterm encodes it; coordinates count from 1. */
static Event mouse_event(int button, int column, int row)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, LEFT_HELD = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    switch (button & ~MODIFIERS) {
    case LEFT: return (Event){EVENT_CLICK, .x = column - 1, .y = row - 1};
    case LEFT_HELD: return (Event){EVENT_DRAG, .x = column - 1, .y = row - 1};
    case WHEEL_UP: return (Event){.kind = EVENT_WHEEL_UP};
    case WHEEL_DOWN: return (Event){.kind = EVENT_WHEEL_DOWN};
    default: return IGNORED;
    }
}

static Event open_paste(void)
{
    paste.open = true;
    paste.last_heard = clock_now();
    paste.length = paste.end_matched = 0;
    return IGNORED;
}

/* Takes `code`, and whatever else of the paste has arrived. */
static Event read_paste(int code)
{
    for (; code != ERR; code = read_code(0)) {
        paste.end_matched =
            code == PASTE_END[paste.end_matched] ? paste.end_matched + 1 : code == ESCAPE;
        if (paste.length < sizeof paste.text)
            paste.text[paste.length++] = (char)(code > 0 && code <= 0xFF ? code : '?');
        if (paste.end_matched == strlen(PASTE_END)) {
            const size_t length = paste.length - paste.end_matched;
            paste.open = false;
            paste.text[length] = '\0';
            return (Event){EVENT_KEY, K_PASTE, .text = length <= PASTE_LIMIT ? paste.text : NULL};
        }
    }
    paste.last_heard = clock_now();
    return IGNORED;
}

/* What follows "Esc [": a mouse report, a paste, or an unknown key that must not be taken for
 * several. */
static Event read_sequence(void)
{
    int code = read_code(SEQUENCE_WAIT_MS);
    int numbers[3] = {0, 0, 0};
    if (code == 'M') {
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = read_code(SEQUENCE_WAIT_MS) - ' ';
        return mouse_event(numbers[0], numbers[1], numbers[2]);
    }
    /* The Linux console's function keys are "Esc [ [" and a letter. */
    if (code == '[')
        code = read_code(SEQUENCE_WAIT_MS);
    const bool mouse = code == '<';
    for (size_t at = 0; code >= ' ' && code < '@'; code = read_code(SEQUENCE_WAIT_MS)) {
        if (code == ';')
            at = MIN(at + 1, COUNT_OF(numbers) - 1);
        else if (code >= '0' && code <= '9')
            numbers[at] = MIN(numbers[at] * 10 + code - '0', 99999);
    }
    if (code == '~' && numbers[0] == PASTE_START)
        return open_paste();
    return mouse && code == 'M' ? mouse_event(numbers[0], numbers[1], numbers[2]) : IGNORED;
}

static Key read_utf8(int first)
{
    uint8_t bytes[4] = {(uint8_t)first};
    ucs4_t character = K_NONE;
    size_t count = 1;
    while (u8_mbtoucr(&character, bytes, count) == -2 && count < sizeof bytes)
        bytes[count++] = (uint8_t)read_code(SEQUENCE_WAIT_MS);
    return u8_mbtoucr(&character, bytes, count) > 0 ? character : K_NONE;
}

static Key key_of(int code)
{
    static const struct {
        int code;
        Key key;
    } specials[] = {
        {KEY_LEFT, K_LEFT},
        {KEY_RIGHT, K_RIGHT},
        {KEY_UP, K_UP},
        {KEY_DOWN, K_DOWN},
        {KEY_PPAGE, K_PAGE_UP},
        {KEY_NPAGE, K_PAGE_DOWN},
        {KEY_HOME, K_HOME},
        {KEY_END, K_END},
        {KEY_ENTER, K_ENTER},
        {'\r', K_ENTER},
        {'\n', K_ENTER},
        {'\t', K_TAB},
        {KEY_BTAB, K_BACK_TAB},
        {KEY_BACKSPACE, K_BACKSPACE},
        {'\b', K_BACKSPACE},
        {0x7F, K_BACKSPACE},
        {KEY_DC, K_DELETE},
        {CONTROL_U, K_DELETE_TO_START},
        {CONTROL_W, K_DELETE_WORD},
    };
    for (size_t i = 0; i < COUNT_OF(specials); i++)
        if (specials[i].code == code)
            return specials[i].key;
    if (code < ' ' || code > 0xFF)
        return K_NONE;
    return code >= 0x80 && language_is_utf8() ? read_utf8(code) : (Key)code;
}

static Event key_event(Key key)
{
    return key == K_NONE ? IGNORED : (Event){.kind = EVENT_KEY, .key = key};
}

/* What follows "Esc O": a key of the keypad, perhaps after the number of a modifier. */
static Event read_keypad(void)
{
    int code = read_code(SEQUENCE_WAIT_MS);
    while (code >= ' ' && code < '@')
        code = read_code(SEQUENCE_WAIT_MS);
    const bool known = code > KEYPAD_SHIFT && code < 0x7F && strchr(KEYPAD, code - KEYPAD_SHIFT);
    return known ? key_event(key_of(code - KEYPAD_SHIFT)) : IGNORED;
}

/* A terminal's report, such as its title or a colour, runs to a bell or to "Esc \". */
static void skip_report(void)
{
    int code;
    do
        code = read_code(SEQUENCE_WAIT_MS);
    while (code != ERR && code != '\a' && code != ESCAPE);
    if (code == ESCAPE)
        read_code(SEQUENCE_WAIT_MS);
}

static Event read_after_escape(void)
{
    const int next = read_code(0);
    if (next == '[')
        return read_sequence();
    if (next == 'O')
        return read_keypad();
    if (next > ' ' && next < 0x7F && strchr("]P_^", next)) {
        skip_report();
        return IGNORED;
    }
    /* Nobody types this fast: it is a key pressed with Alt, to which nothing is bound. */
    if (next != ERR && key_of(next) != K_NONE)
        return IGNORED;
    if (next == ESCAPE)
        ungetch(next);
    return key_event(K_ESCAPE);
}

Event event_read(void)
{
    const int code = read_code(0);
    if (code == ERR)
        return (Event){.kind = EVENT_NONE};
    paste.open &= clock_now() - paste.last_heard < LONGEST_PAUSE_IN_PASTE;
    if (paste.open)
        return read_paste(code);
    if (code == ESCAPE)
        return read_after_escape();
    if (code == CONTROL_L)
        clearok(curscr, true);
    return key_event(key_of(code));
}
