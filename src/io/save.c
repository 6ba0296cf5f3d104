#include "io/save.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "io/folder.h"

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

/* Only root can give a file away, and some file systems have no owners or permissions. Neither is
 * a reason to fail. */
static void copy_attributes(int descriptor, const struct stat *replaced)
{
    if (replaced && fchown(descriptor, replaced->st_uid, replaced->st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, replaced->st_gid);
    (void)fchmod(descriptor, replaced ? replaced->st_mode & 0777 : mode_of_new_file());
}

/* Closes the descriptor. Returns what went wrong, or NULL. */
static const char *write_draft(int descriptor, const SaveWriter *writer)
{
    FILE *file = fdopen(descriptor, "w");
    if (!file) {
        close(descriptor);
        return strerror(errno);
    }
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

/* The length of the part that names the folder, with its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Until its folder is synced, a rename may not survive a loss of power. */
static void sync_folder_of(const char *path)
{
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* The draft lies beside its target, because only there is a rename all or nothing. */
static SaveOutcome save_through_draft(const char *path, const struct stat *replaced,
                                      const SaveWriter *writer, bool replace, Error *error)
{
    char draft[PATH_MAX + 16];
    snprintf(draft, sizeof draft, "%.*s.banco-XXXXXX", folder_length(path), path);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return refuse(error, strerror(errno));
    copy_attributes(descriptor, replaced);
    /* A limit on the size of files must fail the write, and not end the program. */
    struct sigaction usual;
    sigaction(SIGXFSZ, &(const struct sigaction){.sa_handler = SIG_IGN}, &usual);
    const char *cause = write_draft(descriptor, writer);
    sigaction(SIGXFSZ, &usual, NULL);
    if (!cause && publish(draft, path, replace)) {
        sync_folder_of(path);
        return SAVE_DONE;
    }
    const bool appeared = !cause && errno == EEXIST;
    cause = cause ? cause : strerror(errno);
    unlink(draft);
    return appeared ? SAVE_EXISTS : refuse(error, cause);
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0)
            return true;
        const int kept = target[0] == '/' ? 0 : folder_length(path);
        if (kept + length >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(path + kept, target, (size_t)length);
        path[kept + length] = '\0';
    }
    errno = ELOOP;
    return false;
}

SaveOutcome save_file(const char *path, const SaveWriter *writer, bool replace, Error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return refuse(error, _("that name is a folder or a device"));
    if (exists && !replace)
        return SAVE_EXISTS;
    char target[PATH_MAX];
    if (snprintf(target, sizeof target, "%s", path) >= PATH_MAX)
        return refuse(error, strerror(ENAMETOOLONG));
    if ((exists && access(path, W_OK) != 0) || !follow_links(target))
        return refuse(error, strerror(errno));
    return save_through_draft(target, exists ? &status : NULL, writer, replace, error);
}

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
