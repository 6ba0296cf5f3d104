/* Dice and coins, as a list or from a file. */
#include "support/run.h"
#include "support/test.h"

#define TRACE "banco trace --seed 1 --rounds 3 --rule order=fixed --players random,random "

static const char *const SAME[] = {
    "--dice 3,1,2,2 --coins 1,0,0,1",
    "--dice rolls --coins coins.txt",
    "--dice - --coins s,n,n,s <rolls",
    "--dice wide --coins y,n,n,y",
};

TEST_EACH(a_file_gives_the_same_match_as_a_list, SAME)
{
    write_file("rolls", "# as printed\r\n[3, 1]\r\n2\r\n2\r\n");
    write_file("coins.txt", "[True, False, 'não', 1]");
    run_ok("echo 3 1 2 2 | iconv -t UTF-16 >wide");
    ck_assert_str_eq(run_ok(TRACE "--format jsonl %s", SAME[_i]),
                     run_ok(TRACE "--format jsonl --dice 3,1,2,2 --coins y,n,n,y"));
}

TEST(a_bad_file_is_refused_with_its_line)
{
    write_file("rolls", "3\n1\n0\n");
    assert_refused(run(TRACE "--dice rolls"), 1, "rolls:3: roll 3 is '0'; expected 1 to 6");
    assert_refused(run(TRACE "--coins rolls"), 1, "rolls:1: coin 1 is '3'");
    write_file("sheet", "3,#DIV/0!,6\n");
    assert_refused(run(TRACE "--dice sheet"), 1, "sheet:1: roll 2 is '#DIV/0!'");
    assert_refused(run(TRACE "--dice none.txt"), 1, "none.txt: cannot open the file");
    assert_refused(run(TRACE "--dice -"), 1, "no rolls or coins");
}

TEST(an_empty_cell_is_refused_where_it_would_shift_the_later_draws)
{
    static const char *const gaps[] = {"1,2\n3,,4\n",      "1;2\n3; ;4\n",
                                       "1\t2\n3\t\t4\n",   "1,2,3\n,4\n",
                                       "1 2 3\n\"\"\n4\n", "1,2\n\"3\",\"\",\"4\"\n"};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        write_file("rolls", gaps[i]);
        assert_refused(run(TRACE "--dice rolls"), 1, "rolls:2: roll 4 is ''; expected 1 to 6");
    }
    write_file("coins", "y,,n\n");
    assert_refused(run(TRACE "--coins coins"), 1, "coins:1: coin 2 is ''");
    write_file("rolls", "[[1,\t2],[3]],,\n,,,\n\n\t\t4,\n");
    assert_contains(run_ok("banco trace --rounds 1 --dice rolls"), "4 rolls given");
}
