#include "app/graphview/live.h"

#include "app/graphview/spots.h"
#include "core/base/number.h"

#include <glib/gi18n.h>

#define FADE_SECONDS 0.7
/* Where the fade begins. At a halt it is faint, so that the way of the halted step stands out. */
#define AFTERGLOW 0.7
#define HALTED_AFTERGLOW 0.2
enum { BRIEF_LENGTH = 14, FULL_LENGTH = 300 }; /* Characters. */

static const SwData *record_of(const SwBoard *board)
{
    return board->live ? board->live->record : NULL;
}

static const SwData *node_record(const SwBoard *board, const SwCard *card)
{
    return sw_data_get_in(record_of(board), SW_KEYS("graphs", board->document->path, card->id));
}

double sw_live_glow(const SwBoard *board, const SwCard *card, const SwPin *pin)
{
    if (!record_of(board) || !sw_pin_is_flow(pin->kind)) return 0;
    const SwData *node = node_record(board, card), *record = record_of(board);
    const SwData *step = pin->kind == SW_PIN_ENTRY
                             ? sw_data_get(node, "step")
                             : sw_data_get_in(node, SW_KEYS("exits", pin->key));
    if (!step) return 0;
    double seconds = (sw_data_get(record, "step")->number - step->number) *
                     sw_data_get(record, "step_length")->number;
    double afterglow = board->live->halted_node ? HALTED_AFTERGLOW : AFTERGLOW;
    return seconds == 0 ? 1 : afterglow * fmax(0, 1 - seconds / FADE_SECONDS);
}

const SwData *sw_live_value(const SwBoard *board, const SwCard *card, const SwPin *pin)
{
    if (sw_pin_is_flow(pin->kind)) return NULL;
    return sw_data_get_in(node_record(board, card),
                          SW_KEYS(pin->kind == SW_PIN_INPUT ? "in" : "out", pin->key));
}

const SwData *sw_live_variable(const SwBoard *board, const char *name, bool is_own)
{
    const SwData *record = record_of(board);
    if (is_own && !sw_data_get_in(record, SW_KEYS("graphs", board->document->path))) return NULL;
    return sw_data_get_in(record, SW_KEYS(is_own ? "variables" : "project", name));
}

/* About four digits, as more would only flicker. */
static char *brief_number(double number)
{
    double size = fabs(number);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    const char *format = size >= 1e9 || size < 1000 ? "%.4g" : "%.0f";
    if (size < 1 && size >= 1e-3) format = "%.3g";
    return g_strdup(number == 0 ? "0" : g_ascii_formatd(text, sizeof text, format, number));
}

/* Takes `text`. */
static char *cut(char *text, int length, bool keeps_end)
{
    g_autofree char *whole = g_utf8_make_valid(text, -1);
    g_free(text);
    g_strdelimit(whole, "\r\n\t", ' ');
    glong count = g_utf8_strlen(whole, -1);
    if (count <= length) return g_steal_pointer(&whole);
    g_autofree char *part = keeps_end ? g_utf8_substring(whole, count - length + 1, count)
                                      : g_utf8_substring(whole, 0, length - 1);
    return keeps_end ? g_strconcat("…", part, NULL) : g_strconcat(part, "…", NULL);
}

static char *count_text(int count)
{
    return g_strdup_printf(ngettext("%d item", "%d items", (unsigned)count), count);
}

static int list_count(const SwData *list) { return (int)sw_data_get(list, "count")->number; }

static char *plain_text(const SwData *value);

static char *items_text(const SwData *items)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < items->count; i++) {
        g_autofree char *item = plain_text(sw_data_at(items, i));
        g_string_append_printf(text, "%s%s", i ? ", " : "", item);
    }
    return g_string_free(text, FALSE);
}

static char *list_text(const SwData *list)
{
    const SwData *first = sw_data_get(list, "first");
    g_autofree char *count = count_text(list_count(list)), *items = items_text(first);
    if (!first->count) return g_steal_pointer(&count);
    return g_strdup_printf("%s: %s%s", count, items, first->count < list_count(list) ? ", …" : "");
}

static char *plain_text(const SwData *value)
{
    switch (value->kind) {
    case SW_DATA_BOOL: return g_strdup(value->flag ? "true" : "false");
    case SW_DATA_NUMBER: return g_strdup(sw_number_print(value->number).text);
    case SW_DATA_TEXT: {
        const char *text = sw_data_as_text(value, "");
        return g_strndup(*text ? text : "\"\"", (gsize)4 * (FULL_LENGTH + 1));
    }
    case SW_DATA_LIST: return value->count ? items_text(value) : g_strdup(_("None"));
    case SW_DATA_MAP: return list_text(value);
    default: return g_strdup(_("None"));
    }
}

char *sw_live_brief(const SwData *value)
{
    if (value->kind == SW_DATA_NUMBER && isfinite(value->number))
        return brief_number(value->number);
    if (value->kind == SW_DATA_MAP) return count_text(list_count(value));
    char *text = plain_text(value);
    return cut(text, BRIEF_LENGTH, strchr(text, '/') != NULL); /* A path ends in what counts. */
}

char *sw_live_full(const SwData *value) { return cut(plain_text(value), FULL_LENGTH, false); }

bool sw_live_has_breakpoint(const SwBoard *board, const SwCard *card)
{
    return board->live &&
           sw_data_get_in(board->live->breakpoints, SW_KEYS(board->document->path, card->id));
}

bool sw_live_is_halted_at(const SwBoard *board, const SwCard *card)
{
    return board->live && board->live->halted_node == card->id &&
           sw_str_equal(board->live->halted_file, board->document->path);
}

SwBounds sw_live_gutter(void)
{
    SwVec2 middle = {SW_CARD_PADDING + 10, SW_CARD_HEADER / 2.0};
    return sw_bounds_grown((SwBounds){middle, middle}, 8);
}

const SwCard *sw_live_gutter_at(const SwBoard *board, SwVec2 point)
{
    SwSpot spot = sw_spot_at(board, point);
    if (spot.kind != SW_SPOT_CARD || board->view.zoom < SW_DETAIL_ZOOM) return NULL;
    const SwCard *card = sw_board_card(board, spot.node);
    SwBounds gutter = sw_card_to_graph(card, sw_live_gutter());
    return sw_bounds_meet(gutter, (SwBounds){point, point}) ? card : NULL;
}
