#include "output/svg/chips.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "output/board/holdings.h"

enum { CHIP_TYPE = 24, TOKEN_TYPE = 18, PADDING = 14, TIP = 9, BADGE_TYPE = 19 };

/* A faction's forces have the faction as their identity. */
enum {
    IS_SPICE = FACTION_COUNT,
    IS_AMBASSADOR,
    IS_AFTERMATH,
    IS_OCCUPIER,
    IS_DISCOVERY,
    IS_TERROR = IS_DISCOVERY + 1 + LIST_CAPACITY,
    IS_SITE = IS_TERROR + LIST_CAPACITY,
};

Chip faction_chip(Faction faction)
{
    Chip chip = {.faction = faction};
    snprintf(chip.words, sizeof chip.words, "%s", prose(faction_info(faction)->letters));
    return chip;
}

static void add_chip(Chips *chips, Chip chip, const char *first, const char *second)
{
    if (snprintf(chip.words, sizeof chip.words, "%s%s", first, second) >= (int)sizeof chip.words)
        utf8_mend(chip.words);
    if (chips->count < MOST_CHIPS)
        chips->items[chips->count++] = chip;
}

static void add_forces(Chips *chips, Faction faction, Group group)
{
    Text words = {0};
    text_add_char(&words, ' ');
    word_group_briefly(group, &words);
    const ChipShape shape = group_fighters(group) ? CHIP_FIGHTERS : CHIP_ADVISORS;
    if (group_size(group))
        add_chip(chips, (Chip){shape, faction, faction, .amount = group_tokens(group)},
                 prose(faction_info(faction)->letters), text_chars(&words));
    text_free(&words);
}

static void add_discovery(Chips *chips, int index, Id token)
{
    add_chip(chips, (Chip){CHIP_TOKEN, .identity = IS_DISCOVERY + index},
             token == DISCOVERY_UNKNOWN ? "?" : "? ",
             token == DISCOVERY_UNKNOWN ? "" : short_name(VOCABULARY_DISCOVERY, token).chars);
}

static void add_tokens(Chips *chips, const PlaceFacts *facts)
{
    if (facts->ambassador)
        add_chip(chips, (Chip){CHIP_TOKEN, ECAZ, .identity = IS_AMBASSADOR}, "Amb ",
                 prose(faction_info(ambassador_info(facts->ambassador)->faction)->letters));
    for (int i = 0; i < facts->terror.count; i++) {
        const Id face = facts->terror.items[i];
        add_chip(chips,
                 (Chip){CHIP_TOKEN, MORITANI,
                        .identity = IS_TERROR + (face == TERROR_UNKNOWN ? TERROR_COUNT + i % 4 : face)},
                 face == TERROR_UNKNOWN ? "Terror" : short_name(VOCABULARY_TERROR, face).chars, "");
    }
    if (facts->aftermath)
        add_chip(chips, (Chip){CHIP_TOKEN, .identity = IS_AFTERMATH}, "Aftermath", "");
    if (facts->discovery)
        add_discovery(chips, 0, facts->discovery);
    for (int i = 0; i < facts->later_discoveries.count; i++)
        add_discovery(chips, i + 1, facts->later_discoveries.items[i]);
    if (facts->occupier)
        add_chip(chips, (Chip){CHIP_TOKEN, facts->occupier, .identity = IS_OCCUPIER}, "Occupier ",
                 prose(faction_info(facts->occupier)->letters));
}

static void gather(const Position *position, Place place, Chips *chips)
{
    const PlaceFacts *facts = &position->board[place];
    chips->count = 0;
    EACH_FACTION (faction) {
        add_forces(chips, faction, forces_shown(position, faction, place));
    }
    char digits[8];
    snprintf(digits, sizeof digits, "%d", facts->spice);
    if (facts->spice)
        add_chip(chips, (Chip){CHIP_SPICE, .identity = IS_SPICE, .amount = facts->spice}, digits, "");
    add_tokens(chips, facts);
    EACH_TERRITORY (site) {
        if (position->board[whole_of(site)].within == place)
            add_chip(chips, (Chip){CHIP_SITE, .identity = IS_SITE + site},
                     short_name(VOCABULARY_TERRITORY, site).chars, "");
    }
}

