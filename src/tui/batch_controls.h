/* The keys and the status line of every screen that shows a background batch. */
#pragma once

#include "base/background_batch.h"
#include "tui/screen.h"

/* More, and a new batch. The screen itself handles ACTION_NEW. */
extern const Binding BATCH_KEYS[];

/* Adds the key that stops or resumes an unfinished batch. */
void batch_controls_bind(const BackgroundBatch *batch, Keymap *keymap);
/* False if the action is not stop, resume or more. */
bool batch_controls_act(BackgroundBatch *batch, App *app, Action action);
/* For a screen's tick(). It wakes a batch that the screen's leave() suspended. */
Seconds batch_controls_tick(BackgroundBatch *batch);
/* Shows how far an unfinished batch is, in room that it takes from the right of `row`. */
void batch_controls_draw(const BackgroundBatch *batch, Canvas *canvas, Rect *row);
