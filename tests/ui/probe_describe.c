#include "tests/ui/probe_describe.h"

#include "tests/ui/probe_commands.h"

#include <gdk/x11/gdkx.h>
#include <math.h>
#include <stdbool.h>

/* Where a widget stands: the origin of its window or popover on the screen, and what is left of
 * that by the scrolled panes around it. */
typedef struct {
    GtkWidget *native;
    graphene_point_t origin;
    graphene_rect_t clip;
} Place;

typedef void Visit(GtkWidget *widget, const Place *place, GString *out, const char *name);

static Place place_of_native(GtkWidget *native)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(native));
    Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
    int x = 0, y = 0;
    Window child = 0;
    XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display), 0,
                          0, &x, &y, &child);
    double inset_x = 0, inset_y = 0;
    gtk_native_get_surface_transform(GTK_NATIVE(native), &inset_x, &inset_y);
    int scale = gtk_widget_get_scale_factor(native);
    return (Place){native,
                   {x + inset_x * scale, y + inset_y * scale},
                   GRAPHENE_RECT_INIT(x, y, gdk_surface_get_width(surface) * scale,
                                      gdk_surface_get_height(surface) * scale)};
}

static graphene_rect_t to_screen(const Place *place, graphene_rect_t rect)
{
    float scale = gtk_widget_get_scale_factor(place->native);
    graphene_rect_scale(&rect, scale, scale, &rect);
    graphene_rect_offset(&rect, place->origin.x, place->origin.y);
    return rect;
}

static graphene_rect_t screen_bounds(GtkWidget *widget, const Place *place)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, place->native, &bounds)) return *graphene_rect_zero();
    return to_screen(place, bounds);
}

static void walk(GtkWidget *widget, Place place, Visit *visit, GString *out, const char *name)
{
    if (!gtk_widget_get_mapped(widget)) return;
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow")) return;
    if (GTK_IS_NATIVE(widget)) place = place_of_native(widget);
    visit(widget, &place, out, name);
    if (gtk_widget_get_overflow(widget) == GTK_OVERFLOW_HIDDEN) {
        graphene_rect_t bounds = screen_bounds(widget, &place);
        graphene_rect_intersection(&place.clip, &bounds, &place.clip);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        walk(child, place, visit, out, name);
}

static void list_windows(Visit *visit, GString *out, const char *name)
{
    GListModel *windows = gtk_window_get_toplevels();
    g_string_append_c(out, '[');
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        walk(window, (Place){0}, visit, out, name);
    }
    if (out->str[out->len - 1] == ',') g_string_truncate(out, out->len - 1);
    g_string_append_c(out, ']');
}

/* Without g_string_append_printf(), whose allocations are most of an answer's time under ASan. */
static void put_key(GString *out, const char *key)
{
    g_string_append(g_string_append(g_string_append(out, ",\""), key), "\":");
}

static void put_text(GString *out, const char *key, const char *text)
{
    if (!text || !*text) return;
    put_key(out, key);
    g_string_append_c(out, '"');
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\' || (unsigned char)*c < ' ')
            g_string_append_printf(out, "\\u%04x", *c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}

static void put_flag(GString *out, const char *key, bool flag)
{
    if (!flag) return;
    put_key(out, key);
    g_string_append(out, "true");
}

static void put_rect(GString *out, const char *key, graphene_rect_t rect)
{
    char numbers[96];
    snprintf(numbers, sizeof numbers, "[%ld,%ld,%ld,%ld]", lroundf(rect.origin.x),
             lroundf(rect.origin.y), lroundf(rect.size.width), lroundf(rect.size.height));
    put_key(out, key);
    g_string_append(out, numbers);
}

/* GTK has no getter, but its check returns the value that it found instead. */
static char *accessible_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)) return NULL;
    return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\1");
}

static const char *shown_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget)) return gtk_label_get_text(GTK_LABEL(widget));
    if (GTK_IS_INSCRIPTION(widget)) return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    if (GTK_IS_EDITABLE(widget)) return gtk_editable_get_text(GTK_EDITABLE(widget));
    if (GTK_IS_WINDOW(widget)) return gtk_window_get_title(GTK_WINDOW(widget));
    return NULL;
}

