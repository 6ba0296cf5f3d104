#include "cli/menu_choices.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "io/folder.h"

static void add(Choices *choices, const char *word, const char *text, bool after_gap)
{
    choices->items = memory_grow(choices->items, (size_t)choices->count, sizeof(MenuChoice));
    choices->items[choices->count++] =
        (MenuChoice){memory_copy_text(word), memory_copy_text(text), after_gap};
}

static bool is_known(const char *name)
{
    return command_find(name) || strcmp(name, "open") == 0;
}

static bool is_in_menu(const char *name)
{
    for (size_t i = 0; i < MENU_LENGTH; i++)
        if (MENU[i].name && strcmp(MENU[i].name, name) == 0)
            return true;
    return false;
}

/* A name outranks a description, so that "board" and "rules" mean the commands of those names. */
static void list_commands(Choices *choices, const char *line)
{
    const Line typed = text_fold(line);
    for (size_t i = 0; i < MENU_LENGTH; i++) {
        const MenuEntry *entry = &MENU[i];
        if (entry->name && is_known(entry->name) &&
            (text_starts_with(entry->name, typed.text) ||
             strstr(text_fold(_(entry->text)).text, typed.text)))
            add(choices, entry->name, _(entry->text), !*line && i > 0 && !MENU[i - 1].name);
    }
    for (const Command *const *command = COMMANDS; *command && *line; command++)
        if (!is_in_menu((*command)->name) && text_starts_with((*command)->name, typed.text))
            add(choices, (*command)->name, _((*command)->summary), false);
    for (int i = choices->count; i-- > 0;)
        if (text_starts_with(choices->items[i].word, typed.text))
            choices->best = i;
}

static void list_files(Choices *choices, const char *typed)
{
    Folder folder = folder_starting(typed);
    for (size_t i = 0; i < folder.count; i++)
        add(choices, line_format("%s%s", folder_part(typed).text, folder.names[i]).text, "", false);
    folder_free(&folder);
}

static void list_values(Choices *choices, const Option *option, const char *typed)
{
    /* In a list, it is the last item that is being typed. */
    const char *comma = strrchr(typed, ',');
    const int done = comma ? (int)(comma - typed) + 1 : 0;
    for (size_t i = 0; option_word(option, i); i++)
        if (text_starts_with(option_word(option, i), typed + done))
            add(choices, line_format("%.*s%s", done, typed, option_word(option, i)).text, "",
                false);
}

static void list_words(Choices *choices, const Command *command, const char *before,
                       const char *typed)
{
    size_t offset;
    const Option *pending =
        text_starts_with(before, "--") ? command_find_option(command, before + 2, &offset) : NULL;
    if (pending && pending->value) {
        choices->note =
            line_format("%s %s: %s", before, _(pending->value), option_help(pending).text);
        list_values(choices, pending, typed);
        if (strstr(pending->value, "FILE") || strstr(pending->value, "FOLDER"))
            list_files(choices, typed);
        return;
    }
    choices->note = line_format("%s: %s", command->name, _(command->summary));
    FOR_EACH_GROUP (group, command) {
        for (const Option *option = group->options; option->name; option++) {
            const Line word = line_format("--%s", option->name);
            if (text_starts_with(word.text, typed))
                add(choices, word.text, option_help(option).text, false);
        }
    }
    if (command->operand && *typed != '-') {
        list_values(choices, command->operand, typed);
        list_files(choices, typed);
    }
}

Choices choices_for(const char *line)
{
    /* The first word, the last, and the one before it, less their backslashes. */
    Line first = {""};
    Line before = {""};
    Line last = {""};
    size_t start = 0;
    for (const char *at = line; *at; at++) {
        if (*at != ' ') {
            at += *at == '\\' && at[1];
            line_append(&last, "%c", *at);
            continue;
        }
        if (!first.text[0] || strcmp(first.text, PACKAGE) == 0)
            first = last;
        before = last.text[0] ? last : before;
        last.text[0] = '\0';
        start = (size_t)(at - line) + 1;
    }
    Choices choices = {.of_word = is_known(first.text)};
    choices.word_start = choices.of_word ? start : 0;
    if (!choices.of_word)
        list_commands(&choices, line + strspn(line, " "));
    else if (command_find(first.text))
        list_words(&choices, command_find(first.text), before.text, last.text);
    else
        list_files(&choices, last.text);
    return choices;
}

Line choices_insert(const Choices *choices, const char *line, const char *word, bool whole)
{
    Line result = line_format("%.*s", (int)choices->word_start, line);
    for (const char *at = word; *at; at++)
        line_append(&result, "%s%c", strchr(" \t\\'\"`$|&;<>(){}*?[#", *at) ? "\\" : "", *at);
    /* More follows a folder, and a name that waits for its value. */
    if (whole && !strchr("/=:", word[strlen(word) - 1]))
        line_append(&result, " ");
    return result;
}

void choices_free(Choices *choices)
{
    for (int i = 0; i < choices->count; i++) {
        free(choices->items[i].word);
        free(choices->items[i].text);
    }
    free(choices->items);
    *choices = (Choices){0};
}
