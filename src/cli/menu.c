#include "cli/menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/menu_choices.h"
#include "io/folder.h"
#include "tui/header.h"
#include "tui/picker.h"

enum { GAP = 2, LEAST_SETTINGS_WIDTH = 20, MOST_SETTINGS_WIDTH = 48 };

typedef struct {
    Picker picker;
    Choices choices;
    bool moved; /* among the words that could follow: Enter then takes one, and runs nothing */
    Line settings;
} Menu;

static void refresh(Menu *menu)
{
    choices_free(&menu->choices);
    menu->choices = choices_for(menu->picker.field.line.text);
    menu->picker.scroll = (Scroll){.cursor = menu->choices.best};
    menu->moved = false;
}

static bool has_cursor(const Menu *menu)
{
    return menu->choices.count > 0 && (menu->moved || !menu->choices.of_word);
}

/* Draws the list, and takes its columns off `*area`. A command's words come first, and an option's
 * name. */
static void draw_choices(Menu *menu, Canvas *canvas, Rect *area)
{
    const Choices *choices = &menu->choices;
    int widths[2] = {0, 0};
    int gaps = 0;
    for (int i = 0; i < choices->count; i++) {
        const MenuChoice *choice = &choices->items[i];
        widths[0] = MAX(widths[0], text_width(choices->of_word ? choice->word : choice->text));
        widths[1] = MAX(widths[1], text_width(choices->of_word ? choice->text : choice->word));
        gaps += choice->after_gap;
    }
    Scroll *scroll = &menu->picker.scroll;
    if (choices->count > 0)
        scroll_frame_list(scroll, canvas, area, choices->count);
    const bool roomy = choices->count + gaps <= area->height;
    Rect list = rect_take_left(area, widths[0] + widths[1] + 2 * GAP);
    for (int i = scroll->first; i < choices->count && list.height > 0; i++) {
        const MenuChoice *choice = &choices->items[i];
        const bool chosen = has_cursor(menu) && i == scroll->cursor;
        rect_take_top(&list, roomy && choice->after_gap);
        Rect row = picker_take_row(canvas, &list, i, chosen);
        canvas_text(canvas, rect_take_left(&row, widths[0] + GAP),
                    chosen ? STYLE_SELECTED : STYLE_PLAIN,
                    choices->of_word ? choice->word : choice->text);
        canvas_text(canvas, row, STYLE_MUTED, choices->of_word ? choice->text : choice->word);
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Menu *menu = self;
    header_draw(canvas, rect_take_top(&area, 1), _("menu"), "");
    area = rect_inset(area, 1, 0);
    picker_draw(&menu->picker, canvas, &area, ":",
                line_format(_("choose, or type: %s"), MENU_EXAMPLE).text);
    if (menu->choices.note.text[0]) {
        canvas_paragraph(canvas, &area, STYLE_PLAIN, menu->choices.note.text);
        rect_take_top(&area, 1);
    }
    if (menu->choices.count == 0 && !menu->choices.of_word)
        canvas_text(canvas, area, STYLE_MUTED, _("Nothing in the menu matches that."));
    draw_choices(menu, canvas, &area);
    rect_take_left(&area, 2 * GAP);
    if (menu->picker.field.line.text[0] || !menu->settings.text[0] ||
        area.width < LEAST_SETTINGS_WIDTH)
        return;
    area.width = MIN(area.width, MOST_SETTINGS_WIDTH);
    canvas_paragraph(canvas, &area, STYLE_STRONG, _("The settings now"));
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, menu->settings.text);
}

static void bind(const void *self, Keymap *keymap)
{
    picker_bind(&((const Menu *)self)->picker, keymap, "?q");
}

static void complete(Menu *menu)
{
    const Choices *choices = &menu->choices;
    if (choices->count == 0)
        return;
    Line word = line_format("%s", choices->items[menu->picker.scroll.cursor].word);
    for (int i = 0; i < choices->count && !has_cursor(menu); i++)
        folder_share_start(&word, choices->items[i].word, false);
    const bool whole = has_cursor(menu) || choices->count == 1;
    const Line line = choices_insert(choices, menu->picker.field.line.text, word.text, whole);
    menu->picker.field = (Field){.line = line};
    refresh(menu);
}

static void act(void *self, App *app, const Input *input)
{
    Menu *menu = self;
    Picker *picker = &menu->picker;
    /* The first arrow only brings the cursor into sight. */
    const bool arrives = !has_cursor(menu) && scroll_rows(&picker->scroll, input->action) != 0;
    if (picker_act(picker, input, arrives ? 0 : menu->choices.count))
        refresh(menu);
    menu->moved |= arrives || input->action == PICKER_CLICK;
    const bool accepts = input->action == PICKER_ACCEPT || input->action == PICKER_CLICK;
    if (input->action == PICKER_COMPLETE ||
        (accepts && has_cursor(menu) && menu->choices.of_word)) {
        complete(menu);
    } else if (accepts) {
        const char *line = has_cursor(menu) ? menu->choices.items[picker->scroll.cursor].word
                                            : picker->field.line.text;
        Error error;
        if (!app_command(app, line, &error))
            picker->problem = error.message;
    }
}

static void destroy(void *self)
{
    choices_free(&((Menu *)self)->choices);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = 24,
    .least_height = 6,
    .about = MENU_ABOUT,
    .gives_way = true,
    .draw = draw,
    .bind = bind,
    .act = act,
    .destroy = destroy,
};

void menu_open(App *app)
{
    Menu *menu = memory_new(1, sizeof *menu);
    menu->settings = commands_settings(app);
    refresh(menu);
    app_open(app, (Screen){&KIND, menu});
}
