/* The app's screens, and the way back through them. */
#include <stdlib.h>

#include "base/memory.h"
#include "tui/app_state.h"

/* How many commands Esc leads back through. Those with unsaved work stay, however many. */
enum { MOST_COMMANDS = 8 };

/* With NULL for `base`, every place is over it. */
static bool is_at_or_over(const Place *place, const Place *base)
{
    while (place && place != base)
        place = place->under;
    return place == base;
}

/* Destroys a screen and all that it led to. Those are newer, so they go first. */
static void destroy_from(App *app, const Place *base)
{
    for (Place **link = &app->newest; *link;) {
        Place *place = *link;
        if (!is_at_or_over(place, base)) {
            link = &place->older;
            continue;
        }
        const bool last = place == base;
        *link = place->older;
        if (place->screen.kind->destroy)
            place->screen.kind->destroy(place->screen.self);
        free(place);
        if (last)
            return;
    }
}

/* Stops the work of the screens from `place` down to just over `staying`. */
static void leave(const Place *place, const Place *staying)
{
    for (; place != staying; place = place->under)
        if (place->screen.kind->leave)
            place->screen.kind->leave(place->screen.self);
}

void navigation_free(App *app)
{
    /* If the app never ran, its screens are still open, and may be at work. */
    leave(app->top, NULL);
    destroy_from(app, NULL);
}

Place *navigation_over(const App *app, const Place *place)
{
    Place *over = app->top;
    while (over && over->under != place)
        over = over->under;
    return over;
}

static Place *led_to(const App *app, const Place *from, const ScreenKind *kind)
{
    Place *place = app->newest;
    while (place && (place->under != from || place->screen.kind != kind || place->from_command))
        place = place->older;
    return place;
}

void *app_closed(const App *app, const ScreenKind *kind)
{
    const Place *place = led_to(app, app->top, kind);
    return place ? place->screen.self : NULL;
}

void *app_neighbour(const App *app, const ScreenKind *kind)
{
    const Place *under = app->top->from_command ? NULL : app->top->under;
    return under && under->screen.kind == kind ? under->screen.self : app_closed(app, kind);
}

void *app_latest(const App *app, const ScreenKind *kind)
{
    for (const Place *open = app->top; open; open = open->from_command ? NULL : open->under) {
        const Place *found = open->screen.kind == kind ? open : led_to(app, open, kind);
        if (found)
            return found->screen.self;
    }
    return NULL;
}

void app_forget_closed(App *app)
{
    for (const Place *place = app->newest; place != app->top;) {
        if (place->under == app->top) {
            destroy_from(app, place);
            place = app->newest;
        } else {
            place = place->older;
        }
    }
}

static void add_place(App *app, Place place)
{
    place.under = app->top;
    place.older = app->newest;
    app->top = app->newest = memory_new(1, sizeof place);
    *app->top = place;
}

void app_push(App *app, Screen screen)
{
    Place *closed = led_to(app, app->top, screen.kind);
    const Place *under = app->top ? app->top->under : NULL;
    if (under && under->screen.kind == screen.kind && under->screen.self == screen.self) {
        app_pop(app);
    } else if (closed && closed->screen.self == screen.self) {
        app->top = closed;
    } else {
        if (closed)
            destroy_from(app, closed);
        add_place(app, (Place){.screen = screen});
    }
}

void app_open(App *app, Screen screen)
{
    while (app->top && app->top->screen.kind->gives_way)
        app->top = app->top->under;
    add_place(app, (Place){screen, .from_command = true, .from_shell = !app_is_running(app)});
}

void navigation_close_top(App *app)
{
    const Place *place = app->top;
    leave(place, place->under);
    app->top = place->under;
    if (!place->screen.kind->destroy)
        destroy_from(app, place);
}

/* The last of the open screens that a command's `first` led to. */
static Place *last_of_command(const App *app, Place *first)
{
    Place *last = first;
    for (Place *over; (over = navigation_over(app, last)) && !over->from_command;)
        last = over;
    return last;
}

static bool would_lose(const Place *last, const Place *first)
{
    for (const Place *place = last; place != first->under; place = place->under)
        if (place->screen.kind->loss && place->screen.kind->loss(place->screen.self))
            return true;
    return false;
}

/* A command's screens go together, since they point into one another. The shell's command stays,
 * for it has the exit status. */
static void shorten_way_back(App *app)
{
    int commands = 0;
    Place *next = NULL; /* the first screen of the command after the one in hand */
    for (Place *first = app->top; first; first = first->under) {
        if (!first->from_command)
            continue;
        if (next && ++commands >= MOST_COMMANDS && !first->from_shell &&
            !would_lose(next->under, first)) {
            leave(next->under, first->under);
            next->under = first->under;
            destroy_from(app, first);
            return;
        }
        next = first;
    }
}

void navigation_tidy(App *app)
{
    for (const Place *place = app->newest; place;) {
        const bool wanted_again = !place->from_command && !place->screen.kind->gives_way;
        if (wanted_again || is_at_or_over(app->top, place)) {
            place = place->older;
        } else {
            destroy_from(app, place);
            place = app->newest;
        }
    }
    /* A question may be about any of the open screens, and a menu may yet be left with Esc. */
    if (app->prompt.kind == PROMPT_NONE && !app->top->screen.kind->gives_way)
        shorten_way_back(app);
}

Status navigation_end(App *app, Status status)
{
    Place *const top = app->top;
    leave(top, NULL);
    for (Place *first = navigation_over(app, NULL); first;) {
        /* A farewell that looks for the latest screen of a kind finds its own command's. */
        Place *last = app->top = last_of_command(app, first);
        const Screen screen = first->screen;
        if (screen.kind->farewell) {
            const Status verdict = screen.kind->farewell(screen.self, stdout, status);
            status = first->from_shell ? verdict : status;
        }
        app->top = top;
        first = navigation_over(app, last);
    }
    app->top = NULL;
    return status;
}
