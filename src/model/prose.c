#include "model/prose.h"

const char *prose(Prose text)
{
    return text.at ? PROSE + text.at : NULL;
}
