/* The files of a game for the web. The page is the kit's, with each {{FIELD}} filled in. */
#include "app/export/game.h"

#include "core/base/hash.h"
#include "runtime/player/game_folder.h"

#include <inttypes.h>

#define SCRIPT "player.js"
#define PROGRAM "player.wasm.bin"
#define ICON "icon.png"

enum { ICON_SIDE = 192 }; /* Twice what the page shows, for dense screens. */

typedef struct {
    const char *mark;
    char *text;
} Field;

/* Safe between tags and within either kind of quotes. */
static void add_escaped(SwBuffer *page, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            sw_buffer_printf(page, "&#%d;", *text);
        else
            sw_buffer_add_char(page, *text);
    }
}

/* In one pass, so that a mark in the game's name stays text too. */
static void fill(SwBuffer *page, const char *blank, const Field *fields)
{
    while (*blank) {
        const Field *field = fields;
        while (field->mark && !sw_str_starts_with(blank, field->mark)) field++;
        if (field->mark)
            add_escaped(page, field->text);
        else
            sw_buffer_add_char(page, *blank);
        blank += field->mark ? strlen(field->mark) : 1;
    }
}

static uint64_t hash_of(const SwBuffer *content)
{
    return sw_hash_bytes(SW_HASH_START, content->bytes, content->size);
}

/* A file that has changed gets an address that no cache knows. */
static char *address_of(const char *file, uint64_t hash)
{
    return sw_format("%s?v=%016" PRIx64, file, hash);
}

typedef struct {
    SwBuffer blank_page, script, program, icon;
} Parts;

static void write_page(SwBuffer *page, const SwGame *game, const Parts *parts)
{
    uint64_t script = hash_of(&parts->script), program = hash_of(&parts->program);
    uint64_t build = sw_hash_bits(sw_hash_bits(game->pack_hash, script), program);
    Field fields[] = {
        {"{{name}}", sw_strdup(game->name)},
        {"{{version}}", sw_strdup(game->version)},
        {"{{icon}}", address_of(ICON, hash_of(&parts->icon))},
        {"{{script}}", address_of(SCRIPT, script)},
        {"{{program}}", address_of(PROGRAM, program)},
        {"{{pack}}", address_of(SW_GAME_PACK, game->pack_hash)},
        {"{{size}}", sw_format("%zu", parts->program.size + game->pack_size)},
        {"{{build}}", sw_format("%016" PRIx64, build)},
        {0},
    };
    fill(page, sw_buffer_text(&parts->blank_page), fields);
    for (Field *field = fields; field->mark; field++) free(field->text);
}

static void move_into(SwBundle *bundle, const char *path, SwBuffer *content)
{
    *sw_bundle_add(bundle, path, SW_FILE_PLAIN) = *content;
    *content = (SwBuffer){0};
}

bool sw_add_web_files(SwBundle *bundle, const SwGame *game, const SwKit *kit, SwError *err)
{
    Parts parts = {0};
    bool done = sw_kit_read(kit, "page.html", &parts.blank_page, err) &&
                sw_kit_read(kit, SCRIPT, &parts.script, err) &&
                sw_kit_read(kit, PROGRAM, &parts.program, err);
    if (done) {
        sw_icon_write_png(&game->icon, ICON_SIDE, &parts.icon);
        write_page(sw_bundle_add(bundle, "index.html", SW_FILE_PLAIN), game, &parts);
        move_into(bundle, SCRIPT, &parts.script);
        move_into(bundle, PROGRAM, &parts.program);
        move_into(bundle, ICON, &parts.icon);
    }
    sw_buffer_free(&parts.blank_page);
    sw_buffer_free(&parts.script);
    sw_buffer_free(&parts.program);
    return done;
}
