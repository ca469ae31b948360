#include "core/project/terrain.h"

static const struct {
    const char *word;
    int x, y;
} PARTS[SW_TERRAIN_PART_COUNT] = {
    {"top", 0, -1},   {"top_right", 1, -1},   {"right", 1, 0}, {"bottom_right", 1, 1},
    {"bottom", 0, 1}, {"bottom_left", -1, 1}, {"left", -1, 0}, {"top_left", -1, -1},
};

const SwTerrain *sw_texture_terrain(const SwTexture *texture, const char *name)
{
    for (int i = 0; texture && i < texture->terrain_count; i++)
        if (sw_str_equal(texture->terrains[i].name, name)) return &texture->terrains[i];
    return NULL;
}

const SwTerrainTile *sw_terrain_tile(const SwTerrain *terrain, const char *frame)
{
    for (int i = 0; terrain && i < terrain->tile_count; i++)
        if (sw_str_equal(terrain->tiles[i].frame->name, frame)) return &terrain->tiles[i];
    return NULL;
}

void sw_terrain_part_offset(int index, int *x, int *y)
{
    *x = PARTS[index].x;
    *y = PARTS[index].y;
}

unsigned sw_terrain_blob_mask(unsigned mask)
{
    unsigned sides = mask & SW_TERRAIN_SIDES;
    return sides | (mask & (sides << 1) & (sides >> 1 | sides << 7));
}

static unsigned part_named(const char *word, size_t length)
{
    for (int i = 0; i < SW_COUNT(PARTS); i++)
        if (strlen(PARTS[i].word) == length && memcmp(PARTS[i].word, word, length) == 0)
            return 1u << i;
    return 0;
}

bool sw_terrain_mask_read(const SwData *words, unsigned *mask, SwError *err)
{
    *mask = 0;
    for (const char *word = sw_data_as_text(words, NULL); word;) {
        word += strspn(word, " ");
        if (!*word) return true;
        size_t length = strcspn(word, " ");
        unsigned part = part_named(word, length);
        if (!part) break;
        *mask |= part;
        word += length;
    }
    return sw_error_set(err, SW_ERROR_TYPE, "", sw_data_line(words),
                        "expected sides and corners, such as \"top top_right right\", found %s",
                        sw_data_summary(words).text);
}

SwData *sw_terrain_mask_write(unsigned mask)
{
    SwBuffer words = {0};
    for (int i = 0; i < SW_COUNT(PARTS); i++)
        if (mask & 1u << i) sw_buffer_printf(&words, "%s%s", words.size ? " " : "", PARTS[i].word);
    SwData *data = sw_data_text(words.size ? words.bytes : "");
    sw_buffer_free(&words);
    return data;
}
