#include "io/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/prose.h"

enum { GAP = 2 };

void table_add(Table *table, const char *text)
{
    table->cells = memory_resize(table->cells, table->count + 1, sizeof *table->cells);
    char *cell = table->cells[table->count++] = memory_copy_text(text);
    while ((cell = strchr(cell, '\n')))
        *cell = ' ';
}

void table_finish(Table *table, FILE *out)
{
    const size_t columns = strlen(table->alignment);
    int *widths = memory_new(columns, sizeof *widths);
    for (size_t i = 0; i < table->count; i++)
        widths[i % columns] = MAX(widths[i % columns], text_width(table->cells[i]));

    int owed = 0; /* spaces wait for text to follow them, so no row ends in blanks */
    for (size_t i = 0; i < table->count; i++) {
        const int slack = widths[i % columns] - text_width(table->cells[i]);
        const int before = table->alignment[i % columns] == 'r' ? slack : 0;
        owed += before;
        if (table->cells[i][0]) {
            prose_print(out, "%*s%s", owed, "", table->cells[i]);
            owed = 0;
        }
        owed += slack - before + GAP;
        if ((i + 1) % columns == 0) {
            putc('\n', out);
            owed = 0;
        }
        free(table->cells[i]);
    }
    free(widths);
    free(table->cells);
    *table = (Table){.alignment = table->alignment};
}
