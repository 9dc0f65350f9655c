#include "output/format.h"

const char *format_id(Format format)
{
    static const char *const IDS[FORMAT_COUNT] = {"text", "brief", "markdown", "json", "yaml", "case"};
    return IDS[format];
}

bool has_format(Formats formats, Format format)
{
    return format == FORMAT_TEXT || format == FORMAT_JSON || formats & FORMAT_BIT(format);
}

void word_formats(Formats formats, Text *out)
{
    for (Format format = 0; format < FORMAT_COUNT; format++)
        if (has_format(formats, format))
            text_format(out, "%s%s", format ? ", " : "", format_id(format));
}
