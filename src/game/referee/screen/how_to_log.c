#include "game/referee/screen/how_to_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "tui/app.h"
#include "tui/header.h"
#include "tui/scroll.h"

static const char LOGGING_CODE[] =
    "Python:\n"
    "  print(f\"@turn player={p.name} die={die} square={p.square}\",\n"
    "        f\"balance={p.balance} price={s.price} rent={s.rent}\")\n"
    "  print(f\"@end winner={winner.name}\")\n"
    "JavaScript:\n"
    "  console.log(`@turn player=${p.name} die=${die} square=${p.square}`,\n"
    "              `balance=${p.balance} price=${s.price} rent=${s.rent}`);\n"
    "  console.log(`@end winner=${winner.name}`);\n"
    "Java:\n"
    "  System.out.printf(\"@turn player=%s die=%s square=%s balance=%s price=%s \"\n"
    "      + \"rent=%s%n\", p.name, die, p.square, p.balance, s.price, s.rent);\n"
    "  System.out.println(\"@end winner=\" + winner.name);\n"
    "C#:\n"
    "  Console.WriteLine($\"@turn player={p.Name} die={die} square={p.Square} \"\n"
    "      + $\"balance={p.Balance} price={s.Price} rent={s.Rent}\");\n"
    "  Console.WriteLine($\"@end winner={winner.Name}\");\n"
    "Go:\n"
    "  fmt.Printf(\"@turn player=%v die=%v square=%v balance=%v price=%v rent=%v\\n\",\n"
    "      p.Name, die, p.Square, p.Balance, s.Price, s.Rent)\n"
    "  fmt.Printf(\"@end winner=%v\\n\", winner.Name)\n"
    "C:\n"
    "  printf(\"@turn player=%s die=%d square=%d balance=%d price=%d rent=%d\\n\",\n"
    "         p->name, die, p->square, p->balance, s->price, s->rent);\n"
    "  printf(\"@end winner=%s\\n\", winner->name);\n";

const char *how_to_log(void)
{
    static char text[sizeof LOGGING_CODE + 2048];
    snprintf(text, sizeof text, "%s\n\n%s\n%s\n",
             _("Print @turn once the square is settled, also for the turn that bankrupts, and\n"
               "@end after each game. Here p is the player and s is the property that it\n"
               "acted on. Only player, square and balance are needed."),
             LOGGING_CODE,
             _("If the die is out of reach there, print '@roll die=4' where you roll it.\n"
               "For a sharper check, add owner=NAME to @turn: who owns the square by then.\n"
               "If your program plays one game a run, loop it:\n"
               "  for run in $(seq 300); do python3 main.py; done | banco referee"));
    return text;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Scroll *scroll = self;
    header_draw(canvas, rect_take_top(&area, 1), _("referee · two lines to add"), "");
    canvas_paragraph(canvas, &area, STYLE_STRONG,
                     _("Add two prints to your program, and save its output: python3 main.py > "
                       "game.log. Then type :referee game.log here."));
    rect_take_top(&area, 1);
    const char *text = how_to_log();
    int rows = 0;
    for (const char *line = text; *line; line = text_next_line(line))
        rows++;
    scroll_frame_text(scroll, canvas, &area, rows);
    int row = 0;
    for (const char *line = text; *line && area.height > 0; line = text_next_line(line)) {
        const int length = (int)strcspn(line, "\n");
        const bool is_heading =
            length > 0 && line[length - 1] == ':' && !memchr(line, ' ', (size_t)length);
        if (row++ >= scroll->first)
            canvas_text(canvas, rect_take_top(&area, 1), is_heading ? STYLE_ACCENT : STYLE_PLAIN,
                        line_format("%.*s", length, line).text);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    (void)app;
    Scroll *scroll = self;
    scroll->first += scroll_rows(scroll, input->action);
}

static const ScreenKind KIND = {
    .least_width = 60,
    .least_height = 12,
    .about = N_("The referee finds where your own solution breaks a rule. It needs a log: a line "
                "after each turn, and one after each game."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .destroy = free,
};

void how_to_log_open(App *app)
{
    app_open(app, (Screen){&KIND, memory_new(1, sizeof(Scroll))});
}
