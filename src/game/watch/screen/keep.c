#include "game/watch/screen/keep.h"

#include "base/language.h"
#include "game/display/reopen_command.h"
#include "game/watch/saved_match.h"
#include "io/prose.h"
#include "tui/app.h"

static size_t record_bytes(const void *state)
{
    return ((const MatchRecord *)state)->decision_count * sizeof(Decision);
}

static void release_record(void *state)
{
    record_free(state);
}

void keep_for_undo(Viewer *viewer)
{
    const MatchRecord record = history_record(&viewer->history);
    viewer->undo.state_size = sizeof record;
    viewer->undo.owned_bytes = record_bytes;
    viewer->undo.release = release_record;
    undo_push(&viewer->undo, &record);
}

void keep_undo(Viewer *viewer, App *app)
{
    MatchRecord record;
    if (!undo_pop(&viewer->undo, &record)) {
        app_notify(app, _("There is nothing to undo."));
        return;
    }
    viewer_show(viewer, &record);
    record_free(&record);
}

void keep_mark_saved(Viewer *viewer, const char *path)
{
    record_free(&viewer->saved);
    viewer->saved = history_record(&viewer->history);
    viewer->file = file_stamp(path);
}

bool keep_is_saved(const Viewer *viewer)
{
    return file_stamp_holds(&viewer->file) &&
           record_matches(&viewer->saved, &viewer->history.record);
}

static void write_match(FILE *out, const void *history)
{
    saved_match_print(out, history);
}

static Line note_saved(void *self, const char *name)
{
    Viewer *viewer = self;
    keep_mark_saved(viewer, viewer->typed_name.text);
    return line_format(_("Saved. Open it from the menu, or with: banco watch %s"), name);
}

SaveRequest keep_save_request(void *self)
{
    Viewer *viewer = self;
    playback_pause(&viewer->playback);
    if (!viewer->typed_name.text[0])
        viewer->typed_name = viewer->file.name;
    return (SaveRequest){.suggested_name =
                             viewer->typed_name.text[0] ? viewer->typed_name.text : _("match.json"),
                         .writer = {write_match, &viewer->history, SAVED_MATCH_LIMIT_MIB},
                         .typed_name = &viewer->typed_name,
                         .on_saved = note_saved,
                         .self = viewer};
}

static bool is_edited(const Viewer *viewer)
{
    const Settings *settings = &viewer->history.record.settings;
    return settings->start != viewer->given_start && !settings->start_name;
}

static bool has_unsaved_work(const Viewer *viewer)
{
    return !keep_is_saved(viewer) &&
           (viewer->history.record.decision_count > 0 || is_edited(viewer));
}

static ReopenObstacle obstacle_of(const MatchRecord *record)
{
    return record->draws.dice_count + record->draws.coin_count > REOPEN_MOST_DRAWS
               ? REOPEN_TOO_MANY_DRAWS
               : reopen_obstacle(&record->settings);
}

const char *keep_loss(const void *self)
{
    const Viewer *viewer = self;
    if (has_unsaved_work(viewer))
        return viewer->history.record.decision_count > 0
                   ? _("Save this match, with your decisions?")
                   : _("No command reopens an edited position. Save it?");
    const bool cannot_reopen = viewer->leaves_command && !keep_is_saved(viewer) &&
                               obstacle_of(&viewer->history.record) != REOPEN_POSSIBLE;
    return cannot_reopen ? _("No command can reopen this match. Save it?") : NULL;
}

static const char *const OBSTACLES[] = {
    [REOPEN_TOO_MANY_DRAWS] =
        N_("This match has too many given dice and coins to print in a command. "
           "Next time, press s to save it."),
    [REOPEN_BOARD_GONE] = N_("No command can open this match again, as no file holds its board. "
                             "Next time, press s to save it."),
    [REOPEN_POSITION_GONE] = N_("No command can open this match again, as no file holds its "
                                "position. Next time, press s to save it."),
    [REOPEN_SCRIPT_GONE] = N_("No command can open this match again, as no file holds its script. "
                              "Next time, press s to save it."),
};

void keep_print_farewell(const Viewer *viewer, FILE *out)
{
    const MatchRecord *record = &viewer->history.record;
    if (keep_is_saved(viewer)) {
        prose_line(out, _("To open this match again:"));
        reopen_file_print(out, viewer->file.name.text);
        return;
    }
    const ReopenObstacle obstacle = obstacle_of(record);
    if (obstacle != REOPEN_POSSIBLE) {
        prose_paragraph(out, 0, _(OBSTACLES[obstacle]));
        return;
    }
    prose_line(out, viewer->history.record.decision_count > 0
                        ? _("To meet the same dice again, without your decisions:")
                        : _("To open this match again:"));
    reopen_print_words(out, "watch", &record->settings, record->game, record->draws);
    putc('\n', out);
}
