#include "io/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "base/memory.h"

Line folder_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return line_format("%.*s", slash ? (int)(slash - path) + 1 : 0, path);
}

Line folder_expand_home(const char *path)
{
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(path, "~/", 2) == 0;
    return line_format("%s%s", at_home ? home : "", path + at_home);
}

Line folder_of_state(void)
{
    const char *state = getenv("XDG_STATE_HOME");
    if (state && *state == '/')
        return line_format("%s/banco/", state);
    return getenv("HOME") ? folder_expand_home("~/.local/state/banco/") : (Line){""};
}

static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    const int folders_first = (strchr(b, '/') != NULL) - (strchr(a, '/') != NULL);
    return folders_first ? folders_first : strcoll(a, b);
}

Folder folder_starting(const char *path)
{
    const Line typed = folder_part(path);
    const char *start = path + strlen(typed.text);
    const Line place = folder_expand_home(typed.text[0] ? typed.text : "./");
    DIR *listing = opendir(place.text);
    if (!listing)
        return (Folder){.problem = errno};
    Folder folder = {0};
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (strncmp(name, start, strlen(start)) != 0 || (*name == '.' && *start != '.') ||
            strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        struct stat status;
        const bool inner =
            fstatat(dirfd(listing), name, &status, 0) == 0 && S_ISDIR(status.st_mode);
        APPEND(folder.names, folder.count,
               memory_copy_text(line_format("%s%s", name, inner ? "/" : "").text));
    }
    closedir(listing);
    if (folder.count > 0)
        qsort((void *)folder.names, folder.count, sizeof *folder.names, compare_names);
    return folder;
}

void folder_free(Folder *folder)
{
    for (size_t i = 0; i < folder->count; i++)
        free(folder->names[i]);
    free((void *)folder->names);
    *folder = (Folder){0};
}

void folder_share_start(Line *shared, const char *name, bool first)
{
    if (first)
        *shared = line_format("%s", name);
    size_t length = 0;
    while (shared->text[length] && shared->text[length] == name[length])
        length++;
    /* Two accented letters may begin with the same byte. */
    while (length > 0 && (shared->text[length] & 0xC0) == 0x80)
        length--;
    shared->text[length] = '\0';
}

bool folder_check_is_file(const char *path, Error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return FAIL_AT(error, path, 0, _("that name is a folder or a device"));
    return true;
}
