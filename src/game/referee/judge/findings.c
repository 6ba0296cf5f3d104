#include "game/referee/judge/findings.h"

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
    finding->games += step->game != finding->last_game;
    finding->last_game = step->game;
    finding->likely += likely;
    finding->certain += certainty == CERTAIN;
    if (likely && step->entry.type == ENTRY_TURN)
        finding->players |= 1U << step->entry.player;
    findings->misfit += FAULTS[fault].weight;
}
