/* The nodes that work out values, by the file that holds them. */
#pragma once

#include "core/graph/node_def.h"

#define SW_FORMULAS(...) ((const char *const[]){__VA_ARGS__})

/* maths.c */
extern const SwNodeDef sw_node_add, sw_node_subtract, sw_node_multiply, sw_node_divide,
    sw_node_remainder, sw_node_negate, sw_node_abs, sw_node_sign, sw_node_min, sw_node_max,
    sw_node_clamp, sw_node_wrap, sw_node_round, sw_node_snap, sw_node_power, sw_node_square_root,
    sw_node_lerp, sw_node_approach, sw_node_map_range, sw_node_direction, sw_node_angle_and_length,
    sw_node_bounce, sw_node_distance;

/* logic.c */
extern const SwNodeDef sw_node_equals, sw_node_not_equals, sw_node_less, sw_node_at_most,
    sw_node_greater, sw_node_at_least, sw_node_in_range, sw_node_and, sw_node_or, sw_node_not,
    sw_node_exists, sw_node_select;

/* constants.c */
extern const SwNodeDef sw_node_number, sw_node_bool, sw_node_text, sw_node_color;

/* random.c */
extern const SwNodeDef sw_node_random_number, sw_node_random_whole, sw_node_chance,
    sw_node_random_item;

/* colors.c */
extern const SwNodeDef sw_node_color_from_parts, sw_node_color_parts, sw_node_color_from_hue,
    sw_node_mix_colors;

/* text.c */
extern const SwNodeDef sw_node_join_text, sw_node_format_number, sw_node_format_time,
    sw_node_text_length, sw_node_text_contains, sw_node_text_part, sw_node_replace_text,
    sw_node_trim_text, sw_node_upper_case, sw_node_lower_case, sw_node_split_text,
    sw_node_list_to_text, sw_node_text_to_number;

/* lists.c */
extern const SwNodeDef sw_node_make_list, sw_node_count, sw_node_item_at, sw_node_sub_list,
    sw_node_contains, sw_node_index_of, sw_node_sum_of_list, sw_node_sorted, sw_node_sorted_by,
    sw_node_nearest_first, sw_node_shuffled, sw_node_reversed;

/* list_changes.c */
extern const SwNodeDef sw_node_list_add, sw_node_list_insert, sw_node_list_set, sw_node_list_remove,
    sw_node_list_remove_at, sw_node_list_clear, sw_node_list_shuffle, sw_node_list_sort;