static const Chip *same_piece(const Chips *chips, const Chip *chip)
{
    for (size_t i = 0; i < chips->count; i++)
        if (chips->items[i].identity == chip->identity)
            return &chips->items[i];
    return NULL;
}

void chips_in(const Scene *scene, Place place, Chips *chips)
{
    gather(scene->position, place, chips);
    if (!scene->before)
        return;
    Chips before;
    gather(scene->before, place, &before);
    for (Chip *chip = chips->items; chip < chips->items + chips->count; chip++) {
        const Chip *was = same_piece(&before, chip);
        chip->changed = !was || strcmp(was->words, chip->words) != 0;
        chip->difference = chip->amount - (was ? was->amount : 0);
    }
    for (Chip *was = before.items; was < before.items + before.count; was++) {
        was->changed = was->gone = true;
        if (!same_piece(chips, was))
            add_chip(chips, *was, was->words, "");
    }
}

/* Tokens have longer names than forces, and matter less at a glance. */
static int type_size(const Chip *chip)
{
    return chip->shape == CHIP_TOKEN || chip->shape == CHIP_SITE ? TOKEN_TYPE : CHIP_TYPE;
}

static int body_width(const Chip *chip)
{
    return text_width(chip->words, type_size(chip)) + PADDING + (chip->shape == CHIP_SPICE ? TIP : 0) +
           (chip->shape == CHIP_TOKEN ? CHIP_GAP : 0);
}

static int badge_width(const Chip *chip)
{
    if (!chip->difference)
        return 0;
    return text_width(chip->difference > 9 || chip->difference < -9 ? "+00" : "+0", BADGE_TYPE) + PADDING / 2;
}

int chip_width(const Chip *chip)
{
    return body_width(chip) + badge_width(chip);
}

/* Leaves the element open, for its paint. */
static void begin_shape(Text *out, ChipShape shape, Point corner, int width)
{
    const int half = CHIP_HEIGHT / 2, corners = shape == CHIP_TOKEN ? half : shape == CHIP_SITE ? 0 : 6;
    if (shape == CHIP_SPICE)
        text_format(out, "<path d=\"M%d %dl%d -%dh%dl%d %dl-%d %dh-%dZ\"", corner.x, corner.y + half, TIP,
                    half, width - 2 * TIP, TIP, half, TIP, half, width - 2 * TIP);
    else
        text_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", corner.x, corner.y,
                    width, CHIP_HEIGHT, corners);
}

static void draw_badge(Text *out, const Chip *chip, Point corner)
{
    char words[16];
    snprintf(words, sizeof words, "%+d", chip->difference);
    text_format(out,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"5\" fill=\"" CHANGE_INK "\"/>\n",
                corner.x - 6, corner.y + 3, badge_width(chip) + 8, CHIP_HEIGHT - 6);
    draw_text(out, (Point){corner.x + badge_width(chip) / 2 + 1, corner.y + 24}, BADGE_TYPE,
              "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\"", words);
}

void draw_chip(Text *out, const Chip *chip, Point centre)
{
    const int width = body_width(chip);
    const Point corner = {centre.x - chip_width(chip) / 2, centre.y - CHIP_HEIGHT / 2};
    const bool solid = chip->faction && chip->shape != CHIP_ADVISORS && !chip->gone;
    const char *fill = chip->shape == CHIP_SPICE && !chip->gone ? "#ffb259" : "#fff";
    if (chip->difference)
        draw_badge(out, chip, (Point){corner.x + width, corner.y});
    begin_shape(out, chip->shape, corner, width);
    text_format(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"%s/>\n",
                solid ? prose(faction_info(chip->faction)->colour) : fill, chip->changed ? CHANGE_INK : INK,
                chip->changed || chip->shape == CHIP_SITE ? 4 : 2,
                chip->gone ? " stroke-dasharray=\"6 4\"" : "");
    draw_text(out, (Point){corner.x + width / 2, centre.y + type_size(chip) * 3 / 8}, type_size(chip),
              solid && !faction_info(chip->faction)->pale
                  ? "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\""
              : chip->gone ? "text-anchor=\"middle\""
                           : "font-weight=\"bold\" text-anchor=\"middle\"",
              chip->words);
    if (chip->gone)
        text_format(out, "<path d=\"M%d %dh%d\" stroke=\"" CHANGE_INK "\" stroke-width=\"2\"/>\n",
                    corner.x + 4, centre.y, width - 8);
}
