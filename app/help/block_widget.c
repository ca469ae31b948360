#include "app/help/block_widget.h"

#include "app/help/manual.h"
#include "app/ui/widgets/widgets.h"

#define COLUMNS_KEY "sw-columns"
#define WIDTH_KEY "sw-width"

enum {
    INDENT = 26,
    CELL_PADDING = 18, /* That of help.css, and a little more. */
    WIDTH_STEP = 8,
};

typedef struct {
    int least, most; /* The widths of its widest word and its widest cell. */
    double total;    /* Of all its cells. */
} Column;

struct SwColumns {
    guint count;
    Column all[];
};

static gboolean on_link(GtkWidget *label, const char *address)
{
    if (g_uri_peek_scheme(address)) return FALSE;
    return gtk_widget_activate_action(label, "manual.go", "s", address);
}

static GtkWidget *text_new(const char *markup)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap",
                                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0f,
                                    "yalign", 0.0f, "selectable", TRUE, "hexpand", TRUE, NULL);
    g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
    return label;
}

/* Links are a label's own markup, which Pango does not know. */
static void set_cell(PangoLayout *layout, const char *markup, bool is_head)
{
    g_autoptr(GString) text = g_string_new(markup);
    g_string_replace(text, "</a>", "", 0);
    for (const char *link; (link = strstr(text->str, "<a "));)
        g_string_erase(text, link - text->str, (gssize)strcspn(link, ">") + 1);
    if (is_head) g_string_append(g_string_prepend(text, "<b>"), "</b>");
    pango_layout_set_markup(layout, text->str, -1);
}

static int width_within(PangoLayout *layout, int room)
{
    int width = 0;
    pango_layout_set_width(layout, room);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width + CELL_PADDING;
}

SwColumns *sw_columns_new(GtkWidget *widget, const SwManualPage *page, int head)
{
    guint count = sw_manual_page_block(page, head)->cells->len;
    SwColumns *columns = g_malloc0(sizeof *columns + count * sizeof(Column));
    columns->count = count;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    for (int i = head; i < sw_manual_page_length(page); i++) {
        const SwBlock *row = sw_manual_page_block(page, i);
        if (i > head && row->kind != SW_BLOCK_TABLE_ROW) break;
        for (guint c = 0; c < MIN(count, row->cells->len); c++) {
            Column *column = &columns->all[c];
            set_cell(layout, row->cells->pdata[c], i == head);
            int whole = width_within(layout, -1);
            int word = whole > column->least ? width_within(layout, 0) : 0;
            *column =
                (Column){MAX(column->least, word), MAX(column->most, whole), column->total + whole};
        }
    }
    return columns;
}

void sw_columns_free(gpointer columns) { g_free(columns); }

/* Each step of width goes to the column that it spares the most lines. The caller's. */
static int *share_width(const SwColumns *columns, int width)
{
    const Column *all = columns->all;
    int count = (int)columns->count, *widths = g_new0(int, count), least = 0, left = width;
    for (int c = 0; c < count; c++) least += all[c].least;
    for (int c = 0; c < count; c++) {
        widths[c] = least > width ? MAX(1, all[c].least * width / least) : all[c].least;
        left -= widths[c];
    }
    for (; left >= WIDTH_STEP; left -= WIDTH_STEP) {
        int best = count - 1;
        double best_gain = 0;
        for (int c = 0; c < count; c++) {
            double gain = widths[c] < all[c].most ? all[c].total / widths[c] / widths[c] : 0;
            if (gain > best_gain) best = c;
            best_gain = MAX(gain, best_gain);
        }
        widths[best] += WIDTH_STEP;
    }
    return widths;
}

static int least_width(GtkWidget *widget)
{
    int width = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

/* Gives each cell its area, with their first lines on one baseline. Returns the row's height. */
static int lay_out_cells(GtkWidget *row, int width, bool allocates)
{
    const SwColumns *columns = g_object_get_data(G_OBJECT(row), COLUMNS_KEY);
    int *widths = share_width(columns, width);
    GtkAllocation *areas = g_new0(GtkAllocation, columns->count);
    int x = 0, lowest_baseline = 0, height = 0;
    GtkAllocation *area = areas;
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell;
         cell = gtk_widget_get_next_sibling(cell), area++) {
        int least = least_width(cell), baseline = 0;
        *area = (GtkAllocation){x, .width = MAX(widths[area - areas], least)};
        gtk_widget_measure(cell, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                           &baseline);
        area->y = -baseline;
        lowest_baseline = MAX(lowest_baseline, baseline);
        x += area->width;
    }
    area = areas;
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell;
         cell = gtk_widget_get_next_sibling(cell), area++) {
        area->y += lowest_baseline;
        height = MAX(height, area->y + area->height);
        if (allocates) gtk_widget_size_allocate(cell, area, -1);
    }
    g_free(areas);
    g_free(widths);
    return height;
}

