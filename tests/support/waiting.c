#include "support/waiting.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/test.h"

static bool has_unread_input(const Pty *pty)
{
    const int slave = open(ptsname(pty->master), O_RDONLY | O_NOCTTY);
    ck_assert_int_ge(slave, 0);
    /* Unlike FIONREAD, poll() also counts bytes that are still on their way. */
    const bool unread = poll(&(struct pollfd){.fd = slave, .events = POLLIN}, 1, 0) != 0;
    close(slave);
    return unread;
}

/* The first line that starts with `label` in one of the main thread's files. */
static Line proc_line(const Pty *pty, const char *name, const char *label)
{
    const Line path = line_format("/proc/%d/%s", pty->pid, name);
    FILE *file = fopen(path.text, "r");
    ck_assert_msg(file, "cannot read %s", path.text);
    Line line = {0};
    while (fgets(line.text, sizeof line.text, file) && strstr(line.text, label) != line.text) {
    }
    fclose(file);
    return line;
}

/* Of the program's waits, only terminal_wait() sleeps in pselect(). The others, such as that for
 * the rest of an escape sequence, come before the screen is drawn. */
static Waiting waiting_in_call(const Pty *pty)
{
    Line call = proc_line(pty, "syscall", "");
    char *rest = call.text;
    enum { NUMBER, TIMEOUT = 5, FIELDS };
    unsigned long long fields[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        fields[i] = strtoull(rest, &rest, 0);
    if (fields[NUMBER] != SYS_pselect6)
        return WAITING_NOT_YET;
    return fields[TIMEOUT] == 0 ? WAITING_FOR_KEY : WAITING_FOR_KEY_OR_TIMER;
}

Waiting waiting_of(const Pty *pty)
{
    if (has_unread_input(pty))
        return WAITING_NOT_YET;
    /* The count of sleeps shows that the state and the call belong to the same one. */
    const Line sleeps = proc_line(pty, "status", "voluntary");
    const bool asleep = strstr(proc_line(pty, "status", "State").text, "sleeping") != NULL;
    const Waiting waiting = waiting_in_call(pty);
    const bool same = strcmp(sleeps.text, proc_line(pty, "status", "voluntary").text) == 0;
    return asleep && same ? waiting : WAITING_NOT_YET;
}

bool waiting_is_running(const Pty *pty)
{
    return strstr(proc_line(pty, "status", "State").text, "running") != NULL;
}
