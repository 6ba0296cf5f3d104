#include "odds/model/uf.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"

const Uf UFS[UF_COUNT] = {
    {"AC", "Acre", N_("in Acre")},
    {"AL", "Alagoas", N_("in Alagoas")},
    {"AP", "Amapá", N_("in Amapá")},
    {"AM", "Amazonas", N_("in Amazonas")},
    {"BA", "Bahia", N_("in Bahia")},
    {"CE", "Ceará", N_("in Ceará")},
    {"DF", "Distrito Federal", N_("in Distrito Federal")},
    {"ES", "Espírito Santo", N_("in Espírito Santo")},
    {"GO", "Goiás", N_("in Goiás")},
    {"MA", "Maranhão", N_("in Maranhão")},
    {"MT", "Mato Grosso", N_("in Mato Grosso")},
    {"MS", "Mato Grosso do Sul", N_("in Mato Grosso do Sul")},
    {"MG", "Minas Gerais", N_("in Minas Gerais")},
    {"PA", "Pará", N_("in Pará")},
    {"PB", "Paraíba", N_("in Paraíba")},
    {"PR", "Paraná", N_("in Paraná")},
    {"PE", "Pernambuco", N_("in Pernambuco")},
    {"PI", "Piauí", N_("in Piauí")},
    {"RJ", "Rio de Janeiro", N_("in Rio de Janeiro")},
    {"RN", "Rio Grande do Norte", N_("in Rio Grande do Norte")},
    {"RS", "Rio Grande do Sul", N_("in Rio Grande do Sul")},
    {"RO", "Rondônia", N_("in Rondônia")},
    {"RR", "Roraima", N_("in Roraima")},
    {"SC", "Santa Catarina", N_("in Santa Catarina")},
    {"SP", "São Paulo", N_("in São Paulo")},
    {"SE", "Sergipe", N_("in Sergipe")},
    {"TO", "Tocantins", N_("in Tocantins")},
};

static Line bare_letters(const char *text)
{
    Line folded = text_fold(text);
    char *kept = folded.text;
    for (const char *next = folded.text; *next; next++)
        if (!strchr(" -_", *next))
            *kept++ = *next;
    *kept = '\0';
    return folded;
}

bool uf_find(const char *text, size_t *index)
{
    const Line typed = bare_letters(text);
    for (size_t i = 0; i < UF_COUNT; i++) {
        if (strcmp(typed.text, bare_letters(UFS[i].code).text) == 0 ||
            strcmp(typed.text, bare_letters(UFS[i].name).text) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

bool uf_complete(const char *text, size_t *index)
{
    if (uf_find(text, index))
        return true;
    const Line typed = bare_letters(text);
    const size_t length = strlen(typed.text);
    for (size_t i = 0; i < UF_COUNT && length > 0; i++) {
        if (strncmp(typed.text, bare_letters(UFS[i].name).text, length) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}
