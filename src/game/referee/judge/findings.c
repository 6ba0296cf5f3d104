#include "game/referee/judge/findings.h"

enum { ENOUGH_SIGHTS = 3, SIGHTS_PER_ECHO = 50 };

void findings_add(Findings *findings, Step *step, Fault fault, Evidence evidence, Trust trust)
{
    Finding *finding = &findings->faults[fault];
    const bool fair = trust != SIGHT_DOUBTFUL;
    step->faults |= fault_bit(fault);
    if (finding->count == 0 || (fair && finding->fair == 0)) {
        finding->step = *step;
        finding->evidence = evidence;
    }
    finding->count++;
    finding->fair += fair;
    finding->clean += trust == SIGHT_CLEAN;
    if (fair && step->entry.type == ENTRY_TURN)
        finding->players |= 1U << step->entry.player;
    findings->weight += FAULTS[fault].weight;
}

static void join(Finding *into, Finding *from)
{
    if (from->fair > 0 && from->step.entry.line < into->step.entry.line) {
        into->step = from->step;
        into->evidence = from->evidence;
    }
    into->players |= from->players;
    into->count += from->count;
    into->fair += from->fair;
    into->clean += from->clean;
    *from = (Finding){0};
}

/* A special case and its wider fault are nearly always one cause. The commoner names it. */
static void join_special_cases(Findings *findings)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *special = &findings->faults[fault];
        Finding *wider = &findings->faults[FAULTS[fault].wider];
        const bool same_players = special->players == 0 || (special->players & wider->players);
        if (wider->fair > 0 && same_players && special->count < 4 * wider->count)
            join(wider, special);
    }
}

/* Now and then a fault makes a line look like another one. So a fault that is only ever seen after
 * others must be seen more often than such echoes would be. */
static void drop_echoes(Findings *findings, Faults always)
{
    uint64_t sights = 0;
    Fault commonest = FAULT_NONE;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const Finding *finding = &findings->faults[fault];
        if (!fault_hides_state(fault) || faults_have(always, fault))
            continue;
        sights += finding->count;
        commonest = finding->count > findings->faults[commonest].count ? fault : commonest;
    }
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *finding = &findings->faults[fault];
        const uint64_t others =
            sights - (fault_hides_state(fault) && !faults_have(always, fault) ? finding->count : 0);
        const uint64_t chances =
            FAULTS[fault].kind == KIND_ENDING ? MIN(others, 5 * findings->games) : others;
        const bool stands = finding->clean > 0 || fault == commonest ||
                            finding->fair >= ENOUGH_SIGHTS + chances / SIGHTS_PER_ECHO;
        if (!stands && (others > 0 || (finding->fair == 0 && always)))
            *finding = (Finding){0};
    }
}

void findings_settle(Findings *findings, Faults always)
{
    join_special_cases(findings);
    drop_echoes(findings, always);
}
