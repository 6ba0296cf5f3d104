#include "game/watch/screen/travel.h"

#include "base/language.h"
#include "base/parse.h"
#include "tui/app.h"

static void go_to_answer(Viewer *viewer, App *app, const char *answer)
{
    uint64_t turn;
    if (parse_whole(answer, 0, UINT64_MAX, &turn))
        playback_seek(&viewer->playback, turn);
    else
        app_notify(app, _("A turn is a whole number, such as 120."));
}

void travel_tick(Viewer *viewer)
{
    static const char *const none[MILESTONE_COUNT] = {N_("There is no later purchase."),
                                                      N_("There is no later bankruptcy.")};
    MilestoneSearch *search = &viewer->search;
    if (!search->app)
        return;
    const SearchResult result = history_search(&viewer->history, search->milestone, &search->scout);
    if (result == SEARCH_FOUND)
        playback_seek(&viewer->playback, search->scout.match.turn);
    else if (result == SEARCH_FAILED)
        app_notify(search->app, _(none[search->milestone]));
    if (result != SEARCH_GOES_ON)
        search->app = NULL;
}

static void go_to_next(Viewer *viewer, App *app, Milestone milestone)
{
    playback_pause(&viewer->playback);
    viewer->search = (MilestoneSearch){app, milestone, viewer->history.now};
    travel_tick(viewer);
}

static void go_to_previous(Viewer *viewer, App *app, Milestone milestone)
{
    static const char *const none[MILESTONE_COUNT] = {N_("There is no earlier purchase."),
                                                      N_("There is no earlier bankruptcy.")};
    const uint32_t turn = history_previous(&viewer->history, milestone);
    if (turn > 0)
        playback_seek(&viewer->playback, turn);
    else
        app_notify(app, _(none[milestone]));
}

bool travel_act(Viewer *viewer, App *app, const Input *input)
{
    /* Any key ends a search, and those that pause do nothing else. */
    const bool searched = viewer->search.app != NULL;
    viewer->search.app = NULL;
    if (searched && input->action == ACTION_PLAY)
        return true;
    switch (input->action) {
    case ACTION_GO: app_ask_number(app, _("Go to turn:"), input->key, ACTION_GO_ANSWERED); break;
    case ACTION_GO_ANSWERED: go_to_answer(viewer, app, input->text); break;
    case ACTION_GO_CLICKED: playback_seek(&viewer->playback, (uint64_t)input->value); break;
    case ACTION_NEXT_PURCHASE: go_to_next(viewer, app, MILESTONE_PURCHASE); break;
    case ACTION_PREVIOUS_PURCHASE: go_to_previous(viewer, app, MILESTONE_PURCHASE); break;
    case ACTION_NEXT_BANKRUPTCY: go_to_next(viewer, app, MILESTONE_BANKRUPTCY); break;
    case ACTION_PREVIOUS_BANKRUPTCY: go_to_previous(viewer, app, MILESTONE_BANKRUPTCY); break;
    default: return playback_act(&viewer->playback, input->action);
    }
    return true;
}
