/* Turns the catalogue's YAML into C; or, with --examples, the cases that the program carries. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generate/c_source.h"
#include "generate/emit.h"

#define NOTICE "/* Generated from rulings/ and src/model/fields/. Edit those. */\n"

static void open_header(Text *out, const char *name, const char *included)
{
    text_format(out, NOTICE "#ifndef MENTAT_CATALOGUE_%s_H\n#define MENTAT_CATALOGUE_%s_H\n\n#include %s\n\n",
                name, name, included);
}

static void save(const char *folder, const char *name, Text *content, const char *ending)
{
    text_add(content, ending);
    c_save(folder, name, content);
    text_free(content);
}

static void generate_catalogue(const char *folder, char **paths, size_t count)
{
    const Catalogue catalogue = catalogue_load(paths, count);
    Generated out = {0};
    open_header(&out.ids, "IDS", "<stdbool.h>");
    text_add(&out.ids, "typedef const char *CatalogueText;\n\n");
    open_header(&out.tables, "TABLES", "\"catalogue/ids.h\"\n#include \"model/prose.h\"");
    open_header(&out.records, "RECORDS", "\"model/field.h\"");
    text_add(&out.source, NOTICE "#include \"catalogue/records.h\"\n#include \"catalogue/tables.h\"\n\n");
    c_pooled(&out.prose, "\177"); /* holds offset 0, which stands for no text */

    emit_names(&catalogue, &out);
    emit_columns(&catalogue, &out);
    emit_records(&catalogue, &out);
    check_citations(&catalogue);
    emit_search(&catalogue, &out);
    emit_grammar(&catalogue, &out);
    c_pool(&out.source, "PROSE", &out.prose);
    text_free(&out.prose);

    save(folder, "ids.h", &out.ids, "#endif\n");
    save(folder, "tables.h", &out.tables, "#endif\n");
    save(folder, "records.h", &out.records, "#endif\n");
    save(folder, "tables.c", &out.source, "");
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: generate [--examples] FOLDER FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "--examples") == 0) {
        Text examples = {0};
        emit_examples(argv + 3, (size_t)argc - 3, &examples);
        save(argv[2], "examples.inc", &examples, "");
    } else {
        generate_catalogue(argv[1], argv + 2, (size_t)argc - 2);
    }
    arena_free(&data_arena);
    return EXIT_SUCCESS;
}
