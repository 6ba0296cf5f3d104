#include "game/verify/summary/understood.h"

#include "base/figure.h"
#include "base/language.h"
#include "io/prose.h"

static Line places_of(const Pool *pool)
{
    static const char *const places[] = {N_("games on line %s"), N_("timeouts on line %s"),
                                         N_("mean rounds on line %s"), N_("the mean on line %s"),
                                         N_("wins from line %s")};
    Line list = {""};
    for (Answer answer = 0; answer < COUNT_OF(places); answer++) {
        const Sighting seen = pool->sightings[answer];
        if (seen.state == SIGHTING_FOUND && !(pool->supplied >> answer & 1))
            line_join(&list, ", ",
                      line_format(_(places[answer]), figure_digits(seen.line).text).text);
    }
    return list;
}

static Line options_used(const Pool *pool)
{
    Line list = {""};
    for (Answer answer = 0; answer < ANSWER_WINNER; answer++)
        if (pool->supplied >> answer & 1 && answer != ANSWER_TURNS)
            line_join(&list, ", ", answer_name(answer));
    return list;
}

void understood_print(FILE *out, const Pool *pool)
{
    if (!pool->name)
        return;
    const Line name = text_fit(pool->name, 200);
    const Line places = places_of(pool);
    Line text = {""};
    if (pool->summaries > 1)
        text = line_format(_("Read from %s: %s summaries, pooled into %s games."), name.text,
                           figure_count(pool->summaries).text, figure_count(pool->all.games).text);
    else if (places.text[0])
        text = line_format(_("Read from %s: %s."), name.text, places.text);
    if (pool->running)
        line_join(&text, " ", _("The summaries are running totals, so only the last counts."));
    if (pool->repeats > 0)
        line_join(&text, " ",
                  line_format(_("A run that repeats the one before, as with a fixed seed, shows "
                                "nothing new, so %s games are judged."),
                              figure_count(pool->claim.games).text)
                      .text);
    if (pool->supplied)
        line_join(&text, " ", line_format(_("From options: %s."), options_used(pool).text).text);
    if (pool->games_assumed)
        line_join(&text, " ", _("A run is taken to be 300 games; if yours is not, give --games."));
    prose_paragraph(out, 0, text.text);
    putc('\n', out);
}

void understood_note_missing(const Pool *pool)
{
    static const Answer needed[] = {ANSWER_TIMEOUTS, ANSWER_ROUNDS, ANSWER_WINS};
    for (size_t i = 0; pool->name && i < COUNT_OF(needed); i++) {
        const Answer answer = needed[i];
        if (!pool_lacks(pool, answer))
            continue;
        const size_t line = MAX(pool->sightings[answer].line,
                                answer == ANSWER_ROUNDS ? pool->sightings[ANSWER_TURNS].line : 0);
        Error note;
        error_set_at(&note, pool->name, pool->summaries > 1 ? line : 0,
                     _("cannot find %s, so that is not checked; give it with %s"),
                     answer_name(answer), answer_option(answer));
        prose_complain(note.message.text);
    }
}
