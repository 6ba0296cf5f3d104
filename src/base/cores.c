#include "base/cores.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

static uint32_t cores_allowed(void)
{
#if defined HAVE_SCHED_GETAFFINITY && defined CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return (uint32_t)CPU_COUNT(&cores);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

/* Empty if the file cannot be read. */
static Line first_line(const char *folder, const char *name)
{
    Line line = {""};
    FILE *file = fopen(line_format("%s/%s", folder, name).text, "r");
    if (file) {
        (void)!fgets(line.text, sizeof line.text, file);
        fclose(file);
    }
    return line;
}

/* Version 2 of cgroups has the quota and its period in one file, and version 1 in two. */
static uint32_t quota_of_group(const char *folder)
{
    Line both = first_line(folder, "cpu.max");
    if (!both.text[0])
        both = line_format("%s %s", first_line(folder, "cpu.cfs_quota_us").text,
                           first_line(folder, "cpu.cfs_period_us").text);
    char *rest;
    const long long quota = strtoll(both.text, &rest, 10);
    const long long period = strtoll(rest, NULL, 10);
    return quota > 0 && period > 0 ? (uint32_t)MIN((quota - 1) / period + 1, UINT32_MAX)
                                   : UINT32_MAX;
}

/* A group is held to the quotas of those above it too. */
static uint32_t quota_along(const char *mount, char *group)
{
    uint32_t least = quota_of_group(mount);
    for (char *slash; (slash = strrchr(group, '/')); *slash = '\0') {
        const uint32_t quota = quota_of_group(line_format("%s%s", mount, group).text);
        least = MIN(least, quota);
    }
    return least;
}

uint32_t cores_in_quota(const char *membership, const char *root)
{
    uint32_t least = UINT32_MAX;
    FILE *file = fopen(membership, "r");
    if (!file)
        return least;
    /* A line is NUMBER:CONTROLLERS:GROUP, with no controllers in version 2. */
    for (Line line; fgets(line.text, sizeof line.text, file);) {
        line.text[strcspn(line.text, "\n")] = '\0';
        char *controllers = strchr(line.text, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (*controllers && !strstr(line_format(",%s,", controllers).text, ",cpu,"))
            continue;
        const uint32_t quota = quota_along(line_format("%s/%s", root, controllers).text, group);
        least = MIN(least, quota);
    }
    fclose(file);
    return least;
}

uint32_t cores_usable(void)
{
    /* Searches ask thousands of times. */
    static _Atomic uint32_t known;
    if (known == 0) {
        const uint32_t allowed = cores_allowed();
        const uint32_t quota = cores_in_quota("/proc/self/cgroup", "/sys/fs/cgroup");
        known = MIN(allowed, quota);
    }
    return known;
}
