#include "game/watch/screen/frame.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/memory.h"
#include "game/display/screen/players.h"
#include "game/display/story.h"
#include "game/watch/given.h"

static Line entry_of(const Frame *frame, const Turn *turn, bool in_full)
{
    const Roster *roster = &frame->viewer->roster;
    Line entry = (in_full ? story_turn : story_action)(frame->match, roster, turn);
    if (turn->bankrupt && !in_full)
        line_join(&entry, ". ", story_bankruptcy(roster, turn).text);
    const Line draws_end = given_end_text(&frame->viewer->history.now, turn->number);
    if (draws_end.text[0])
        line_join(&entry, in_full || turn->bankrupt ? " " : ". ", draws_end.text);
    return entry;
}

static void draw_entry(const Frame *frame, Canvas *canvas, Rect area, int margin, const Turn *turn,
                       const char *text)
{
    canvas_hotspot(canvas, area, ACTION_GO_CLICKED, (int)turn->number);
    Rect side = rect_take_left(&area, margin);
    canvas_text_centred(canvas, (Rect){side.x + margin - 3, side.y, 3, MIN(side.height, 1)},
                        player_style(turn->player), frame->viewer->roster.letters[turn->player]);
    rect_take_right(&side, 3);
    canvas_text_right(canvas, side, STYLE_MUTED, figure_count(turn->number).text);
    const Style style = turn->bankrupt             ? STYLE_WARNING
                        : turn->action == TURN_BUY ? STYLE_STRONG
                                                   : STYLE_PLAIN;
    canvas_paragraph(canvas, &area, style, text);
}

void log_draw(const Frame *frame, Canvas *canvas, Rect area, bool in_full)
{
    const History *history = &frame->viewer->history;
    const uint32_t last = frame->match->turn - frame->viewer->log_scroll;
    const uint32_t count = MIN(last - history->first_turn, (uint32_t)area.height);
    const int margin = text_width(figure_count(MAX(frame->match->turn, 10)).text) + 3;
    Turn *turns = memory_new(count + 1, sizeof *turns);
    MatchSnapshot snapshot = history->now;
    for (uint32_t i = 0; i < count; i++) {
        history_recall(history, last - count + 1 + i, &snapshot);
        turns[i] = snapshot.last;
    }
    /* Finds the earliest that still fits, so that a short log starts at the top. */
    uint32_t first = count;
    for (int room = area.height; first > 0; first--) {
        room -= text_wrapped_height(entry_of(frame, &turns[first - 1], in_full).text,
                                    area.width - margin);
        if (room < 0 && first < count)
            break;
    }
    for (uint32_t i = first; i < count; i++) {
        const Line entry = entry_of(frame, &turns[i], in_full);
        const int rows = text_wrapped_height(entry.text, area.width - margin);
        draw_entry(frame, canvas, rect_take_top(&area, rows), margin, &turns[i], entry.text);
    }
    free(turns);
}
