#include "game/referee/judge/findings.h"

enum { ENOUGH_LINES = 3, LINES_PER_ECHO = 50 };

void findings_add(Findings *findings, Step *step, Fault fault, Evidence evidence,
                  Certainty certainty)
{
    Finding *finding = &findings->faults[fault];
    const bool likely = certainty != AMBIGUOUS;
    step->faults |= fault_bit(fault);
    if (finding->count == 0 || (likely && finding->likely == 0)) {
        finding->step = *step;
        finding->evidence = evidence;
    }
    finding->count++;
    finding->likely += likely;
    finding->certain += certainty == CERTAIN;
    if (likely && step->entry.type == ENTRY_TURN)
        finding->players |= 1U << step->entry.player;
    findings->misfit += FAULTS[fault].weight;
}

static void join(Finding *into, Finding *from)
{
    if (from->likely > 0 && from->step.entry.line < into->step.entry.line) {
        into->step = from->step;
        into->evidence = from->evidence;
    }
    into->players |= from->players;
    into->count += from->count;
    into->likely += from->likely;
    into->certain += from->certain;
    *from = (Finding){0};
}

/* A special case and its wider fault are nearly always one cause. The commoner names it. */
static void join_special_cases(Findings *findings)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *special = &findings->faults[fault];
        Finding *wider = &findings->faults[FAULTS[fault].wider];
        const bool same_players = special->players == 0 || (special->players & wider->players);
        if (wider->likely > 0 && same_players && special->count < 4 * wider->count)
            join(wider, special);
    }
}

/* A fault that hides state now and then makes a later line look like another fault: an echo. So a
 * fault that is never CERTAIN stands only if it is too frequent to be an echo. */
static void drop_echoes(Findings *findings, Faults always)
{
    uint64_t hiding = 0;
    Fault commonest = FAULT_NONE;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const Finding *finding = &findings->faults[fault];
        if (!FAULTS[fault].hides_state || faults_have(always, fault))
            continue;
        hiding += finding->count;
        commonest = finding->count > findings->faults[commonest].count ? fault : commonest;
    }
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *finding = &findings->faults[fault];
        const uint64_t others =
            hiding -
            (FAULTS[fault].hides_state && !faults_have(always, fault) ? finding->count : 0);
        const uint64_t chances =
            FAULTS[fault].kind == KIND_ENDING ? MIN(others, 5 * findings->games) : others;
        const bool stands = finding->certain > 0 || fault == commonest ||
                            finding->likely >= ENOUGH_LINES + chances / LINES_PER_ECHO;
        if (!stands && (others > 0 || (finding->likely == 0 && always)))
            *finding = (Finding){0};
    }
}

void findings_drop_echoes(Findings *findings, Faults always)
{
    join_special_cases(findings);
    drop_echoes(findings, always);
}
