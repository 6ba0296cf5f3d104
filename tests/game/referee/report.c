/* How the report treats a finding that may only follow from another. */
#include "game/referee/report/report.h"

#include <stdlib.h>

#include "game/referee/judging.h"
#include "game/referee/report/diagnosis.h"
#include "support/run.h"
#include "support/test.h"

/* Judges entrants that keep their owners and have one more bug, until a finding is hedged. */
static Fault judge_until_hedged(Verdict *verdict)
{
    for (Bug bug = 0; bug < BUG_COUNT; bug++) {
        const Bugs bugs = BUG(KEEPS_OWNERS) | (Bugs)1 << bug;
        entrant_judge(&(Entrant){.games = 20, .limit = 50, .bugs = bugs}, verdict);
        Fault faults[FAULT_COUNT];
        const size_t count = ruling_faults(&verdict->ruling, faults);
        if (count > 1 && ruling_may_follow(&verdict->ruling, faults[count - 1]))
            return faults[count - 1];
    }
    ck_abort_msg("no finding was hedged");
    return FAULT_NONE;
}

TEST(a_hedged_finding_stands_under_its_heading)
{
    static Verdict verdict;
    const Fault hedged = judge_until_hedged(&verdict);
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    referee_report_print(out, FORMAT_TEXT, (Pile){&verdict, 1});
    fclose(out);
    test_keep(text);
    assert_contains(text, "The rest may follow from the above.");
    assert_contains(strstr(text, "The rest may follow"),
                    line_format("%.30s", diagnosis_of(&verdict, hedged).sentence.text).text);
}

TEST(a_hedged_finding_does_not_count_in_the_ranking)
{
    static Verdict verdicts[2];
    const Fault hedged = judge_until_hedged(&verdicts[0]);
    verdicts[1] = verdicts[0];
    verdicts[0].ruling.findings.faults[hedged].count = 0;
    verdicts[0].file = "without";
    verdicts[1].file = "hedged";
    pile_sort((Pile){verdicts, 2});
    ck_assert_str_eq(verdicts[0].file, "hedged"); /* a tie, which goes by name */
}
