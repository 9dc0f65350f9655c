/* The pieces in a place, each as a small labelled shape. Letters and shapes tell them apart; colour only
 * helps. */
#ifndef MENTAT_OUTPUT_SVG_CHIPS_H
#define MENTAT_OUTPUT_SVG_CHIPS_H

#include "model/position.h"
#include "output/svg/canvas.h"

enum { CHIP_HEIGHT = 34, CHIP_GAP = 4, MOST_CHIPS = 64 };

typedef enum ChipShape { CHIP_FIGHTERS, CHIP_ADVISORS, CHIP_SPICE, CHIP_TOKEN, CHIP_SITE } ChipShape;

typedef struct Chip {
    ChipShape shape;
    Faction faction; /* whose colour it has, if anyone's */
    int identity;    /* the same for one piece before and after an action */
    int amount;      /* of forces or spice */
    char words[40];
    bool changed, gone;
    int difference;
} Chip;

typedef struct Chips {
    Chip items[MOST_CHIPS];
    size_t count;
} Chips;

/* What is drawn: a position, and NULL or the one before the action. */
typedef struct Scene {
    const Position *position, *before;
} Scene;

/* With those that the action took away. A Homeworld's include its natives. */
void chips_in(const Scene *scene, Place place, Chips *chips);

/* The faction's two letters alone. */
Chip faction_chip(Faction faction);
int chip_width(const Chip *chip);
void draw_chip(Text *out, const Chip *chip, Point centre);

#endif
