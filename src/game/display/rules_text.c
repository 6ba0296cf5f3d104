#include "game/display/rules_text.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/settings_text.h"
#include "io/prose.h"

enum { NAME_WIDTH = 12 };

static const char *const RULES[RULE_COUNT] = {
    [RULE_START] = N_("players start"), [RULE_BONUS_PAID] = N_("bonus is paid"),
    [RULE_RENT] = N_("a last rent"),    [RULE_ZERO] = N_("a balance of 0"),
    [RULE_LIMIT] = N_("limit counts"),  [RULE_ORDER] = N_("order of play"),
};

typedef struct {
    const char *brief, *sentence;
} Wording;

static const Wording READINGS[READING_COUNT] = {
    [START_FIRST] = {N_("on square 1"),
                     N_("Players begin on square 1, without buying it or paying rent.")},
    [START_OUTSIDE] = {N_("before square 1"), N_("Players begin one step before square 1.")},
    [BONUS_BEFORE] = {N_("before the rent"),
                      N_("The bonus comes before the square is settled, so it can help to pay.")},
    [BONUS_AFTER] = {N_("after the rent"),
                     N_("The bonus comes after the square is settled, to a player who is still "
                        "in.")},
    [RENT_FULL] = {N_("is paid in full"),
                   N_("An owner gets the whole rent, even from a player who goes bankrupt.")},
    [RENT_CAPPED] = {N_("is what was left"),
                     N_("From a player who goes bankrupt, an owner gets only what it had.")},
    [ZERO_PLAYS] = {N_("is still in"), N_("A player with exactly 0 plays on.")},
    [ZERO_OUT] = {N_("is out"), N_("A player left with exactly 0 is out too.")},
    [ZERO_ENDS] = {N_("can end the game"),
                   N_("A player with 0 plays on, but the game ends when only one has more.")},
    [LIMIT_ROUNDS] = {N_("rounds"),
                      N_("The limit counts rounds. In a round, every player has one turn.")},
    [LIMIT_TURNS] = {N_("turns"), N_("The limit counts turns. A turn is one player's move.")},
    [ORDER_RANDOM] = {N_("is drawn"), N_("The order of play is drawn anew for each game.")},
    [ORDER_FIXED] = {N_("is as listed"), N_("Players always move in the order of the list.")},
};

/* A %s is the condition's value. */
static const Wording STRATEGIES[CONDITION_COUNT] = {
    [CONDITION_IMPULSIVE] = {N_("always buys"), N_("Buys whatever it can pay for.")},
    [CONDITION_DEMANDING] = {N_("rent above %s"), N_("Buys only if the rent is above %s.")},
    [CONDITION_CAUTIOUS] = {N_("keeps %s"), N_("Buys only if at least %s is left after paying.")},
    [CONDITION_RANDOM] = {N_("%s%% of the time"), N_("Buys by chance, %s%% of the time.")},
    [CONDITION_INVESTOR] = {N_("return of %s%%"),
                            N_("Buys only if the rent is at least %s%% of the price.")},
    [CONDITION_THRIFTY] = {N_("price up to %s"), N_("Buys only if the price is %s or less.")},
    [CONDITION_EARLY] = {N_("until round %s"), N_("Buys only until round %s.")},
    [CONDITION_PLAN] = {N_("by a plan"),
                        N_("Buys a square only if the reserve planned for it is left.")},
    [CONDITION_SCRIPT] = {N_("by a script"), N_("Buys when its Lua script returns true.")},
    [CONDITION_HUMAN] = {N_("you decide"), N_("That is you: you are asked at each offer.")},
};

const char *rule_in_brief(Rule rule)
{
    return _(RULES[rule]);
}

const char *reading_in_brief(Reading reading)
{
    return _(READINGS[reading].brief);
}

const char *reading_sentence(Reading reading)
{
    return _(READINGS[reading].sentence);
}

static Line describe(const Strategy *strategy, bool briefly)
{
    Line words = {""};
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count;
         term++) {
        const Wording *wording = &STRATEGIES[term->condition];
        const char *format = _(briefly ? wording->brief : wording->sentence);
        line_join(&words, briefly ? ", " : " ",
                  line_format(format, figure_whole(term->value).text).text);
    }
    return words;
}

Line strategy_in_brief(const Strategy *strategy)
{
    return describe(strategy, true);
}

Line strategy_sentence(const Strategy *strategy)
{
    return describe(strategy, false);
}

void strategy_print(FILE *out, const char *name, const Strategy *strategy)
{
    const bool beside = text_width(name) < NAME_WIDTH;
    prose_print(out, "  %s%s%*s", name, beside ? "" : "\n  ",
                NAME_WIDTH - (beside ? text_width(name) : 0), "");
    prose_paragraph(out, NAME_WIDTH + 2, strategy_sentence(strategy).text);
}

const char *strategies_appendix(void)
{
    static Line appendix;
    const Lineup lineup = lineup_default();
    appendix = line_format("%s\n", _("The strategies of the challenge:"));
    for (Player player = 0; player < lineup.count; player++) {
        const Strategy *strategy = &lineup.strategies[player];
        const char *name = _(condition_word(strategy->terms[0].condition));
        line_append(&appendix, "  %s%*s%s\n", name, NAME_WIDTH - text_width(name), "",
                    strategy_sentence(strategy).text);
    }
    return appendix.text;
}

static Line start_sentence(const Settings *settings)
{
    if (!settings->balances[0])
        return line_format(_("Each player starts with %s."), figure_count(settings->balance).text);
    Line amounts = {""};
    for (Player player = 0; player < settings->lineup.count; player++)
        line_join(&amounts, " / ", figure_count(settings_balance(settings, player)).text);
    return line_format(_("The players start with %s."), amounts.text);
}

Line rules_paragraph(const Settings *settings)
{
    Line text = start_sentence(settings);
    line_append(&text, " ");
    line_append(&text,
                _("In turn, each rolls a die and moves round a ring of 20 properties; a lap pays "
                  "%s. A player may buy a free property that it lands on, and pays the rent on "
                  "another's. Whoever falls below 0 is out, and its properties are free again."),
                figure_count(settings->bonus).text);
    line_append(&text, " ");
    line_append(&text,
                rules_have(settings->rules, LIMIT_TURNS)
                    ? _("The last player left wins. After turn %s the game times out, and the "
                        "richest wins.")
                    : _("The last player left wins. After round %s the game times out, and the "
                        "richest wins."),
                figure_count(settings->limit).text);
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(settings, reading) && reading != LIMIT_TURNS)
            line_join(&text, " ", reading_sentence(reading));
    return text;
}
