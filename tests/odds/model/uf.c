/* Finding a federative unit. */
#include <math.h>

#include "base/text.h"
#include "odds/model/odds.h"
#include "support/test.h"

TEST(every_uf_is_found_by_its_code_and_by_its_name)
{
    Line codes = {""};
    for (size_t uf = 0, found; uf < UF_COUNT; uf++) {
        ck_assert(uf_find(UFS[uf].code, &found) && found == uf);
        ck_assert(uf_find(UFS[uf].name, &found) && found == uf);
        line_join(&codes, " ", UFS[uf].code);
    }
    ck_assert_str_eq(codes.text,
                     "AC AL AP AM BA CE DF ES GO MA MT MS MG PA PB PR PE PI RJ RN RS RO "
                     "RR SC SP SE TO");
}

static const struct {
    const char *typed, *code;
    bool whole;
} SPELLINGS[] = {
    {"sp", "SP", true},          {"SÃO PAULO", "SP", true},
    {" sao-paulo ", "SP", true}, {"Sa\u0303o Paulo", "SP", true},
    {"para", "PA", true},        {"PARANA", "PR", true},
    {"mato grosso", "MT", true}, {"mato grosso d", "MS", false},
    {"espi", "ES", false},
};

TEST_EACH(a_uf_is_found_in_any_spelling_and_completed_from_its_start, SPELLINGS)
{
    size_t uf;
    ck_assert(uf_find(SPELLINGS[_i].typed, &uf) == SPELLINGS[_i].whole);
    ck_assert(uf_complete(SPELLINGS[_i].typed, &uf));
    ck_assert_str_eq(UFS[uf].code, SPELLINGS[_i].code);
}
