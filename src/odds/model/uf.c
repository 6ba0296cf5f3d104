#include "odds/model/uf.h"

#include <string.h>

#include "base/text.h"

const Uf UFS[UF_COUNT] = {
    {"AC", "Acre"},
    {"AL", "Alagoas"},
    {"AP", "Amapá"},
    {"AM", "Amazonas"},
    {"BA", "Bahia"},
    {"CE", "Ceará"},
    {"DF", "Distrito Federal"},
    {"ES", "Espírito Santo"},
    {"GO", "Goiás"},
    {"MA", "Maranhão"},
    {"MT", "Mato Grosso"},
    {"MS", "Mato Grosso do Sul"},
    {"MG", "Minas Gerais"},
    {"PA", "Pará"},
    {"PB", "Paraíba"},
    {"PR", "Paraná"},
    {"PE", "Pernambuco"},
    {"PI", "Piauí"},
    {"RJ", "Rio de Janeiro"},
    {"RN", "Rio Grande do Norte"},
    {"RS", "Rio Grande do Sul"},
    {"RO", "Rondônia"},
    {"RR", "Roraima"},
    {"SC", "Santa Catarina"},
    {"SP", "São Paulo"},
    {"SE", "Sergipe"},
    {"TO", "Tocantins"},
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
