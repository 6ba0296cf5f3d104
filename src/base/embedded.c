#include "base/embedded.h"

#include <string.h>

const Embedded *embedded_find(const Embedded *files, const char *name)
{
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files;
    return NULL;
}

const char *embedded_name(const Embedded *files, size_t index)
{
    for (; files->name && index > 0; index--)
        files++;
    return files->name;
}
