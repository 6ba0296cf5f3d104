#include "game/commands/options/alias.h"

#include <string.h>

#include "base/language.h"
#include "game/display/alias.h"

static bool parse_alias(const Option *option, const char *text, void *target, Error *error)
{
    Aliases *aliases = target;
    const char *sign = strrchr(text, '=');
    if (!sign || sign == text || sign - text >= (ptrdiff_t)sizeof(PlayerName))
        return FAIL_USAGE(error, _("expected %s, such as %s"), _(option->value), "ana=cautious");
    if (aliases->count == MAX_ALIASES)
        return FAIL_USAGE(error, _("the limit is %d aliases"), MAX_ALIASES);
    aliases->texts[aliases->count++] = text;
    return true;
}

const Option ALIAS_OPTIONS[] = {
    {"alias", N_("NAME=PLAYER"),
     N_("say which player one of your program's names is, as in ana=cautious; may be repeated"),
     parse_alias, .offset = 0},
    {0},
};
