/* Keys that mean the same on every screen. */
#include "base/random.h"
#include "cli/dispatch.h"
#include "cli/menu.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

/* A command, the key that asks for a number, and the screen at 7. */
static const char *const NUMBER_PROMPTS[][3] = {
    {"banco --seed 42", "g", "turn 7 ·"},
    {"banco life", "a", "Generation  7\n"},
    {"banco cake --seed 1", "g", "tick 7 of"},
};

TEST_EACH(every_model_takes_a_typed_number_alike, NUMBER_PROMPTS)
{
    const char *const *model = NUMBER_PROMPTS[_i];
    Pty *pty = screen_open(80, 24, model[0], "q quit");
    screen_after(pty, model[1], "esc cancel");
    screen_after(pty, " <enter>", "q quit");
    pty_keys(pty, model[1]);
    screen_after(pty, " 7 <enter>", model[2]);
}

static bool begins(const char *text, const char *start)
{
    return text && strncmp(text, start, strlen(start)) == 0;
}

static bool is_labelled(const Binding *binding, const char *labels)
{
    return binding->label && strstr(labels, line_format("|%s|", binding->label).text);
}

static bool keeps_its_meaning(const Keymap *keymap, const Binding *binding, Key key)
{
    const Action action = binding->action;
    switch (key) {
    case ':': return action == ACTION_MENU;
    case '?': return action == ACTION_HELP || action == ACTION_BACK; /* which closes the help */
    case 'q': return action == ACTION_QUIT;
    case 's': return begins(binding->help, "save");
    case 'e': return begins(binding->help, "export a picture");
    case 'u': return begins(binding->help, "undo");
    case 'n': return action == ACTION_NEW || is_labelled(binding, "|pass|");
    case 'b': return action == ACTION_BATCH;
    case 'h': return action == keymap_action(keymap, K_LEFT);
    case 'j': return action == keymap_action(keymap, K_DOWN);
    case 'k': return action == keymap_action(keymap, K_UP);
    case 'l': return action == keymap_action(keymap, K_RIGHT);
    case K_TAB: return action == ACTION_NEXT_PANE || is_labelled(binding, "|complete|field|");
    case K_ESCAPE: return is_labelled(binding, "|back|cancel|done|stop|pause|");
    case ' ': /* it plays or pauses, or it toggles a cell or an owner */
        return action == ACTION_PLAY || is_labelled(binding, "|stop|flip cell|place|") ||
               begins(binding->help, "start") || begins(binding->help, "give the square");
    default: return true;
    }
}

static void check_keys(const Keymap *keymap, const char *line)
{
    for (const Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count;
         binding++)
        for (size_t k = 0; k < COUNT_OF(binding->keys); k++)
            ck_assert_msg(keeps_its_meaning(keymap, binding, binding->keys[k]),
                          "from '%s', the key %s means: %s", line, key_label(binding->keys[k]).text,
                          binding->help);
    for (size_t i = 0; i < keymap->count; i++)
        if (begins(keymap->bindings[i].label, "watch"))
            ck_assert_msg(keymap_action(keymap, 'w') == keymap->bindings[i].action,
                          "from '%s', w does not %s", line, keymap->bindings[i].help);
    const Action colon = keymap_action(keymap, ':');
    ck_assert_msg(colon == ACTION_MENU || colon == keymap_action(keymap, 'z'),
                  "from '%s', a screen has no menu", line);
}

static bool run_nothing(App *app, const char *line, Error *error)
{
    (void)app;
    return FAIL(error, "%s", line);
}

static void press(App *app, const Keymap *keymap, Key key)
{
    app_act(app, &(Input){keymap_action(keymap, key), key, .text = ""});
}

/* With every command by its name alone, these reach the rest of the screens. */
static const char *const WALKS[] = {
    "watch --players human,cautious --rule order=fixed",
    "review --rounds 5 --rollouts 100",
    "sweep --vary bonus=0:100:100 --games 100",
    "sweep --vary bonus=0:100:100 --vary balance=100:200:100 --games 100",
    "league --games 100",
    "referee faulty.log",
    "cake --runs 2 --ticks 2",
    "cake --vary mix=50 --runs 1 --ticks 1",
    "life glider",
};

/* Presses live keys at random, with no terminal, and checks the bindings after each. */
static void walk_from(const char *line)
{
    Line text = line_format("%s", line);
    char *words[16] = {NULL};
    for (size_t i = 0; (words[i] = strtok(i == 0 ? text.text : NULL, " "));)
        i++;
    App *app = app_new((AppCommands){menu_open, run_nothing});
    menu_open(app);
    Error error;
    dispatch(words, app, &error);
    Random random = {.key = 1};
    for (int step = 0; step < 150; step++) {
        const Keymap keymap = app_keys(app);
        check_keys(&keymap, line);
        const Binding *chosen = &keymap.bindings[random_below(&random, (uint32_t)keymap.count)];
        if (chosen->action != ACTION_MENU && chosen->keys[0] < K_PASTE)
            press(app, &keymap, chosen->keys[0]);
    }
    app_free(app);
}

static void prepare_walk(void)
{
    write_file("faulty.log", "@turn player=cautious die=2 square=3 balance=9000\n");
    ck_assert(freopen("/dev/null", "r", stdin) && freopen("out", "w", stdout) &&
              freopen("err", "w", stderr));
}

TEST(the_shared_keys_mean_one_thing_on_the_screen_of_every_command)
{
    prepare_walk();
    for (const Command *const *command = COMMANDS; *command; command++)
        walk_from((*command)->name);
}

TEST_EACH(and_on_the_screens_that_options_lead_to, WALKS)
{
    prepare_walk();
    walk_from(WALKS[_i]);
}
