/* The floor for `check`: libyaml's events for each file named, and nothing done with them. */
#include <stdbool.h>
#include <stdio.h>
#include <yaml.h>

static bool parse(FILE *file)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return false;
    yaml_parser_set_input_file(&parser, file);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event))
        ended = event.type == YAML_STREAM_END_EVENT;
    yaml_parser_delete(&parser);
    return ended;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "r");
        const bool parsed = file && parse(file);
        if (file)
            fclose(file);
        if (!parsed)
            return 1;
    }
    return 0;
}
