#include "base/diagnostic.h"

#include <stdio.h>

#include "base/utf8.h"

void diagnose_list(Diagnostic *diagnostic, const char *format, va_list arguments)
{
    *diagnostic = (Diagnostic){0};
    vsnprintf(diagnostic->cause, sizeof diagnostic->cause, format, arguments);
    utf8_mend(diagnostic->cause);
}

void diagnose(Diagnostic *diagnostic, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(diagnostic, format, arguments);
    va_end(arguments);
}

void diagnostic_help(Diagnostic *diagnostic, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(diagnostic->help, sizeof diagnostic->help, format, arguments);
    va_end(arguments);
    utf8_mend(diagnostic->help);
}

void diagnostic_file(Diagnostic *diagnostic, const char *file)
{
    snprintf(diagnostic->file, sizeof diagnostic->file, "%s", file);
    utf8_mend(diagnostic->file);
}
