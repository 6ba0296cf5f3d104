/* Writing unsaved work to the state folder, when the program must end and cannot ask. */
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/language.h"
#include "io/folder.h"
#include "io/prose.h"
#include "tui/app_state.h"

enum { MOST_EARLIER_FILES = 20, LONGEST_NAME = 100 };

/* A name begins with the time, so the oldest sort first. Other files there are left alone. */
static const char TIME_FORMAT[] = "%Y-%m-%d_%H%M%S";
static const char OWN_NAMES[] = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]_?????[0-9]-*";

/* Whatever goes wrong here shows when the file is saved. */
static void make_folders(Line path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
}

static void remove_oldest(const char *path)
{
    Folder folder = folder_starting(path);
    size_t seen = 0;
    for (size_t i = folder.count; i-- > 0;)
        if (fnmatch(OWN_NAMES, folder.names[i], 0) == 0 && ++seen > MOST_EARLIER_FILES)
            unlink(line_format("%s%s", path, folder.names[i]).text);
    folder_free(&folder);
}

/* The end of the suggested name is kept, for it may choose the file's format. */
static Line path_for(const char *folder, const char *suggested, int attempt)
{
    char now[32];
    struct tm parts = {0};
    localtime_r(&(const time_t){time(NULL)}, &parts);
    strftime(now, sizeof now, TIME_FORMAT, &parts);
    const char *name = suggested + strlen(folder_part(suggested).text);
    if (fnmatch(OWN_NAMES, name, 0) == 0)
        name += strlen(now) + 1;
    while (strlen(name) > LONGEST_NAME)
        text_next(&name);
    return attempt == 1 ? line_format("%s%s-%s", folder, now, name)
                        : line_format("%s%s-%d-%s", folder, now, attempt, name);
}

/* It saves as the user would, so that the screen's farewell names the file. */
static void rescue(Screen screen, const char *folder, FILE *report)
{
    const SaveRequest request = screen.kind->save_before_leaving(screen.self);
    const Line suggested = line_format("%s", request.suggested_name);
    SaveOutcome outcome = SAVE_EXISTS;
    Line path, message;
    for (int attempt = 1; outcome == SAVE_EXISTS; attempt++) {
        path = path_for(folder, suggested.text, attempt);
        outcome = save_as(&request, path.text, false, &message);
    }
    if (outcome == SAVE_DONE) {
        prose_line(report, _("Your unsaved work was rescued. Open, in the menu, offers it:"));
        prose_line(report, path.text);
    } else {
        prose_line(report, line_format(_("Your unsaved work could not go to %s"), folder).text);
        prose_line(report, message.text);
    }
}

void unsaved_rescue(const App *app, FILE *report)
{
    const Line folder = folder_of_state();
    bool prepared = false;
    for (const Place *place = app->top; place; place = place->under) {
        const Screen screen = place->screen;
        if (!screen.kind->save_before_leaving || !screen.kind->loss(screen.self))
            continue;
        if (!folder.text[0]) {
            prose_line(report, _("Your unsaved work is lost, as HOME is not set."));
            return;
        }
        if (!prepared) {
            make_folders(folder);
            remove_oldest(folder.text);
            prepared = true;
        }
        rescue(screen, folder.text, report);
    }
}
