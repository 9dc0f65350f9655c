#include <mentat/mentat.h>
#include <stdio.h>

int main(void)
{
    const char text[] = "action: {do: ship, by: emperor, to: carthag, forces: 5}";
    char *verdicts;
    const MentatStatus status = mentat_judge(text, sizeof text - 1, NULL, &verdicts);
    fputs(verdicts ? verdicts : "out of memory\n", stdout);
    mentat_free(verdicts);
    return status;
}
