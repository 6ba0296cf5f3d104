#include "game/referee/judge/faults.h"

#include "base/language.h"

const FaultRow FAULTS[FAULT_COUNT] = {
#define FAULT(name, ...) [name] = {__VA_ARGS__},
#include "game/referee/judge/fault_list.h"
};

const char *fault_kind_name(FaultKind kind)
{
    static const char *const names[KIND_COUNT] = {
        "die",        "move",    "bonus", "rent",   "purchase", "strategy", "bankruptcy",
        "turn-order", "shuffle", "reset", "ending", "winner",   "summary",  "log"};
    return names[kind];
}