static void put_icon(GString *out, GtkImage *image)
{
    const char *icon = gtk_image_get_icon_name(image);
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    put_text(out, "icon", icon);
    put_flag(out, "icon_is_missing", icon && *icon && !gtk_icon_theme_has_icon(theme, icon));
}

static void describe_widget(GtkWidget *widget, const Place *place, GString *out, const char *unused)
{
    g_string_append_printf(out, "{\"id\":%zu,\"parent\":%zu", (size_t)widget,
                           (size_t)gtk_widget_get_parent(widget));
    g_autofree char *name = accessible_name(widget);
    g_auto(GStrv) class_list = gtk_widget_get_css_classes(widget);
    g_autofree char *classes = g_strjoinv(" ", class_list);
    put_text(out, "type", G_OBJECT_TYPE_NAME(widget));
    put_text(out, "name", name);
    put_text(out, "text", shown_text(widget));
    put_text(out, "tooltip", gtk_widget_get_tooltip_text(widget));
    put_text(out, "classes", classes);
    if (GTK_IS_IMAGE(widget)) put_icon(out, GTK_IMAGE(widget));

    graphene_rect_t rect = screen_bounds(widget, place), visible;
    graphene_rect_intersection(&rect, &place->clip, &visible);
    put_rect(out, "rect", rect);
    put_rect(out, "visible", visible);

    GtkStateFlags state = gtk_widget_get_state_flags(widget);
    put_flag(out, "disabled", state & GTK_STATE_FLAG_INSENSITIVE);
    put_flag(out, "checked", state & GTK_STATE_FLAG_CHECKED);
    put_flag(out, "selected", state & GTK_STATE_FLAG_SELECTED);
    put_flag(out, "focused",
             GTK_IS_WINDOW(widget) ? gtk_window_is_active(GTK_WINDOW(widget))
                                   : (state & GTK_STATE_FLAG_FOCUS_WITHIN) != 0);
    put_flag(out, "cut",
             GTK_IS_LABEL(widget) &&
                 pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))));
    put_flag(out, "editable", GTK_IS_EDITABLE(widget));
    put_flag(out, "floats", GTK_IS_NATIVE(widget));
    g_string_append(out, "},");
}

static void describe_part(GtkWidget *widget, const Place *place, GString *out, const char *name)
{
    graphene_rect_t *found = NULL;
    g_signal_emit_by_name(widget, "locate", name, &found);
    if (!found) return;
    graphene_rect_t rect = *found;
    graphene_rect_free(found);
    graphene_matrix_t transform;
    if (!gtk_widget_compute_transform(widget, place->native, &transform)) return;
    graphene_matrix_transform_bounds(&transform, &rect, &rect);
    g_string_append_printf(out, "{\"canvas\":%zu", (size_t)widget);
    put_text(out, "name", name);
    put_rect(out, "rect", to_screen(place, rect));
    g_string_append(out, "},");
}

static void describe_parts(GtkWidget *widget, const Place *place, GString *out, const char *names)
{
    if (!g_signal_lookup("locate", G_OBJECT_TYPE(widget))) return;
    g_auto(GStrv) list = g_strsplit(names, "\t", -1);
    for (char **name = list; *name; name++) describe_part(widget, place, out, *name);
}

typedef struct {
    GtkWidget *owner;
    GString *out;
} Listing;

static void describe_command(const SwCommand *command, bool is_enabled, gpointer user)
{
    const Listing *listing = user;
    g_string_append_printf(listing->out, "{\"owner\":%zu", (size_t)listing->owner);
    put_text(listing->out, "action", command->action);
    put_text(listing->out, "label", command->label);
    put_text(listing->out, "shortcut", command->shortcut);
    put_flag(listing->out, "enabled", is_enabled);
    g_string_append(listing->out, "},");
}

static void describe_commands(GtkWidget *widget, const Place *place, GString *out,
                              const char *unused)
{
    probe_visit_commands(widget, describe_command, &(Listing){widget, out});
}

void probe_describe_widgets(GString *out) { list_windows(describe_widget, out, NULL); }

void probe_describe_parts(GString *out, const char *names)
{
    list_windows(describe_parts, out, names);
}

void probe_describe_commands(GString *out) { list_windows(describe_commands, out, NULL); }
