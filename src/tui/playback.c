#include "tui/playback.h"

#include "base/figure.h"
#include "base/language.h"
#include "tui/screen.h"

enum { DEFAULT_STRIDE = 10 };

static const double SPEEDS[] = {0.5, 1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 3000};
/* The most work between two looks at the keyboard. */
static const Seconds WORK_SLICE = 0.025;
/* A longer gap between ticks was spent under another screen or suspended, and is not made up. */
static const Seconds LONGEST_GAP = 0.25;

Playback playback_new(const Playable *track, void *model, double speed)
{
    return (Playback){.track = track, .model = model, .speed = speed};
}

void playback_bind(const Playback *playback, Keymap *keymap)
{
    const bool moving = playback->playing || playback->seeking;
    /* The footer is short of room, and speed matters only in play. */
    const char *speed = playback->playing ? N_("speed") : NULL;
    const Binding keys[] = {
        {ACTION_FORWARD, {K_RIGHT, 'l', K_ENTER}, N_("step"), N_("a step forward or back")},
        {ACTION_BACKWARD, {K_LEFT, 'h'}, N_("step"), N_("a step forward or back")},
        {ACTION_PLAY,
         {' ', playback->seeking ? K_ESCAPE : K_NONE},
         moving ? N_("pause") : N_("play"),
         N_("play or pause")},
        {ACTION_FASTER, {'+', '='}, speed, N_("faster or slower")},
        {ACTION_SLOWER, {'-'}, speed, N_("faster or slower")},
        {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, NULL, N_("ten steps forward or back")},
        {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, NULL, N_("ten steps forward or back")},
        {ACTION_START, {K_HOME}, NULL, N_("the start or the end")},
        {ACTION_END, {K_END}, NULL, N_("the start or the end")},
        {0},
    };
    keymap_add(keymap, keys);
}

static uint64_t position(const Playback *playback)
{
    return playback->track->position(playback->model);
}

/* Works toward `target` for one slice. False if the model can get no nearer. */
static bool work_toward(Playback *playback, uint64_t target)
{
    const Seconds deadline = clock_now() + WORK_SLICE;
    while (position(playback) != target && clock_now() < deadline)
        if (!playback->track->approach(playback->model, target))
            return false;
    return true;
}

static void continue_seek(Playback *playback)
{
    playback->seeking =
        work_toward(playback, playback->target) && position(playback) != playback->target;
}

void playback_pause(Playback *playback)
{
    playback->playing = playback->seeking = false;
    playback->owed = 0;
}

void playback_play(Playback *playback)
{
    playback_pause(playback);
    playback->playing = true;
    playback->last_tick = clock_now();
}

void playback_seek(Playback *playback, uint64_t target)
{
    playback_pause(playback);
    playback->target = target;
    continue_seek(playback);
}

static void step(Playback *playback, uint64_t steps, bool forward)
{
    /* Keys that come faster than a slow model moves still count, each of them. */
    const uint64_t now = position(playback);
    const uint64_t gap = MAX(now, playback->target) - MIN(now, playback->target);
    const uint64_t from = playback->seeking && gap < 1000 ? playback->target : now;
    playback_seek(playback, forward ? from + steps : from - MIN(from, steps));
}

static void stride(Playback *playback, bool forward)
{
    if (playback->track->stride)
        playback_seek(playback, playback->track->stride(playback->model, forward));
    else
        step(playback, DEFAULT_STRIDE, forward);
}

static double next_speed(double speed, bool faster)
{
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        const double candidate = SPEEDS[faster ? i : COUNT_OF(SPEEDS) - 1 - i];
        if (faster ? candidate > speed : candidate < speed)
            return candidate;
    }
    return speed;
}

bool playback_act(Playback *playback, Action action)
{
    const Playable *track = playback->track;
    switch (action) {
    case ACTION_FORWARD:
    case ACTION_BACKWARD: step(playback, 1, action == ACTION_FORWARD); break;
    case ACTION_STRIDE_FORWARD:
    case ACTION_STRIDE_BACKWARD: stride(playback, action == ACTION_STRIDE_FORWARD); break;
    case ACTION_START: playback_seek(playback, 0); break;
    case ACTION_END:
        playback_seek(playback, track->end ? track->end(playback->model) : UINT64_MAX);
        break;
    case ACTION_PLAY:
        (playback->playing || playback->seeking ? playback_pause : playback_play)(playback);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        playback->speed = next_speed(playback->speed, action == ACTION_FASTER);
        break;
    default: return false;
    }
    return true;
}

Seconds playback_tick(Playback *playback)
{
    if (playback->seeking)
        continue_seek(playback);
    if (!playback->playing)
        return playback->seeking ? 0 : TICK_NEVER;

    const Seconds now = clock_now();
    playback->owed += fmin(now - playback->last_tick, LONGEST_GAP) * playback->speed;
    playback->last_tick = now;
    /* Steps that a slow model cannot manage are dropped, so it never falls behind. */
    const double due = floor(playback->owed);
    playback->owed -= due;
    if (!work_toward(playback, position(playback) + (uint64_t)due))
        playback_pause(playback);
    return fmax(now + TICK_FRAME - clock_now(), 0);
}

Line playback_status(const Playback *playback)
{
    if (playback->seeking)
        return line_format("%s", _("working…"));
    return line_format(playback->playing ? _("playing %s/s") : _("paused %s/s"),
                       figure_significant(playback->speed, 7).text);
}
