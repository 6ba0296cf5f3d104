#include "game/watch/screen/bindings.h"

#include "base/language.h"
#include "game/display/screen/ring.h"

/* The language's own yes buys too: in Portuguese that is s, and then only S saves. */
static void add_question_keys(Keymap *keymap)
{
    const Key yes = (unsigned char)*_("yY");
    const Binding keys[] = {
        {ACTION_BUY, {yes, yes == 'y' ? K_NONE : 'y'}, N_("buy"), N_("buy the property on offer")},
        {ACTION_PASS, {'p'}, N_("pass"), N_("pass on it")},
        {ACTION_ADVISE, {'a'}, N_("advice"), N_("see your chance of winning either way")},
        {0},
    };
    keymap_add(keymap, keys);
}

static void add_keeping_keys(const Viewer *viewer, Keymap *keymap)
{
    const Binding keys[] = {
        {ACTION_SAVE, {'s', 'S'}, N_("save"), N_("save the match, to go on or review it later")},
        {ACTION_UNDO,
         {'u'},
         viewer->undo.count > 0 ? N_("undo") : NULL,
         N_("undo a decision, an edit or a new match")},
        {0},
    };
    keymap_add(keymap, keys);
}

static const Binding REVIEW_KEYS[] = {
    {ACTION_REVIEW, {'r'}, N_("review"), N_("grade the decisions, and tell luck from skill")},
    {0},
};

static const Binding ROUND_KEYS[] = {
    {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, NULL, N_("a round forward or back")},
    {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, NULL, N_("a round forward or back")},
    {0},
};

static const Binding JUMP_KEYS[] = {
    {ACTION_GO, {'g', K_ANY_DIGIT}, N_("go to"), N_("go to a turn by its number")},
    {ACTION_NEXT_PURCHASE, {']'}, N_("purchase"), N_("the next or the previous purchase")},
    {ACTION_PREVIOUS_PURCHASE, {'['}, N_("purchase"), N_("the next or the previous purchase")},
    {ACTION_NEXT_BANKRUPTCY, {'}'}, N_("bankruptcy"), N_("the next or the previous bankruptcy")},
    {ACTION_PREVIOUS_BANKRUPTCY,
     {'{'},
     N_("bankruptcy"),
     N_("the next or the previous bankruptcy")},
    {0},
};

static void add_log_keys(const char *label, Keymap *keymap)
{
    keymap_add(keymap,
               (const Binding[]){{ACTION_LOG_UP, {K_UP, 'k'}, label, N_("scroll the log")},
                                 {ACTION_LOG_DOWN, {K_DOWN, 'j'}, label, N_("scroll the log")},
                                 {0}});
}

static void add_pane_keys(Pane pane, Keymap *keymap)
{
    static const char *const next[PANE_COUNT] = {N_("squares"), N_("log"), N_("charts"),
                                                 N_("match")};
    const char *help = N_("the next or the previous view: squares, log, charts");
    const Binding keys[] = {
        {ACTION_NEXT_PANE, {K_TAB}, next[pane], help},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, help},
        {ACTION_CLOSE_PANE,
         {pane == PANE_MATCH ? K_NONE : K_ESCAPE},
         N_("back"),
         N_("back to the match")},
        {0},
    };
    keymap_add(keymap, keys);
}

void bindings_add(const Viewer *viewer, Keymap *keymap)
{
    if (history_question(&viewer->history).open)
        add_question_keys(keymap);
    if (viewer->pane == PANE_SQUARES)
        keymap_add(keymap, RING_KEYS);
    if (viewer->pane == PANE_LOG)
        add_log_keys(N_("scroll"), keymap);
    if (viewer->pane != PANE_MATCH)
        add_pane_keys(viewer->pane, keymap);
    keymap_add(keymap, ROUND_KEYS);
    if (viewer->search.app)
        keymap_add(keymap,
                   (const Binding[]){
                       {ACTION_PLAY, {K_ESCAPE, ' '}, N_("stop"), N_("stop the search")}, {0}});
    if (viewer->history.now.match.ending != ENDING_NONE || viewer->review.review)
        keymap_add(keymap, REVIEW_KEYS);
    if (viewer->history.decision_count > 0)
        add_keeping_keys(viewer, keymap);
    playback_bind(&viewer->playback, keymap);
    keymap_add(keymap, (const Binding[]){
                           {ACTION_BATCH, {'b'}, N_("batch"), N_("the statistics of many games")},
                           {ACTION_NEW, {'n'}, N_("new"), N_("a new match: the seed's next game")},
                           {0}});
    add_pane_keys(viewer->pane, keymap);
    const bool seated = viewer->history.person != NOBODY;
    keymap_add(keymap,
               (const Binding[]){{ACTION_SEAT,
                                  {'t'},
                                  seated ? N_("leave seat") : N_("take a seat"),
                                  N_("take a player's seat and decide for it, or leave it")},
                                 {0}});
    add_keeping_keys(viewer, keymap);
    keymap_add(keymap, REVIEW_KEYS);
    keymap_add(
        keymap,
        (const Binding[]){
            {ACTION_EDIT, {'x'}, N_("edit"), N_("edit the position, and see who wins from there")},
            {0}});
    keymap_add(keymap, JUMP_KEYS);
    add_log_keys(NULL, keymap);
}
