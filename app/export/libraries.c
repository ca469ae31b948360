#include "app/export/libraries.h"

#include "app/export/game.h"
#include "core/base/path.h"
#include "core/base/text.h"
#include "core/font/default_font.h"

#include <link.h>

typedef struct {
    const char *name;
    const char *file_start; /* NULL for what is compiled into the player. */
    const char *copyright;
} Part;

/* All under the MIT licence. */
static const Part PARTS[] = {
    {"Sparkwire", NULL, "2026 The Sparkwire authors"},
    {"Box2D", "libbox2d.so", "2006-2020 Erin Catto and contributors; 2009-2010 Mikko Mononen"},
    {"json-c", "libjson-c.so",
     "2004-2005, 2013 Metaparadigm Pte. Ltd.; 2008-2009 Yahoo! Inc.;\n"
     "2009-2012 Hewlett-Packard Development Company, L.P.; 2009-2022 Eric Haszlakiewicz;\n"
     "2016 Alexandru Ardelean"},
    {"libepoxy", "libepoxy.so", "2013-2014 Intel Corporation; 2013 The Khronos Group Inc."},
    {"stb", NULL, "2014-2022 Sean Barrett"},
};

static const char MIT_LICENCE[] =
    "Permission is hereby granted, free of charge, to any person obtaining a copy\n"
    "of this software and associated documentation files (the \"Software\"), to deal\n"
    "in the Software without restriction, including without limitation the rights\n"
    "to use, copy, modify, merge, publish, distribute, sublicense, and/or sell\n"
    "copies of the Software, and to permit persons to whom the Software is\n"
    "furnished to do so, subject to the following conditions:\n"
    "\n"
    "The above copyright notice and this permission notice shall be included in all\n"
    "copies or substantial portions of the Software.\n"
    "\n"
    "THE SOFTWARE IS PROVIDED \"AS IS\", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR\n"
    "IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,\n"
    "FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE\n"
    "AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER\n"
    "LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,\n"
    "OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE\n"
    "SOFTWARE.\n";

typedef struct {
    const char *file_start;
    const char *path; /* Ends in the name that programs ask for it by. */
} Search;

static int match_library(struct dl_phdr_info *info, size_t size, void *user)
{
    Search *search = user;
    if (sw_str_starts_with(sw_path_name(info->dlpi_name), search->file_start))
        search->path = info->dlpi_name;
    return search->path != NULL;
}

static bool add_library(SwBundle *bundle, const Part *part, SwError *err)
{
    Search search = {part->file_start, NULL};
    /* One that is not loaded was linked statically, into the player too. */
    if (!dl_iterate_phdr(match_library, &search)) return true;
    char *path = sw_path_join("lib", sw_path_name(search.path));
    SwBuffer *content = sw_bundle_add(bundle, path, SW_FILE_PLAIN);
    free(path);
    return sw_file_read(search.path, SIZE_MAX, content, err);
}

static void write_notices(SwBuffer *out)
{
    sw_buffer_add_text(out, "This game runs on the following software.\n\n");
    for (int i = 0; i < SW_COUNT(PARTS); i++)
        sw_buffer_printf(out, "%s\nCopyright (c) %s\n\n", PARTS[i].name, PARTS[i].copyright);
    sw_buffer_printf(out, "Each is under the MIT License:\n\n%s", MIT_LICENCE);
    sw_buffer_printf(out, "\nIt holds the font DejaVu Sans.\n\n%s\n", sw_default_font_licence);
}

bool sw_bundle_add_libraries(SwBundle *bundle, SwError *err)
{
    for (int i = 0; i < SW_COUNT(PARTS); i++)
        if (PARTS[i].file_start && !add_library(bundle, &PARTS[i], err)) return false;
    write_notices(sw_bundle_add(bundle, SW_GAME_NOTICES, SW_FILE_PLAIN));
    return true;
}
