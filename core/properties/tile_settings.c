#include "core/properties/tile_settings.h"

#define ROW(name, kind)                                                                            \
    .key = #name, .type = SW_TYPE_##kind, .offset = offsetof(SwTileSettings, name)

static bool is_one_way(const void *holder) { return ((const SwTileSettings *)holder)->one_way; }

static const char *const SIDES[] = {"above", "below", "left", "right", NULL};

static const SwProp ROWS[] = {
    {ROW(solid, BOOL), .label = "Solid",
     .help = "Collides with its whole rectangle. A frame with outlines collides with those."},
    {ROW(trigger, BOOL), .label = "Trigger", .help = "Sends collision events and blocks nothing."},
    {ROW(one_way, BOOL), .label = "One-way",
     .help = "Blocks from one side alone, like a platform that one jumps through."},
    {ROW(blocks_from, CHOICE), .choices = SIDES, .label = "Blocks from", .applies = is_one_way,
     .help = "The side that blocks. It turns and mirrors with the cell."},
    {ROW(one_way_angle, NUMBER), .initial.number = 45, .max = 90, .label = "One-way angle",
     .unit = "°", .applies = is_one_way,
     .help = "How far a surface may lean from that side and still block."},
    {ROW(friction, NUMBER), .initial.number = 0.5, .max = INFINITY, .label = "Friction",
     .flags = SW_PROP_SLIDER,
     .help = "How much it holds back what slides along it. A pair uses the mean of the two."},
    {ROW(bounciness, NUMBER), .max = 1, .label = "Bounciness", .flags = SW_PROP_SLIDER,
     .help = "The share of its speed that a rigidbody keeps after a hit. A pair uses the larger."},
};

SwPropTable sw_tile_table(void) { return (SwPropTable)SW_TABLE(ROWS); }

SwTileSettings sw_tile_settings_default(void)
{
    SwTileSettings settings = {0};
    sw_table_init(sw_tile_table(), &settings);
    return settings;
}
