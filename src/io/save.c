#include "io/save.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"

static SaveOutcome refuse(Error *error, const char *cause)
{
    error_set(error, STATUS_FAILED, _("Not saved: %s"), cause);
    return SAVE_FAILED;
}

static mode_t mode_of_new_file(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Closes the descriptor. Returns what went wrong, or NULL. */
static const char *write_draft(int descriptor, mode_t mode, const SaveWriter *writer)
{
    FILE *file = fdopen(descriptor, "w");
    if (!file) {
        close(descriptor);
        return strerror(errno);
    }
    /* Some file systems have no permissions, which is no reason to fail. */
    (void)fchmod(descriptor, mode);
    writer->write(file, writer->context);
    const char *cause = NULL;
    if (ferror(file) || fflush(file) != 0 || fsync(descriptor) != 0)
        cause = strerror(errno);
    else if (writer->limit_mib > 0 && ftell(file) > (long)writer->limit_mib << 20)
        cause = _("the file would be too large to open again");
    if (fclose(file) != 0 && !cause)
        cause = strerror(errno);
    return cause;
}

/* Gives the draft its real name. Unlike rename(), link() fails if that name is taken. */
static bool publish(const char *draft, const char *path, bool replace)
{
    if (replace)
        return rename(draft, path) == 0;
    if (link(draft, path) == 0) {
        unlink(draft);
        return true;
    }
    /* Some file systems have no links. There, the check in save_file() has to be enough. */
    return errno != EEXIST && rename(draft, path) == 0;
}

/* The draft lies beside its target, because only there is a rename all or nothing. */
static SaveOutcome save_through_draft(const char *path, mode_t mode, const SaveWriter *writer,
                                      bool replace, Error *error)
{
    const char *slash = strrchr(path, '/');
    char draft[PATH_MAX + 16];
    snprintf(draft, sizeof draft, "%.*s.banco-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return refuse(error, strerror(errno));
    /* A limit on the size of files must fail the write, and not end the program. */
    void (*const usual)(int) = signal(SIGXFSZ, SIG_IGN);
    const char *cause = write_draft(descriptor, mode, writer);
    signal(SIGXFSZ, usual);
    if (!cause && publish(draft, path, replace))
        return SAVE_DONE;
    const bool appeared = !cause && errno == EEXIST;
    cause = cause ? cause : strerror(errno);
    unlink(draft);
    return appeared ? SAVE_EXISTS : refuse(error, cause);
}

SaveOutcome save_file(const char *path, const SaveWriter *writer, bool replace, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return save_through_draft(path, mode_of_new_file(), writer, replace, error);
    if (!S_ISREG(status.st_mode))
        return refuse(error, _("that name is a folder or a device"));
    if (!replace)
        return SAVE_EXISTS;
    char target[PATH_MAX];
    if (access(path, W_OK) != 0 || !realpath(path, target))
        return refuse(error, strerror(errno));
    return save_through_draft(target, status.st_mode & 0777, writer, true, error);
}
