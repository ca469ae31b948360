#include "core/properties/type_tables.h"

static const SwProp ROWS[] = {
    {SW_ROW(character, max_slope, NUMBER), .initial.number = 45, .max = 89, .label = "Max slope",
     .section = "Character", .unit = "°",
     .help = "The steepest ground that it stands on. It slides down anything steeper."},
    {SW_ROW(character, step_height, NUMBER), .max = INFINITY, .label = "Step height",
     .section = "Character", .unit = "px", .help = "The tallest step that it walks up."},
    {SW_ROW(character, push_strength, NUMBER), .initial.number = 2000, .max = INFINITY,
     .label = "Push strength", .section = "Character", .unit = "kg·px/s²",
     .help = "The most force with which it pushes a dynamic body."},
};

const SwObjectType sw_character_type = {
    "character", "Character", "Lets its parent walk, ride and be pushed, by Move character.",
    SW_TABLE(ROWS)};
