/* The screen behind `:`. It lists what people come to do, and takes any command line. */
#pragma once

#include "tui/app.h"

void menu_open(App *app);
