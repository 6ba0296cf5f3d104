#include "game/referee/report/how_to.h"

#include <stdio.h>

#include "base/language.h"

static const char CODE[] =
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

const char *referee_how_to(void)
{
    static char text[sizeof CODE + 1024];
    snprintf(text, sizeof text, "%s\n\n%s",
             _("Print @turn once the square is settled, also for the turn that bankrupts, and\n"
               "@end after each game. Here p is the player and s is the property that it acted\n"
               "on. Only player, square and balance are needed."),
             CODE);
    return text;
}
