#include "app/ui/widgets/wrap_row.h"

#include <stdbool.h>

enum { GAP = 4 }; /* Points, both ways. */

static int natural_size(GtkWidget *child, GtkOrientation orientation)
{
    int natural = 0;
    gtk_widget_measure(child, orientation, -1, NULL, &natural, NULL, NULL);
    return natural;
}

static int largest_child(GtkWidget *row, GtkOrientation orientation)
{
    int largest = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(row); child;
         child = gtk_widget_get_next_sibling(child))
        largest = MAX(largest, natural_size(child, orientation));
    return largest;
}

/* Returns the height that the lines take. */
static int flow(GtkWidget *row, int width, bool allocates)
{
    GtkAllocation place = {.height = largest_child(row, GTK_ORIENTATION_VERTICAL)};
    for (GtkWidget *child = gtk_widget_get_first_child(row); child;
         child = gtk_widget_get_next_sibling(child)) {
        place.width = natural_size(child, GTK_ORIENTATION_HORIZONTAL);
        if (place.x > 0 && place.x + place.width > width) {
            place.x = 0;
            place.y += place.height + GAP;
        }
        if (allocates) gtk_widget_size_allocate(child, &place, -1);
        place.x += place.width + GAP;
    }
    return place.y + place.height;
}

static GtkSizeRequestMode request_mode(GtkWidget *row) { return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH; }

static void measure(GtkWidget *row, GtkOrientation orientation, int width, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    bool wraps = orientation == GTK_ORIENTATION_VERTICAL && width >= 0;
    *minimum = *natural = wraps ? flow(row, width, false) : largest_child(row, orientation);
}

static void allocate(GtkWidget *row, int width, int height, int baseline)
{
    flow(row, width, true);
}

GtkWidget *sw_wrap_row_new(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_layout_manager(row, gtk_custom_layout_new(request_mode, measure, allocate));
    return row;
}
