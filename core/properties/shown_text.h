/* Text for the player, in which {score} stands for a variable of the project. {score:0000} fills a
 * number up with zeros, {time:0.0} fixes its decimals, and {{ and }} are braces. */
#pragma once

#include "core/base/buffer.h"

#include <stdbool.h>

enum { SW_LONGEST_SHOWN_NAME = 127 };

/* Walks the pieces:
 *     for (SwShownPiece piece = {text}; sw_shown_piece_next(&piece);) ... */
typedef struct {
    const char *rest;
    const char *chars; /* What it shows if it names no variable. */
    size_t size;
    size_t written;                       /* The bytes before `rest` that spell it. */
    char name[SW_LONGEST_SHOWN_NAME + 1]; /* Empty for plain text. */
    int digits, decimals;                 /* Both 0 without a pattern. */
} SwShownPiece;

bool sw_shown_piece_next(SwShownPiece *piece);
/* Without a pattern it is rounded to two decimals, and has none that it does not need. */
void sw_shown_piece_add_number(const SwShownPiece *piece, double number, SwBuffer *out);
/* The caller's. */
char *sw_shown_text_renamed(const char *text, const char *name, const char *new_name);
