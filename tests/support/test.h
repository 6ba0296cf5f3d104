/* Declaring Check tests. Each file is one suite, named after it: CK_RUN_SUITE=game/model/rules runs
 * tests/game/model/rules.c alone. */
#pragma once

#include <check.h>
#include <stdbool.h>
#include <string.h>

#include "base/text.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

void test_register(const TTest *test, int cases);

/* Runs `cases` times, with `_i` from 0. */
#define TEST_LOOP(name, cases)                                                                     \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(&test, (int)(cases));                                                        \
    }                                                                                              \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_LOOP(name, 1)
/* Runs once for each element of an array. */
#define TEST_EACH(name, array) TEST_LOOP(name, COUNT_OF(array))

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.3000s", part, text)
#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "unwanted \"%s\" in:\n%.3000s", part, text)
