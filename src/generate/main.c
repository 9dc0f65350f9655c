/* Turns the catalogue's YAML into C: generate FOLDER FILE... */
#include <stdio.h>
#include <stdlib.h>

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

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: generate FOLDER FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    const Catalogue catalogue = catalogue_load(argv + 2, (size_t)argc - 2);
    Generated out = {0};
    open_header(&out.ids, "IDS", "<stdbool.h>");
    text_add(&out.ids, "typedef const char *CatalogueText;\n\n");
    open_header(&out.tables, "TABLES", "\"catalogue/ids.h\"");
    open_header(&out.records, "RECORDS", "\"model/field.h\"");
    text_add(&out.source, NOTICE "#include \"catalogue/records.h\"\n#include \"catalogue/tables.h\"\n\n");

    emit_names(&catalogue, &out);
    emit_columns(&catalogue, &out);
    emit_records(&catalogue, &out);

    save(argv[1], "ids.h", &out.ids, "#endif\n");
    save(argv[1], "tables.h", &out.tables, "#endif\n");
    save(argv[1], "records.h", &out.records, "#endif\n");
    save(argv[1], "tables.c", &out.source, "");
    arena_free(&data_arena);
    return EXIT_SUCCESS;
}
