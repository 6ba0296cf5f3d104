#include "game/design/screen/bindings.h"

#include "base/language.h"

static const Binding BALANCING[] = {
    {EDITOR_STOP, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the best board so far")}, {0}};

static const Binding SWAPPING[] = {
    {EDITOR_SWAP, {'x', K_ENTER}, N_("swap"), N_("swap the two squares")},
    {EDITOR_CANCEL_SWAP, {K_ESCAPE}, N_("cancel"), N_("leave the squares where they are")},
    {0}};

static const Binding PARTS[] = {
    {ACTION_NEXT_PANE, {K_TAB}, N_("field"), N_("choose its name, its price or its rent")},
    {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("choose its name, its price or its rent")},
    {0}};

static const Binding NAME[] = {{EDITOR_TYPE, {K_ENTER}, N_("rename"), N_("type a new name")}, {0}};

static const Binding AMOUNT[] = {
    {EDITOR_MORE, {'+', '='}, N_("edit"), N_("one step more or less; the wheel does so too")},
    {EDITOR_LESS, {'-'}, N_("edit"), N_("one step more or less; the wheel does so too")},
    {EDITOR_TYPE_DIGIT, {K_ANY_DIGIT}, N_("edit"), N_("type a new amount")},
    {EDITOR_TYPE, {K_ENTER}, NULL, N_("type a new amount")},
    {EDITOR_MUCH_MORE, {K_PAGE_UP}, NULL, N_("ten steps more or less")},
    {EDITOR_MUCH_LESS, {K_PAGE_DOWN}, NULL, N_("ten steps more or less")},
    {0}};

static const Binding BOARD[] = {
    {EDITOR_EVEN_OUT, {'o'}, N_("even out"), N_("balance the board, changing as little as it can")},
    {EDITOR_SAVE,
     {'s'},
     N_("save"),
     N_("save the board, as JSON if its name ends in .json, else as CSV")},
    {EDITOR_TAKE_HINT, {'a'}, N_("apply"), N_("make the change that the hint names")},
    {EDITOR_UNDO, {'u'}, N_("undo"), N_("undo the last change")},
    {EDITOR_WATCH, {'w'}, N_("watch"), N_("watch a match on this board")},
    {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of games on this board")},
    {EDITOR_SWAP, {'x'}, N_("swap"), N_("swap this square with another")},
    {EDITOR_KEEP,
     {'k'},
     N_("keep"),
     N_("keep this from balancing and hints (=), or free it again")},
    {EDITOR_LIST_CHANGES, {'c'}, N_("changes"), N_("list what has changed")},
    {EDITOR_ASK_PRICES, {'p'}, NULL, N_("scale all prices, or all rents")},
    {EDITOR_ASK_RENTS, {'r'}, NULL, N_("scale all prices, or all rents")},
    {EDITOR_ASK_BALANCE, {'m'}, NULL, N_("set the money that players start with")},
    {EDITOR_ASK_BONUS, {'l'}, NULL, N_("set the bonus for a lap")},
    {EDITOR_ASK_TIMEOUTS, {'t'}, NULL, N_("set the limit on timeouts")},
    {0}};

/* The arrows need no word in the footer, which is short of room. */
static void add_arrows(Keymap *keymap)
{
    const size_t first = keymap->count;
    keymap_add(keymap, RING_KEYS);
    for (size_t i = first; i < keymap->count; i++)
        keymap->bindings[i].label = NULL;
}

void editor_bind(const Editor *editor, Keymap *keymap)
{
    if (editor->live->balancing || editor->swapping != NO_SQUARE) {
        keymap_add(keymap, editor->live->balancing ? BALANCING : SWAPPING);
        keymap_add(keymap, RING_KEYS);
        return;
    }
    add_arrows(keymap);
    keymap_add(keymap, PARTS);
    keymap_add(keymap, editor->part == PART_NAME ? NAME : AMOUNT);
    keymap_add(keymap, BOARD);
}
