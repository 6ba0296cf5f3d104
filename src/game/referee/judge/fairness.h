/* Tests of the die, the coins and the draw of the order, over a whole log. */
#pragma once

#include "game/referee/judge/findings.h"

/* At most this share of correct programs is accused by all the tests together. */
#define FAIRNESS_RISK 0.0005

/* Adds a finding for each test that fails. */
void fairness_test(Findings *findings, const Settings *settings);
/* Whether there were games enough to catch an order that is never drawn. */
bool fairness_can_test_order(const Draws *draws, Player players);
