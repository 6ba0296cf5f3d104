/* A container's CPU quota. */
#include "base/cores.h"
#include "support/run.h"
#include "support/test.h"

static const struct {
    const char *membership, *files;
    uint32_t cores;
} QUOTAS[] = {
    {"0::/\n", "echo 150000 100000 >cpu.max", 2},
    {"0::/\n", "echo 20000 100000 >cpu.max", 1},
    {"0::/\n", "echo max 100000 >cpu.max", UINT32_MAX},
    {"0::/a/b\n", "mkdir -p a/b; echo 300000 100000 >a/cpu.max; echo 800 100 >a/b/cpu.max", 3},
    {"5:cpuset:/x\n4:cpu,cpuacct:/docker/1\n",
     "mkdir cpu,cpuacct; cd cpu,*; echo 400000 >cpu.cfs_quota_us; echo 100000 >cpu.cfs_period_us",
     4},
    {"4:cpu:/\n", "mkdir cpu; echo -1 >cpu/cpu.cfs_quota_us; echo 1000 >cpu/cpu.cfs_period_us",
     UINT32_MAX},
    {"nonsense\n", "echo 1 1 >cpu.max", UINT32_MAX},
};

TEST_EACH(the_tightest_quota_counts_rounded_up, QUOTAS)
{
    write_file("membership", QUOTAS[_i].membership);
    run_ok("%s", QUOTAS[_i].files);
    ck_assert_uint_eq(cores_in_quota("membership", "."), QUOTAS[_i].cores);
}
