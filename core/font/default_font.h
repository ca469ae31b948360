/* DejaVu Sans, which embed_font.py builds in. Only font.c reads the bytes, so a target that cannot
 * afford their 740 kB need only be given a smaller file. */
#pragma once

#include <stddef.h>

extern const unsigned char sw_default_font_bytes[];
extern const size_t sw_default_font_size;
extern const char sw_default_font_licence[]; /* Must go wherever the font goes. */
