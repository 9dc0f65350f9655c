/* The map itself, centred on the origin. */
#ifndef MENTAT_OUTPUT_SVG_MAP_H
#define MENTAT_OUTPUT_SVG_MAP_H

#include "output/svg/chips.h"

/* The territories, the sectors, the storm and the seats. */
void draw_map(Text *out, const Scene *scene);

/*
 * What stands on it, each piece in its place or on a line that leads there. `crowded` has a flag for each
 * place, which is set where its pieces spill so far that they could be taken for a neighbour's.
 */
void draw_pieces(Text *out, const Scene *scene, bool *crowded);

/* The room that a name takes on the map. */
typedef struct NameBox {
    Point centre;
    int half_width, half_height;
    double cosine, sine; /* of its slant */
} NameBox;

NameBox name_box(Territory territory);

#endif