static GtkSizeRequestMode height_for_width(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_row(GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
    bool is_height = orientation == GTK_ORIENTATION_VERTICAL && for_size > 0;
    *minimum = *natural = is_height ? lay_out_cells(row, for_size, false) : 0;
}

static void allocate_row(GtkWidget *row, int width, int height, int baseline)
{
    lay_out_cells(row, width, true);
}

static GtkWidget *row_new(const SwBlock *block, SwColumns *columns)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);
    g_object_set_data(G_OBJECT(row), COLUMNS_KEY, columns);
    for (guint c = 0; c < MIN(columns->count, block->cells->len); c++)
        gtk_box_append(GTK_BOX(row), text_new(block->cells->pdata[c]));
    gtk_widget_set_layout_manager(
        row, gtk_custom_layout_new(height_for_width, measure_row, allocate_row));
    return row;
}

/* A picture shrinks with the page, and never grows beyond the width that it was made for. */
static GtkAllocation picture_area(GtkWidget *frame, int room)
{
    const int *wanted = g_object_get_data(G_OBJECT(frame), WIDTH_KEY);
    GdkPaintable *picture =
        gtk_picture_get_paintable(GTK_PICTURE(gtk_widget_get_first_child(frame)));
    int width = MIN(room, *wanted);
    return (GtkAllocation){0, 0, width,
                           (int)ceil(width / gdk_paintable_get_intrinsic_aspect_ratio(picture))};
}

static void measure_picture(GtkWidget *frame, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
    bool is_height = orientation == GTK_ORIENTATION_VERTICAL && for_size > 0;
    *minimum = *natural = is_height ? picture_area(frame, for_size).height : 0;
}

static void allocate_picture(GtkWidget *frame, int width, int height, int baseline)
{
    GtkAllocation area = picture_area(frame, width);
    least_width(gtk_widget_get_first_child(frame)); /* GTK wants it measured first. */
    gtk_widget_size_allocate(gtk_widget_get_first_child(frame), &area, -1);
}

static GtkWidget *picture_new(const SwBlock *block)
{
    g_autofree char *resource = g_strconcat(SW_MANUAL_RESOURCES, block->picture, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, 0, NULL);
    g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
    if (!texture) return sw_paragraph_new(block->text->str, "dim-label");
    GtkWidget *frame = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(frame),
                   g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                block->text->str, "overflow", GTK_OVERFLOW_HIDDEN, NULL));
    int width = block->width > 0 ? block->width : gdk_texture_get_width(texture);
    g_object_set_data_full(G_OBJECT(frame), WIDTH_KEY, g_memdup2(&width, sizeof width), g_free);
    gtk_widget_set_layout_manager(
        frame, gtk_custom_layout_new(height_for_width, measure_picture, allocate_picture));
    return frame;
}

static GtkWidget *content_new(const SwBlock *block, SwColumns *columns)
{
    switch (block->kind) {
    case SW_BLOCK_PICTURE: return picture_new(block);
    case SW_BLOCK_TABLE_HEAD:
    case SW_BLOCK_TABLE_ROW: return row_new(block, columns);
    case SW_BLOCK_RULE: return gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
    default: return text_new(block->cells->pdata[0]);
    }
}

static const char *css_class_of(const SwBlock *block)
{
    static const char *const headings[] = {"page-title", "chapter", "entry"};
    static const char *const others[] = {
        [SW_BLOCK_PARAGRAPH] = "paragraph", [SW_BLOCK_CODE] = "code",
        [SW_BLOCK_PICTURE] = "figure",      [SW_BLOCK_TABLE_HEAD] = "table-head",
        [SW_BLOCK_TABLE_ROW] = "table-row", [SW_BLOCK_RULE] = "rule"};
    if (block->kind != SW_BLOCK_HEADING) return others[block->kind];
    return headings[MIN(block->level, SW_COUNT(headings)) - 1];
}

GtkWidget *sw_block_widget_new(const SwBlock *block, SwColumns *columns)
{
    GtkWidget *content = content_new(block, columns);
    gtk_widget_add_css_class(content, css_class_of(block));
    if (!block->bullet) {
        gtk_widget_set_margin_start(content, block->depth * INDENT);
        return content;
    }
    GtkWidget *item = g_object_new(GTK_TYPE_BOX, "margin-start", (block->depth - 1) * INDENT, NULL);
    GtkWidget *bullet = g_object_new(GTK_TYPE_LABEL, "label", block->bullet, "width-request",
                                     INDENT, "yalign", 0.0f, NULL);
    gtk_widget_add_css_class(bullet, "paragraph");
    gtk_box_append(GTK_BOX(item), bullet);
    gtk_box_append(GTK_BOX(item), content);
    return item;
}
