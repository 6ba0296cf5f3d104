/* How many threads are worth starting. */
#pragma once

#include <stdint.h>

/* The cores that this process may use, within a container's CPU quota. At least 1. */
uint32_t cores_usable(void);
/* The tightest quota of the groups that `membership` lists, as /proc/self/cgroup does, among those
 * mounted at `root`. It is in cores, rounded up; UINT32_MAX if there is none. */
uint32_t cores_in_quota(const char *membership, const char *root);
