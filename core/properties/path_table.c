#include "core/properties/type_tables.h"

static const SwProp ROWS[] = {
    {SW_ROW(path, points, POINTS), .initial.text = "0,0 128,0", .label = "Points",
     .section = "Path", .flags = SW_PROP_NO_ROW, .help = "The points that it leads through."},
    {SW_ROW(path, closed, BOOL), .label = "Closed", .section = "Path",
     .help = "Leads from the last point back to the first."},
    {SW_ROW(path, curved, BOOL), .label = "Curved", .section = "Path",
     .help = "Bends smoothly through its points. Off, it runs straight from each to the next."},
};

const SwObjectType sw_path_type = {
    "path", "Path", "A way for objects to follow. The game does not draw it.", SW_TABLE(ROWS)};
