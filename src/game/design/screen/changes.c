#include "game/design/screen/changes.h"

#include "base/language.h"
#include "game/design/words.h"
#include "tui/header.h"
#include "tui/table.h"

static void draw(void *self, Canvas *canvas, Rect area)
{
    ChangeList *list = self;
    const Design *design = list->design;
    header_draw(canvas, rect_take_top(&area, 1), _("changes"), design_money(design).text);
    area = rect_inset(area, 1, 0);
    canvas_paragraph(canvas, &area, STYLE_STRONG, design_changes_summary(design).text);
    Table table = design_changes_table(design);
    if (table_rows(&table) > 0)
        table_draw(canvas, &area, &table, &(TableControls){.scroll = &list->scroll});
    table_free(&table);
}

static void bind(const void *self, Keymap *keymap)
{
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    (void)app;
    ChangeList *list = self;
    const int rows = scroll_rows(&list->scroll, input->action);
    list->scroll.first = CLAMP(list->scroll.first + rows, 0, SQUARES);
}

Screen change_list_screen(ChangeList *list, const Design *design)
{
    static const ScreenKind kind = {
        .least_width = 44, .least_height = 8, .draw = draw, .bind = bind, .act = act};
    *list = (ChangeList){.design = design};
    return (Screen){&kind, list};
}
