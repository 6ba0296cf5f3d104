/* The form's rows for the board: a shipped one, a file, a paste, or one drawn at random. */
#include <string.h>

#include "base/language.h"
#include "game/board/ranges.h"
#include "game/board/read.h"
#include "game/commands/form/state.h"
#include "io/folder.h"
#include "tui/app.h"

static const char USUAL_RANGES[] = "100-300:10,10-100:5";

static int shipped_count(void)
{
    int count = 0;
    while (board_shipped_name((size_t)count))
        count++;
    return count;
}

/* The choices are the shipped boards, a random one, and the user's own if there is one. */
static int choice_of(const Settings *settings)
{
    for (int i = 0; i < shipped_count() && !settings->random_board.used; i++)
        if (strcmp(board_shipped_name((size_t)i), settings->board_name) == 0)
            return i;
    return shipped_count() + !settings->random_board.used;
}

static void put_board(Form *form, const Board *board, const char *name)
{
    Settings *settings = &form->values.settings;
    if (choice_of(settings) > shipped_count())
        form->own_board = *settings;
    settings_put_board(settings, board);
    settings->board_name = app_keep_text(form->app, name);
    settings->random_board = (RandomBoard){.used = false};
}

static bool load(Form *form, const char *name, Error *error)
{
    const Line path = folder_expand_home(name);
    Board board;
    if (!folder_check_is_file(path.text, error) ||
        !board_load_noting(path.text, &board, &form->remark, error))
        return false;
    put_board(form, &board, path.text);
    return true;
}

bool form_paste_board(Form *form, const char *text, Error *error)
{
    Board board;
    if (!board_read_pasted(text, &board, &form->remark, error))
        return false;
    put_board(form, &board, _("(pasted)"));
    return true;
}

static bool change_board(Form *form, const FormRow *row, Action action, const char *text,
                         Error *error)
{
    (void)row;
    if (text)
        return !*text || load(form, text, error);
    const Settings own = form->own_board;
    const int shipped = shipped_count(), now = choice_of(&form->values.settings);
    const int next = form_next_choice(now, shipped + 1 + (own.board_name || now > shipped), action);
    if (next < shipped)
        return load(form, board_shipped_name((size_t)next), error);
    if (next > shipped) {
        put_board(form, &own.board, own.board_name);
        return true;
    }
    put_board(form, &(const Board){.prices = {{0}, {0}}}, DEFAULT_BOARD);
    return ranges_parse(USUAL_RANGES, &form->values.settings.random_board, error);
}

static bool change_random(Form *form, const FormRow *row, Action action, const char *text,
                          Error *error)
{
    (void)row, (void)action;
    RandomBoard *random = &form->values.settings.random_board;
    random->same ^= !text;
    return !text || ranges_parse(text, random, error);
}

static const char *without_folders(const char *path)
{
    return path + strlen(folder_part(path).text);
}

static Line describe(const Prices *prices)
{
    AmountRange price = {MAX_AMOUNT, 0}, rent = price;
    for (int square = 0; square < SQUARES; square++) {
        price = (AmountRange){MIN(price.low, prices->price[square]),
                              MAX(price.high, prices->price[square])};
        rent = (AmountRange){MIN(rent.low, prices->rent[square]),
                             MAX(rent.high, prices->rent[square])};
    }
    return line_format(_("Prices %d to %d, rents %d to %d."), price.low, price.high, rent.low,
                       rent.high);
}

static void list_boards(const Form *form, FormRow *row)
{
    const Settings *settings = &form->values.settings;
    const int shipped = shipped_count(), now = choice_of(settings);
    for (int i = 0; i < shipped; i++) {
        Board board;
        Error never;
        if (board_load(board_shipped_name((size_t)i), &board, &never))
            form_list_choice(row, board_shipped_name((size_t)i), describe(&board.prices).text,
                             i == now);
    }
    form_list_choice(row, _("drawn at random"), _("From ranges that you set."), now == shipped);
    const Settings *own = now > shipped ? settings : &form->own_board;
    if (own->board_name)
        form_list_choice(row, without_folders(own->board_name), describe(&own->board.prices).text,
                         now > shipped);
}

/* In the table, --random-board and --same-board follow --board. */
void form_board_rows(Form *form, const Option *option)
{
    static const Binding file[] = {
        {FORM_TYPE, {K_ENTER}, N_("file"), N_("read a board from a file")}, {0}};
    static const RowKind board = {{FORM_CHOICE_KEYS, file}, change_board, true};
    static const RowKind ranges = {{FORM_TYPE_KEYS}, .change = change_random};
    static const RowKind same = {{FORM_CHOICE_KEYS, FORM_PRESS_KEYS}, .change = change_random};
    const Settings *settings = &form->values.settings;
    const RandomBoard *random = &settings->random_board;
    const char *name = without_folders(settings->board_name);
    FormRow *row = form_add_row(form, &board, option, random->used ? _("drawn at random") : name);
    row->typed = (Line){""};
    list_boards(form, row);
    row->changed = random->used || strcmp(settings->board_name, DEFAULT_BOARD) != 0;
    row->sentence = line_format("%s", _("Choose a board that comes with banco, or a random one. "
                                        "Enter reads a file, or paste the rows of a spreadsheet."));
    if (!random->used)
        return;
    form_add_row(form, &ranges, option + 1, ranges_text(random).text);
    form_add_row(form, &same, option + 2, random->same ? _("yes") : _("no"));
}
