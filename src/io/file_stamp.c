#include "io/file_stamp.h"

#include "io/folder.h"

FileStamp file_stamp(const char *name)
{
    FileStamp stamp = {.name = line_format("%s", name)};
    return stat(folder_expand_home(name).text, &stamp.status) == 0 ? stamp : (FileStamp){0};
}

bool file_stamp_holds(const FileStamp *stamp)
{
    const FileStamp now = file_stamp(stamp->name.text);
    return now.name.text[0] && now.status.st_ino == stamp->status.st_ino &&
           now.status.st_size == stamp->status.st_size &&
           now.status.st_mtime == stamp->status.st_mtime;
}
