#include "core/properties/cell_rows.h"

#include "core/base/containers.h"

enum { MAX_DIGITS = 8 }; /* More tiles than a file could list, and few enough for a cell's bits. */

static const char FLIP_LETTERS[SW_FLIP_BITS] = {'d', 'h', 'v'};

static bool is_space(char character) { return character == ' ' || character == '\t'; }

static const char *past_spaces(const char *at)
{
    while (is_space(*at)) at++;
    return at;
}

/* Moves past one word, and returns whether that is a cell. */
static bool read_word(const char **word, SwCell *cell)
{
    const char *at = *word;
    int tile = 0;
    unsigned flips = 0;
    for (; *at >= '0' && *at <= '9' && at - *word < MAX_DIGITS; at++) tile = tile * 10 + *at - '0';
    for (int i = 0; tile && *at > '9' && i < SW_FLIP_BITS; i++)
        if (*at == FLIP_LETTERS[i]) {
            flips |= 1U << i;
            at++;
        }
    bool is_dot = **word == '.';
    at += is_dot;
    bool is_cell = (tile || is_dot) && (!*at || is_space(*at));
    while (*at && !is_space(*at)) at++;
    *cell = is_cell ? sw_cell_make(tile, flips) : 0;
    *word = at;
    return is_cell;
}

bool sw_row_next(const char **at, SwCell *cell)
{
    *at = past_spaces(*at);
    if (!**at) return false;
    read_word(at, cell);
    return true;
}

int sw_row_skip_empty(const char **at)
{
    int count = 0;
    for (; (*at)[0] == '.' && (*at)[1] == ' '; *at += 2) count++;
    return count;
}

static void print_cell(SwBuffer *out, SwCell cell, bool is_first)
{
    char word[1 + MAX_DIGITS + SW_FLIP_BITS + 1], *end = word + sizeof word, *at = end;
    for (int i = SW_FLIP_BITS - 1; i >= 0; i--)
        if (cell >> i & 1) *--at = FLIP_LETTERS[i];
    for (int tile = sw_cell_tile(cell); tile; tile /= 10) *--at = (char)('0' + tile % 10);
    if (!cell) *--at = '.';
    if (!is_first) *--at = ' ';
    sw_buffer_add(out, at, (size_t)(end - at));
}

void sw_row_print(SwBuffer *out, const SwCell *cells, int count)
{
    while (count > 0 && !cells[count - 1]) count--;
    for (int i = 0; i < count; i++) print_cell(out, cells[i], i == 0);
}

static bool report_word(const char *word, const char *end, SwError *err)
{
    char *text = sw_strndup(word, (size_t)(end - word));
    SwData *found = sw_data_text(text);
    sw_error_set(
        err, SW_ERROR_SYNTAX, "", 0,
        "expected . or a tile's number from 1, then any of d, h, v in that order, found %s",
        sw_data_summary(found).text);
    sw_data_unref(found);
    free(text);
    return false;
}

static bool check_cell(const char **at, int tile_count, SwError *err)
{
    const char *word = *at;
    SwCell cell;
    if (!read_word(at, &cell)) return report_word(word, *at, err);
    return sw_cell_tile(cell) <= tile_count ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0, "there is no tile %d: \"tiles\" lists %d",
                        sw_cell_tile(cell), tile_count);
}

bool sw_row_check(const char *at, int tile_count, SwError *err)
{
    int count = 0;
    while (*(at = past_spaces(at))) {
        count++;
        if (check_cell(&at, tile_count, err)) continue;
        sw_error_prefix(err, "cell %d: ", count);
        return false;
    }
    return sw_tilemap_size_fits(count, 1, err);
}

bool sw_rows_check_changed(const SwData *rows, const SwData *sound, int tile_count, SwError *err)
{
    if (!sw_tilemap_size_fits(1, sw_data_count(rows), err)) {
        if (err) err->line = rows->line;
        return false;
    }
    for (int i = 0; i < sw_data_count(rows); i++) {
        const SwData *row = sw_data_at(rows, i);
        if (i < sw_data_count(sound) && row == sw_data_at(sound, i)) continue;
        if (sw_row_check(sw_data_as_text(row, ""), tile_count, err)) continue;
        if (err) err->line = row->line;
        sw_error_prefix(err, "row %d: ", i + 1);
        return false;
    }
    return true;
}

static SwData *canonical_row(const SwData *row, SwCell **cells, SwBuffer *text)
{
    const char *given = sw_data_as_text(row, ""), *at = given;
    arrclear(*cells);
    while (*(at = past_spaces(at))) {
        SwCell cell;
        if (!read_word(&at, &cell)) return sw_data_ref(row);
        arrput(*cells, cell);
    }
    sw_buffer_clear(text);
    sw_row_print(text, *cells, arrcount(*cells));
    return sw_str_equal(sw_buffer_text(text), given) ? sw_data_ref(row)
                                                     : sw_data_text(sw_buffer_text(text));
}

static bool is_blank(const SwData *row)
{
    const char *text = sw_data_as_text(row, NULL);
    return text && !strstr(text, "..") && !text[strspn(text, ". \t")];
}

SwData *sw_rows_canonical(const SwData *rows)
{
    int count = sw_data_count(rows);
    while (count > 0 && is_blank(sw_data_at(rows, count - 1))) count--;
    SwData *list = sw_data_list();
    SwCell *cells = NULL;
    SwBuffer text = {0};
    for (int i = 0; i < count; i++)
        sw_data_append(&list, canonical_row(sw_data_at(rows, i), &cells, &text));
    arrfree(cells);
    sw_buffer_free(&text);
    return list;
}
