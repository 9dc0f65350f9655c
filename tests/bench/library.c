/* A program that judges a file through libmentat, and prints the verdicts. Usage: library FILE */
#include <stdio.h>
#include <stdlib.h>

#include "mentat/mentat.h"

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return MENTAT_ERROR;
    char *text = NULL, *verdicts = NULL;
    size_t room = 0;
    const ssize_t length = getdelim(&text, &room, '\0', file);
    fclose(file);
    const MentatStatus status =
        length > 0 ? mentat_judge(text, (size_t)length, NULL, &verdicts) : MENTAT_ERROR;
    const bool printed = verdicts && fputs(verdicts, stdout) != EOF;
    mentat_free(verdicts);
    free(text);
    return printed ? (int)status : MENTAT_ERROR;
}
