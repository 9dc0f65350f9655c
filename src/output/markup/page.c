#include "output/markup/page.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "output/markup/escape.h"

enum { INDENT = 2, WIDEST_HANG = 26, GUTTER = 2, NARROWEST_COLUMN = 8 };

static size_t width_of(const char *words)
{
    return utf8_count(words, strlen(words));
}

static void end_line(Page *page)
{
    Text *out = page->out;
    while (out->length && out->bytes[out->length - 1] == ' ')
        text_cut(out, out->length - 1);
    text_add_char(out, '\n');
    page->started = true;
}

static bool is_before_page_number(const char *words, size_t at)
{
    return at > 1 && strncmp(words + at - 2, "p. ", 3) == 0 && words[at + 1] >= '0' && words[at + 1] <= '9';
}

/* The bytes that fit in `width`: up to a space; failing that a hyphen or a dot; failing that, anywhere. */
static size_t line_length(const char *words, size_t width)
{
    if (strnlen(words, width + 1) <= width)
        return strlen(words);
    size_t at = 0, space = 0, joint = 0;
    for (size_t used = 0; words[at] && used < width; used++) {
        const bool joins = !space && strchr("-./=", words[at]);
        at += utf8_skip(words + at, SIZE_MAX, 1);
        space = words[at] == ' ' && !is_before_page_number(words, at) ? at : space;
        joint = joins ? at : joint;
    }
    if (!words[at])
        return at;
    if (space)
        return space;
    return joint ? joint : at;
}

/* Appends one line's worth, and returns the rest. */
static const char *take_line(Text *out, const char *words, size_t width)
{
    const size_t length = line_length(words, width);
    text_add_bytes(out, words, length);
    return words + length + strspn(words + length, " ");
}

/* Goes on from `column`. Leaves the last line open, and returns the column where it ends. */
static size_t wrap_words(Page *page, size_t column, size_t hang, Ink ink)
{
    for (const char *rest = text_chars(&page->words);; column = hang) {
        set_ink(page->out, page->colour && ink, ink);
        const size_t start = page->out->length;
        rest = take_line(page->out, rest, PAGE_WIDTH - column);
        column += width_of(text_chars(page->out) + start);
        set_ink(page->out, page->colour && ink, INK_PLAIN);
        if (!*rest)
            return column;
        end_line(page);
        text_add_spaces(page->out, hang);
    }
}

/* Returns the column where the words begin. */
static size_t put_label(Page *page, const Item *item)
{
    const size_t indent = (size_t)item->depth * INDENT + (size_t)item->under;
    const char *label = item->label ? item->label : item->bullet ? "-" : "";
    const size_t used = width_of(label);
    size_t room = used ? used + 1 : 0;
    room = room > (size_t)item->label_width ? room : (size_t)item->label_width;
    text_add_spaces(page->out, indent);
    add_inked(page->out, page->colour, item->ink, label);
    if (room > WIDEST_HANG && !item->run_in)
        room = item->label_width > WIDEST_HANG ? WIDEST_HANG : INDENT;
    if (used && used >= room && page->words.length) {
        end_line(page);
        text_add_spaces(page->out, indent + room);
    } else if (room > used) {
        text_add_spaces(page->out, room - used);
    }
    return indent + room;
}

static void put_terminal_item(Page *page, const Item *item)
{
    escape_from(&page->words, 0, FOR_TERMINAL);
    const size_t first = put_label(page, item);
    const size_t hang = item->run_in ? (size_t)(item->depth + 1) * INDENT + (size_t)item->under : first;
    const size_t column = wrap_words(page, first, hang, item->faint ? INK_FAINT : INK_PLAIN);
    if (page->typed.length && page->words.length &&
        column + GUTTER + width_of(page->typed.bytes) > PAGE_WIDTH) {
        end_line(page);
        text_add_spaces(page->out, hang + INDENT);
    } else if (page->typed.length && page->words.length) {
        text_add_spaces(page->out, GUTTER);
    }
    add_escaped(page->out, text_chars(&page->typed), FOR_TERMINAL);
    end_line(page);
}

static bool is_numbering(const char *label)
{
    const size_t digits = strspn(label, " 0123456789");
    return digits && strcmp(label + digits, ".") == 0;
}

/* An id or a key between backticks stays a span of code; all else is escaped. */
static void add_markdown_prose(Text *out, const char *words)
{
    while (*words) {
        const size_t inside =
            *words == '`' ? strspn(words + 1, "abcdefghijklmnopqrstuvwxyz0123456789-_./:= ") : 0;
        const bool is_code = inside && words[inside + 1] == '`' && words[inside + 2] != '`';
        const size_t length = is_code ? inside + 2 : 1 + strcspn(words + 1, "`"), start = out->length;
        text_add_bytes(out, words, length);
        if (!is_code)
            escape_from(out, start, FOR_MARKDOWN);
        words += length;
    }
}

/* No span holds a backtick alike on Discord and in forums, nor keeps a bot from seeing a mention. */
static void add_markdown_code(Text *out, const char *typed)
{
    const bool spanned = !strpbrk(typed, "`@");
    text_add(out, spanned ? "`" : "");
    add_escaped(out, typed, spanned ? FOR_TERMINAL : FOR_MARKDOWN);
    text_add(out, spanned ? "`" : "");
}

