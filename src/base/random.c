#include "base/random.h"

#include <Random123/philox.h>
#include <fcntl.h>
#include <stdbool.h>
#include <time.h>
#include <unistd.h>

RandomKeys random_keys(uint64_t seed, uint64_t major, uint64_t minor)
{
    const philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    const philox4x32_ctr_t counter = {
        {(uint32_t)major, (uint32_t)(major >> 32), (uint32_t)minor, (uint32_t)(minor >> 32)}};
    const philox4x32_ctr_t block = philox4x32_R(10, counter, key);
    return (RandomKeys){(uint64_t)block.v[1] << 32 | block.v[0],
                        (uint64_t)block.v[3] << 32 | block.v[2]};
}

uint64_t random_fresh_seed(void)
{
    uint64_t entropy;
    const int source = open("/dev/urandom", O_RDONLY);
    const bool drawn = source >= 0 && read(source, &entropy, sizeof entropy) == sizeof entropy;
    if (source >= 0)
        close(source);
    if (!drawn)
        entropy = random_at((uint64_t)time(NULL), (uint64_t)getpid());
    return random_scale(entropy, 1000000000);
}
