/* For the app, which goes on after a command has printed JSON or CSV. */
#pragma once

/* Undoes language_make_neutral(), if that was called. */
void language_restore(void);
