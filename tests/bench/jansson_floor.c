/*
 * The floor for a stream: jansson loads each case, then builds and dumps its verdict. Prints the processor
 * seconds that this took. Usage: jansson_floor CASES VERDICTS, where the cases repeat and the verdicts do
 * not.
 */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "cpu_time.h"

/* Cheaper than json_deep_copy(), which also looks for cycles. */
static json_t *build(json_t *model)
{
    if (json_is_object(model)) {
        json_t *object = json_object();
        for (void *at = json_object_iter(model); at; at = json_object_iter_next(model, at))
            json_object_set_new_nocheck(object, json_object_iter_key(at), build(json_object_iter_value(at)));
        return object;
    }
    if (!json_is_array(model))
        return json_copy(model);
    json_t *array = json_array();
    for (size_t i = 0; i < json_array_size(model); i++)
        json_array_append_new(array, build(json_array_get(model, i)));
    return array;
}

static int answer_each(FILE *cases, const json_t *verdicts)
{
    char *line = NULL;
    size_t room = 0, count = 0;
    int status = 0;
    for (ssize_t length; (length = getline(&line, &room, cases)) > 0; count++) {
        json_t *proposal = json_loadb(line, (size_t)length, 0, NULL);
        json_t *verdict = build(json_array_get(verdicts, count % json_array_size(verdicts)));
        char *text = json_dumps(verdict, JSON_COMPACT);
        status |= !proposal || !text;
        free(text);
        json_decref(verdict);
        json_decref(proposal);
    }
    free(line);
    return status;
}

int main(int argc, char **argv)
{
    json_t *verdicts = argc == 3 ? json_load_file(argv[2], 0, NULL) : NULL;
    FILE *cases = json_array_size(verdicts) ? fopen(argv[1], "r") : NULL;
    if (!cases)
        return 1;
    const double start = cpu_seconds();
    const int status = answer_each(cases, verdicts);
    printf("%f\n", cpu_seconds() - start);
    fclose(cases);
    json_decref(verdicts);
    return status;
}
