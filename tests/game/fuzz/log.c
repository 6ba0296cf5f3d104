/* libFuzzer's harness for the referee: no crash in reading, judging or reporting, and a place in
 * every refusal. */
#include <stdlib.h>
#include <string.h>

#include "game/commands/options/from_json.h"
#include "game/display/settings_json.h"
#include "game/referee/report/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Verdict verdict;
    /* The size varies the settings too. */
    Settings settings = settings_default();
    settings.limit = size % 4 == 0 ? 2 : settings.limit;
    const LogRequest request = {&settings,
                                {size % 3 == 0, 0, size % 16 == 0},
                                &(const Aliases){.count = 0},
                                .read_settings = settings_from_json};
    TextReader *in = text_reader_of_bytes("f", bytes, size);
    if (log_judge(in, "f", &request, &verdict)) {
        FILE *out = fopen("/dev/null", "w");
        referee_report_print(out, size % 2 ? FORMAT_TEXT : FORMAT_JSON, (Pile){&verdict, 1});
        fclose(out);
    } else if (strncmp(verdict.error.message.text, "f:", 2) != 0) {
        abort();
    }
    replays_free(&verdict.ruling.replays);
    text_reader_close(in);
    return 0;
}
