#include "life/format/unpack.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/language.h"
#include "base/memory.h"

/* Reads one byte past `limit` at most. zlib passes a file that is not compressed through. */
static char *inflate_up_to(gzFile file, size_t limit, size_t *size)
{
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && room <= limit;) {
        room = MIN(2 * room + 65536, limit + 1);
        bytes = memory_resize(bytes, room, 1);
        *size += gzfread(bytes + *size, 1, room - *size, file);
    }
    return bytes;
}

static bool read_open_file(Source *source, gzFile file, size_t limit_mib, Error *error)
{
    const char *name = source->name;
    size_t size;
    char *bytes = inflate_up_to(file, limit_mib << 20, &size);
    const int cause = errno;
    int trouble;
    gzerror(file, &trouble);
    bool read = false;
    if (trouble == Z_ERRNO)
        error_set_at(error, name, 0, _("cannot read the file: %s"), strerror(cause));
    else if (size > limit_mib << 20)
        error_set_at(error, name, 0,
                     gzdirect(file) ? _("the file is larger than the limit of %zu MiB")
                                    : _("the file unpacks to more than the limit of %zu MiB"),
                     limit_mib);
    else if (trouble != Z_OK)
        error_set_at(error, name, 0, _("the gzip file is damaged or was cut short"));
    else
        read = source_decode(source, name, bytes, size, error);
    free(bytes);
    return read;
}

bool unpack_read(Source *source, const char *path, size_t limit_mib, Error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    *source = (Source){.name = piped ? _("standard input") : path};
    const int descriptor = piped ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (descriptor < 0)
        return FAIL_AT(error, source->name, 0, _("cannot open the file: %s"), strerror(errno));
    gzFile file = memory_check(gzdopen(descriptor, "rb"));
    const bool read = read_open_file(source, file, limit_mib, error);
    gzclose(file);
    return read;
}