static void put_markdown_item(Page *page, const Item *item)
{
    Text *out = page->out;
    if (item->depth)
        text_add_spaces(out, (size_t)(item->depth - (item->under ? 0 : 1)) * 2 * INDENT);
    if (item->label && is_numbering(item->label)) {
        text_format(out, "%s ", item->label + strspn(item->label, " "));
    } else {
        text_add(out, item->depth ? "- " : "");
        if (item->label) {
            text_add(out, "**");
            add_escaped(out, item->label, FOR_MARKDOWN);
            text_add(out, "** ");
        }
    }
    add_markdown_prose(out, text_chars(&page->words));
    if (page->typed.length) {
        text_add(out, page->words.length ? " " : "");
        add_markdown_code(out, page->typed.bytes);
    }
    end_line(page);
}

void page_gap(Page *page)
{
    const Text *out = page->out;
    if (page->started && out->length > 1 && out->bytes[out->length - 2] != '\n')
        text_add_char(page->out, '\n');
}

void page_item(Page *page, Item item)
{
    if (page->spoken)
        text_cut(&page->typed, 0);
    if (page->markdown && !item.depth)
        page_gap(page);
    if (page->markdown)
        put_markdown_item(page, &item);
    else
        put_terminal_item(page, &item);
    if (page->markdown && !item.depth)
        page_gap(page);
    text_cut(&page->words, 0);
    text_cut(&page->typed, 0);
}

void page_title(Page *page, int level)
{
    page_gap(page);
    escape_from(&page->words, 0, page->markdown ? FOR_MARKDOWN : FOR_TERMINAL);
    if (page->markdown)
        text_format(page->out, "%.*s %s\n", level, "######", text_chars(&page->words));
    else
        wrap_words(page, 0, 0, INK_BOLD);
    end_line(page);
    text_cut(&page->words, 0);
}

void page_heading(Page *page, const char *heading)
{
    page_gap(page);
    page_item(page, (Item){.label = heading, .ink = INK_BOLD});
}

void page_block(Page *page, const char *language, const char *lines)
{
    if (page->markdown) {
        page_gap(page);
        text_format(page->out, "```%s\n", language);
    }
    while (*lines) {
        const size_t length = strcspn(lines, "\n"), start = page->out->length;
        text_add_spaces(page->out, page->markdown ? 0 : INDENT);
        text_add_bytes(page->out, lines, length);
        escape_from(page->out, start, FOR_TERMINAL);
        end_line(page);
        lines += length + (lines[length] == '\n');
    }
    text_add(page->out, page->markdown ? "```\n" : "");
}

static void put_markdown_table(Page *page, const char *const *cells, size_t rows, size_t columns)
{
    page_gap(page);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            text_add(page->out, "| ");
            add_escaped(page->out, cells[row * columns + column], FOR_MARKDOWN);
            text_add_char(page->out, ' ');
        }
        text_add(page->out, "|\n");
        for (size_t column = 0; row == 0 && column < columns; column++)
            text_add(page->out, column + 1 < columns ? "| --- " : "| --- |\n");
    }
}

typedef struct Column {
    size_t width;
    const char *rest; /* of the cell being written */
} Column;

/* Each column is as wide as its cells; then the widest gives way until the table fits. */
static void fit_columns(Column *layout, const char *const *cells, size_t rows, size_t columns)
{
    size_t total = 0;
    for (size_t column = 0; column < columns; column++) {
        for (size_t row = 0; row < rows; row++) {
            const size_t width = width_of(cells[row * columns + column]);
            layout[column].width = width > layout[column].width ? width : layout[column].width;
        }
        total += layout[column].width + GUTTER;
    }
    for (; total > PAGE_WIDTH; total--) {
        Column *widest = layout;
        for (size_t column = 1; column < columns; column++)
            widest = layout[column].width > widest->width ? &layout[column] : widest;
        if (widest->width <= NARROWEST_COLUMN)
            return;
        widest->width--;
    }
}

static void put_row(Page *page, Column *layout, size_t columns)
{
    for (bool more = true; more; end_line(page)) {
        more = false;
        for (Column *column = layout; column < layout + columns; column++) {
            text_add_spaces(page->out, GUTTER);
            const size_t start = page->out->length;
            column->rest = take_line(page->out, column->rest, column->width);
            escape_from(page->out, start, FOR_TERMINAL);
            text_add_spaces(page->out, column->width - width_of(page->out->bytes + start));
            more |= *column->rest != '\0';
        }
    }
}

static void put_rule(Page *page, const Column *layout, size_t columns)
{
    for (size_t column = 0; column < columns; column++) {
        text_add_spaces(page->out, GUTTER);
        for (size_t i = 0; i < layout[column].width; i++)
            text_add_char(page->out, '-');
    }
    end_line(page);
}

void page_table(Page *page, const char *const *cells, size_t rows, size_t columns)
{
    if (page->tables) {
        put_markdown_table(page, cells, rows, columns);
        page->started = true;
        return;
    }
    if (page->markdown) {
        page_gap(page);
        text_add(page->out, "```\n");
    }
    Column *layout = memory_zeroed(columns * sizeof *layout);
    fit_columns(layout, cells, rows, columns);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++)
            layout[column].rest = cells[row * columns + column];
        put_row(page, layout, columns);
        if (row == 0)
            put_rule(page, layout, columns);
    }
    text_add(page->out, page->markdown ? "```\n" : "");
    memory_free(layout);
}

void page_free(Page *page)
{
    Text *out = page->out;
    if (page->started && out->length > 1 && out->bytes[out->length - 2] == '\n')
        text_cut(out, out->length - 1);
    text_free(&page->words);
    text_free(&page->typed);
}
