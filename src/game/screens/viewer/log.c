#include "game/screens/viewer/log.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/memory.h"
#include "game/format/story.h"
#include "game/screens/players.h"

static Line entry_of(const Scene *scene, const Turn *turn, bool in_full)
{
    const Roster *roster = &scene->viewer->roster;
    if (in_full)
        return story_turn(scene->match, roster, turn);
    Line entry = story_deed(scene->match, roster, turn);
    if (turn->bankrupt)
        line_join(&entry, ". ", story_bankruptcy(roster, turn).text);
    return entry;
}

static void draw_entry(const Scene *scene, Canvas *canvas, Rect area, int margin, const Turn *turn,
                       const char *text)
{
    canvas_hotspot(canvas, area, ACTION_GO_CLICKED, (int)turn->number);
    Rect side = rect_take_left(&area, margin);
    canvas_text_centred(canvas, (Rect){side.x + margin - 3, side.y, 3, MIN(side.height, 1)},
                        player_style(turn->player), scene->viewer->roster.letters[turn->player]);
    rect_take_right(&side, 3);
    canvas_text_right(canvas, side, STYLE_MUTED, figure_count(turn->number).text);
    const Style style = turn->bankrupt           ? STYLE_WARNING
                        : turn->deed == DEED_BUY ? STYLE_STRONG
                                                 : STYLE_PLAIN;
    canvas_paragraph(canvas, &area, style, text);
}

void log_draw(const Scene *scene, Canvas *canvas, Rect area, bool in_full)
{
    const Replay *replay = &scene->viewer->replay;
    const uint32_t last = scene->match->turn - scene->viewer->log_scroll;
    const uint32_t count = MIN(last, (uint32_t)area.height);
    const int margin = text_width(figure_count(MAX(scene->match->turn, 10)).text) + 3;
    Turn *turns = memory_new(count + 1, sizeof *turns);
    Position position = replay->now;
    for (uint32_t i = 0; i < count; i++) {
        replay_recall(replay, last - count + 1 + i, &position);
        turns[i] = position.last;
    }
    /* Finds the earliest that still fits, so that a short log starts at the top. */
    uint32_t first = count;
    for (int room = area.height; first > 0; first--) {
        room -= text_wrapped_height(entry_of(scene, &turns[first - 1], in_full).text,
                                    area.width - margin);
        if (room < 0 && first < count)
            break;
    }
    for (uint32_t i = first; i < count; i++) {
        const Line entry = entry_of(scene, &turns[i], in_full);
        const int rows = text_wrapped_height(entry.text, area.width - margin);
        draw_entry(scene, canvas, rect_take_top(&area, rows), margin, &turns[i], entry.text);
    }
    free(turns);
}
