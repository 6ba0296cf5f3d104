#include "tui/prompt.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "tui/cursor.h"

static Prompt prompt_of(PromptKind kind, const char *question, const char *suggested, Action action)
{
    return (Prompt){true, kind, line_format("%s", question), field_holding(suggested),
                    .action = action};
}

Prompt prompt_for_text(const char *question, const char *suggested, Action action)
{
    return prompt_of(PROMPT_TEXT, question, suggested, action);
}

Prompt prompt_for_file(const char *question, const char *suggested, Action action)
{
    return prompt_of(PROMPT_FILE, question, suggested, action);
}

Prompt prompt_for_number(const char *question, const char *begun, Action action)
{
    Prompt prompt = prompt_of(PROMPT_NUMBER, question, begun, action);
    prompt.field.pristine = false;
    return prompt;
}

Prompt prompt_for_yes(const char *question, Action action)
{
    return prompt_of(PROMPT_YES_OR_NO, question, "", action);
}

Prompt prompt_for_yes_or_no(const char *question, Action if_yes, Action if_no)
{
    Prompt prompt = prompt_for_yes(question, if_yes);
    prompt.kind = PROMPT_YES_NO_OR_CANCEL;
    prompt.if_no = if_no;
    return prompt;
}

Line prompt_answer(const Prompt *prompt)
{
    const char *typed = prompt->field.line.text;
    Line trimmed;
    parse_item(&typed, '\n', &trimmed);
    return trimmed;
}

bool prompt_answered(Prompt *prompt, const Input *input)
{
    const Key key = input->key;
    if (key == K_NONE || (key == K_PASTE && prompt->kind >= PROMPT_YES_OR_NO))
        return false;
    if (prompt->kind == PROMPT_YES_NO_OR_CANCEL && (key == 'n' || key == 'N')) {
        prompt->open = false;
        prompt->action = prompt->if_no;
        return true;
    }
    if (prompt->kind >= PROMPT_YES_OR_NO) {
        prompt->open = false;
        /* TRANSLATORS: the keys that mean yes. */
        return key < 0x80 && strchr(_("yY"), (int)key);
    }
    prompt->choices.text[0] = '\0';
    if (key == K_PASTE)
        field_paste(&prompt->field, input->text);
    else if (key == K_TAB && prompt->kind == PROMPT_FILE)
        prompt->choices = field_complete_path(&prompt->field);
    else if (!field_edit(&prompt->field, key))
        prompt->open = key != K_ENTER && key != K_ESCAPE;
    return key == K_ENTER && (prompt->kind != PROMPT_NUMBER || prompt_answer(prompt).text[0]);
}

void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect row)
{
    if (prompt->kind >= PROMPT_YES_OR_NO) {
        const char *keys =
            prompt->kind == PROMPT_YES_OR_NO ? _("y yes  n no") : _("y yes  n no  esc cancel");
        Rect question = rect_take_left(
            &row, MIN(text_width(prompt->question.text), row.width - text_width(keys) - 2));
        canvas_put(canvas, &question, STYLE_WARNING, prompt->question.text);
        rect_take_left(&row, 2);
        canvas_put(canvas, &row, STYLE_STRONG, keys);
        canvas_claim_cursor(canvas, row.x + 1, row.y, CLAIM_CARET);
        return;
    }
    canvas_put(canvas, &row, STYLE_ACCENT, text_fit(prompt->question.text, row.width - 12).text);
    rect_take_left(&row, 1);
    field_draw(&prompt->field, canvas, &row);
    const char *keys = prompt->kind == PROMPT_FILE ? _("tab complete  enter accept  esc cancel")
                                                   : _("enter accept  esc cancel");
    if (prompt->choices.text[0])
        canvas_text(canvas, rect_inset(row, 2, 0), STYLE_MUTED, prompt->choices.text);
    else if (text_width(keys) + 2 <= row.width)
        canvas_text_right(canvas, row, STYLE_MUTED, keys);
}
