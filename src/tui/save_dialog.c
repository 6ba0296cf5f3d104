#include "tui/save_dialog.h"

#include "base/language.h"
#include "io/folder.h"

enum { NAME_WIDTH = 30 };

Prompt save_dialog_open(SaveDialog *dialog, const SaveRequest *request, Action named)
{
    *dialog = (SaveDialog){.request = *request};
    return prompt_for_file(_("Save as:"), request->suggested_name, named);
}

static SaveOutcome save(const SaveDialog *dialog, bool replace, Line *message)
{
    const SaveRequest *request = &dialog->request;
    const Line name = text_fit(dialog->name.text, NAME_WIDTH);
    Error error;
    const SaveOutcome outcome =
        save_file(folder_expand_home(dialog->name.text).text, &request->writer, replace, &error);
    switch (outcome) {
    case SAVE_DONE:
        *message = request->on_saved ? request->on_saved(request->self, name.text)
                                     : line_format(_("Saved as %s."), name.text);
        break;
    case SAVE_EXISTS: *message = line_format(_("%s exists. Replace it?"), name.text); break;
    case SAVE_FAILED: *message = error.message; break;
    }
    return outcome;
}

SaveOutcome save_dialog_save_as(SaveDialog *dialog, const char *name, Line *message)
{
    if (!*name) {
        *message = line_format("%s", _("Not saved: the name is empty."));
        return SAVE_FAILED;
    }
    dialog->name = line_format("%s", name);
    if (dialog->request.typed_name)
        *dialog->request.typed_name = dialog->name;
    return save(dialog, false, message);
}

SaveOutcome save_dialog_replace(const SaveDialog *dialog, Line *message)
{
    return save(dialog, true, message);
}
