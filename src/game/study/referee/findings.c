#include "game/study/referee/findings.h"

void findings_add(Findings *findings, Step *step, Fault fault, Evidence evidence, bool sure)
{
    Finding *finding = &findings->faults[fault];
    step->faults |= fault_bit(fault);
    if (finding->count == 0 || (sure && finding->sure == 0)) {
        finding->step = *step;
        finding->evidence = evidence;
    }
    finding->count++;
    finding->sure += sure;
    if (sure && step->entry.type == ENTRY_TURN)
        finding->players |= 1U << step->entry.player;
    findings->weight += FAULTS[fault].weight;
}

static void join(Finding *into, Finding *from)
{
    into->count += from->count;
    into->sure += from->sure;
    *from = (Finding){0};
}

/* A special case and its wider fault are nearly always one cause. The commoner names it. */
static void join_special_cases(Findings *findings)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *special = &findings->faults[fault];
        Finding *wider = &findings->faults[FAULTS[fault].wider];
        const bool same_players = special->players == 0 || (special->players & wider->players);
        if (wider->sure > 0 && same_players && special->count < 4 * wider->count)
            join(wider, special);
    }
}

void findings_settle(Findings *findings)
{
    join_special_cases(findings);
    bool any_sure = false;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        any_sure |= findings->faults[fault].sure > 0 && FAULTS[fault].kind <= KIND_BANKRUPTCY;
    /* With nothing else to blame, a doubtful sight is still a fault. */
    for (Fault fault = 0; fault < FAULT_COUNT && any_sure; fault++)
        if (findings->faults[fault].sure == 0)
            findings->faults[fault] = (Finding){0};
}
