#include "cli/chooser.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/inside.h"
#include "io/folder.h"
#include "tui/header.h"
#include "tui/picker.h"

/* The rows are the rescued files from the newest, the way up, and then the folder's own names. */
typedef struct {
    Picker picker;
    Folder rescued; /* unsaved work in the state folder, while nothing is typed */
    bool offers_parent;
    Folder folder;
} Chooser;

static int first_of_folder(const Chooser *chooser)
{
    return (int)chooser->rescued.count + chooser->offers_parent;
}

static int row_count(const Chooser *chooser)
{
    return first_of_folder(chooser) + (int)chooser->folder.count;
}

static const char *name_at(const Chooser *chooser, int row)
{
    if (row < (int)chooser->rescued.count)
        return chooser->rescued.names[chooser->rescued.count - 1 - (size_t)row];
    return row < first_of_folder(chooser) ? "../"
                                          : chooser->folder.names[row - first_of_folder(chooser)];
}

/* `folder` is empty, or ends with a slash. */
static Line parent_of(const char *folder)
{
    const Line whole = line_format("%.*s", MAX((int)strlen(folder) - 1, 0), folder);
    const Line parent = folder_part(whole.text);
    const char *last = whole.text + strlen(parent.text);
    const bool named =
        *last && strcmp(last, "..") != 0 && strcmp(last, ".") != 0 && strcmp(whole.text, "~") != 0;
    return named ? parent : line_format("%s../", folder);
}

static Line path_at(const Chooser *chooser, int row)
{
    const Line folder = folder_part(chooser->picker.field.line.text);
    if (row < (int)chooser->rescued.count)
        return line_format("%s%s", folder_of_state().text, name_at(chooser, row));
    return row < first_of_folder(chooser) ? parent_of(folder.text)
                                          : line_format("%s%s", folder.text, name_at(chooser, row));
}

static void refresh(Chooser *chooser)
{
    const char *path = chooser->picker.field.line.text;
    const char *name = path + strlen(folder_part(path).text);
    folder_free(&chooser->rescued);
    folder_free(&chooser->folder);
    if (!*path && folder_of_state().text[0])
        chooser->rescued = folder_starting(folder_of_state().text);
    chooser->folder = folder_starting(path);
    chooser->offers_parent = !*name && strcmp(path, "/") != 0;
    Scroll *scroll = &chooser->picker.scroll;
    *scroll = (Scroll){.cursor = chooser->offers_parent && chooser->rescued.count == 0 &&
                                 chooser->folder.count > 0};
    for (int row = 0; row < row_count(chooser); row++)
        if (strcmp(name_at(chooser, row), name) == 0)
            scroll->cursor = row;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Chooser *chooser = self;
    Scroll *scroll = &chooser->picker.scroll;
    header_draw(canvas, rect_take_top(&area, 1), _("open"), "");
    area = rect_inset(area, 1, 0);
    picker_draw(&chooser->picker, canvas, &area, _("Open:"), _(FILE_KINDS));
    if (chooser->folder.count == 0)
        canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED,
                    chooser->folder.problem  ? strerror(chooser->folder.problem)
                    : chooser->offers_parent ? _("This folder has no visible files.")
                                             : _("There is no such file here."));
    if (row_count(chooser) > 0)
        scroll_frame_list(scroll, canvas, &area, row_count(chooser));
    for (int i = scroll->first; i < row_count(chooser) && area.height > 0; i++) {
        const char *name = name_at(chooser, i);
        const Style style = strchr(name, '/') ? STYLE_STRONG : STYLE_PLAIN;
        Rect row = picker_take_row(canvas, &area, i, i == scroll->cursor);
        canvas_put(canvas, &row, i == scroll->cursor ? STYLE_SELECTED : style, name);
        if (i < (int)chooser->rescued.count)
            canvas_text(canvas, rect_inset(row, 2, 0), STYLE_WARNING, _("unsaved work, rescued"));
    }
}

static void bind(const void *self, Keymap *keymap)
{
    picker_bind(&((const Chooser *)self)->picker, keymap, ":?");
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(folder_expand_home(path).text, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool open_file(App *app, const char *typed, Error *error)
{
    const Line path =
        line_format("%s%s", *typed == '-' ? "./" : "", folder_expand_home(typed).text);
    struct stat status;
    if (stat(path.text, &status) != 0)
        return FAIL_AT(error, path.text, 0, "%s", strerror(errno));
    /* It is read once to tell its kind and once to open it, which a pipe would not allow. */
    if (!S_ISREG(status.st_mode))
        return FAIL_AT(error, path.text, 0, _("this is not an ordinary file"));
    Opener opener;
    return file_kinds_find(path.text, &opener, error) &&
           inside_run(app, (const char *[]){opener.command, opener.option, path.text, NULL}, error);
}

static void browse(Chooser *chooser, const char *folder)
{
    const bool closed = !*folder || folder[strlen(folder) - 1] == '/';
    chooser->picker.field = (Field){.line = line_format("%s%s", folder, closed ? "" : "/")};
    refresh(chooser);
}

static void act(void *self, App *app, const Input *input)
{
    Chooser *chooser = self;
    Picker *picker = &chooser->picker;
    if (picker_act(picker, input, row_count(chooser))) {
        refresh(chooser);
    } else if (input->action == PICKER_COMPLETE) {
        field_complete_path(&picker->field);
        refresh(chooser);
    } else if (input->action == PICKER_ACCEPT || input->action == PICKER_CLICK) {
        const Line path =
            row_count(chooser) > 0 ? path_at(chooser, picker->scroll.cursor) : picker->field.line;
        Error error;
        if (!path.text[0] || is_folder(path.text))
            browse(chooser, path.text);
        else if (!open_file(app, path.text, &error))
            picker->problem = error.message;
    }
}

static void destroy(void *self)
{
    Chooser *chooser = self;
    folder_free(&chooser->rescued);
    folder_free(&chooser->folder);
    free(chooser);
}

static const ScreenKind KIND = {
    .least_width = 24,
    .least_height = 6,
    .about = FILE_KINDS_ABOUT,
    .gives_way = true,
    .draw = draw,
    .bind = bind,
    .act = act,
    .destroy = destroy,
};

bool chooser_run(App *app, const char *const *words, Error *error)
{
    if (words[0] && (words[1] || strncmp(words[0], "--", 2) == 0))
        return FAIL_USAGE(error, _("open takes one file or folder, and no options"));
    if (words[0] && !is_folder(words[0]))
        return open_file(app, words[0], error);
    Chooser *chooser = memory_new(1, sizeof *chooser);
    browse(chooser, words[0] ? words[0] : "");
    app_open(app, (Screen){&KIND, chooser});
    return true;
}
