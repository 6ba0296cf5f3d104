#include "base/error.h"

void error_set(Error *error, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = (Error){status, line_vformat(format, arguments)};
    va_end(arguments);
}

void error_set_at(Error *error, const char *file, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Line cause = line_vformat(format, arguments);
    va_end(arguments);
    /* A very long path must not push the cause out of the message. */
    const Line place = text_fit(file, 300);
    if (line > 0)
        error_set(error, STATUS_FAILED, "%s:%zu: %s", place.text, line, cause.text);
    else
        error_set(error, STATUS_FAILED, "%s: %s", place.text, cause.text);
}
