/* Stepping, playing and speed, for every model that moves through numbered steps. */
#pragma once

#include "base/clock.h"
#include "tui/keys.h"

/* What playback needs from a model. */
typedef struct {
    uint64_t (*position)(const void *model);
    /* Moves toward `target`, doing a few milliseconds of work at most; it is called again until it
     * arrives. False when it can get no nearer: the model has ended, or remembers no further. */
    bool (*approach)(void *model, uint64_t target);
    /* Where PgDn or PgUp leads. NULL means ten steps. */
    uint64_t (*stride)(const void *model, bool forward);
    /* Where End leads. NULL means as far as it goes. */
    uint64_t (*end)(const void *model);
} Playable;

typedef struct {
    const Playable *track;
    void *model;
    double speed; /* steps a second */
    bool playing;
    bool seeking; /* on the way to `target`, over several frames */
    uint64_t target;
    double owed; /* steps due while playing; the fraction is how far the next one has come */
    Seconds last_tick;
} Playback;

Playback playback_new(const Playable *track, void *model, double speed);
/* Adds the keys that playback_act() understands. */
void playback_bind(const Playback *playback, Keymap *keymap);
/* False if the action is not one of playback's. */
bool playback_act(Playback *playback, Action action);
/* Pauses and heads for `target`. A long way is covered by later ticks, and a key can stop it. */
void playback_seek(Playback *playback, uint64_t target);
void playback_play(Playback *playback);
void playback_pause(Playback *playback);
/* For a screen's tick(). */
Seconds playback_tick(Playback *playback);
/* "paused" or "playing", with the speed. */
Line playback_status(const Playback *playback);
