/* The file is a header and then frames, each a row of chunks. Numbers have their low byte first. */
#include "core/import/aseprite/sprite.h"

#include "core/base/containers.h"
#include "core/base/unicode.h"
#include "core/import/inflate.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_SIZE = 128 };
enum { HAS_LAYER_OPACITY = 1, ISOLATES_GROUPS = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_LINKED = 1, TILESET_INSIDE = 2, TILESET_FIRST_EMPTY = 4 };
enum { SLICE_CENTER = 1, SLICE_PIVOT = 2 };
enum { USER_TEXT = 1, USER_PROPERTIES = 4 };
enum { PROFILE_ICC = 2, PROFILE_HAS_GAMMA = 1 };
enum { EXTERNAL_PALETTE, EXTERNAL_TILESET };
enum { COLOR_HAS_NAME = 1 };
enum { MAX_LAYERS = 65536 }; /* What a cel can name. */
enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_CEL_EXTRA = 0x2006,
    CHUNK_COLOR_PROFILE = 0x2007,
    CHUNK_EXTERNAL_FILES = 0x2008,
    CHUNK_SELECTION = 0x2016,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

/* Past its end it reads zeros, and remembers that. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool is_overrun;
} Cursor;

typedef struct {
    SwAseSprite *sprite;
    SwDraft *draft;
    const char *path;
    uint32_t flags;
    int usual_milliseconds;
    bool has_new_palette;
    bool group_shows[SW_MAX_NESTING]; /* By depth, for the groups that are open. */
    int open_groups;
    const char *subject; /* What user data would belong to. */
    struct {
        uint64_t key; /* See cel_key(). */
        SwAseImage value;
    } * images;
} Parser;

static Cursor take(Cursor *cursor, uint64_t size)
{
    if (size > cursor->size) {
        *cursor = (Cursor){cursor->bytes, 0, true};
        return *cursor;
    }
    Cursor part = {cursor->bytes, (size_t)size};
    cursor->bytes += size;
    cursor->size -= size;
    return part;
}

static uint32_t take_number(Cursor *cursor, int size)
{
    Cursor part = take(cursor, (uint64_t)size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.size; i++) number |= (uint32_t)part.bytes[i] << 8 * i;
    return number;
}

static uint8_t take_u8(Cursor *cursor) { return (uint8_t)take_number(cursor, 1); }
static uint16_t take_u16(Cursor *cursor) { return (uint16_t)take_number(cursor, 2); }
static uint32_t take_u32(Cursor *cursor) { return take_number(cursor, 4); }
static int16_t take_i16(Cursor *cursor) { return (int16_t)take_u16(cursor); }
static int32_t take_i32(Cursor *cursor) { return (int32_t)take_u32(cursor); }
static Cursor take_string(Cursor *cursor) { return take(cursor, take_u16(cursor)); }

/* Old files hold names in the system's own encoding. */
static const char *take_name(const Parser *parser, Cursor *cursor)
{
    Cursor given = take_string(cursor);
    SwBuffer name = {0};
    while (given.size) {
        Cursor valid = take(&given, sw_utf8_valid_length((const char *)given.bytes, given.size));
        sw_buffer_add(&name, valid.bytes, valid.size);
        if (take(&given, 1).size) sw_buffer_add_char(&name, '_');
    }
    const char *kept = sw_draft_text(parser->draft, "%s", sw_buffer_text(&name));
    sw_buffer_free(&name);
    return kept;
}

static int frame_number(const Parser *parser) { return arrcount(parser->sprite->contents) - 1; }

/* Aseprite shows frames counted from 1. */
static bool damaged(const Parser *parser, const char *cause)
{
    return sw_draft_refuse(parser->draft, SW_ERROR_SYNTAX, parser->path, 0,
                           "frame %d is damaged: %s", frame_number(parser) + 1, cause);
}

static const uint8_t *inflate_kept(const Parser *parser, Cursor packed, uint64_t size)
{
    uint8_t *bytes = sw_draft_inflate(parser->draft, parser->path, 0, SW_COMPRESSION_ZLIB,
                                      packed.bytes, packed.size, size);
    arrput(parser->sprite->inflated, bytes);
    return bytes;
}

static void warn_of_layer(const Parser *parser, const SwAseLayer *layer, const char *what)
{
    sw_draft_warn(parser->draft, parser->path, 0, "the layer \"%s\" %s", layer->name, what);
}

static bool read_layer(Parser *parser, Cursor *chunk)
{
    SwAseLayer layer = {0};
    int flags = take_u16(chunk);
    layer.kind = take_u16(chunk);
    layer.depth = take_u16(chunk);
    take(chunk, 4);
    int blend = take_u16(chunk), opacity = take_u8(chunk);
    take(chunk, 3);
    layer.name = take_name(parser, chunk);
    if (layer.kind == SW_ASE_TILEMAP_LAYER) layer.tileset = take_u32(chunk);
    if (layer.depth > parser->open_groups) return damaged(parser, "a layer's group is missing");
    if (layer.depth >= SW_MAX_NESTING || arrcount(parser->sprite->layers) == MAX_LAYERS)
        return sw_draft_refuse(parser->draft, SW_ERROR_LIMIT, parser->path, 0,
                               "the layers are past the limit of %d, nested %d deep", MAX_LAYERS,
                               SW_MAX_NESTING);

    layer.is_background = flags & LAYER_BACKGROUND;
    layer.opacity = parser->flags & HAS_LAYER_OPACITY && !layer.is_background ? opacity : 255;
    if (blend >= SW_ASE_BLEND_COUNT)
        warn_of_layer(parser, &layer, "has an unknown blend mode, and is drawn as Normal");
    else if (!layer.is_background)
        layer.blend = (SwAseBlend)blend;
    const char *absence = flags & LAYER_REFERENCE    ? "is a reference layer, and is left out"
                          : !(flags & LAYER_VISIBLE) ? "is hidden, and is left out"
                          : layer.kind > SW_ASE_TILEMAP_LAYER
                              ? "is of an unknown kind, and is left out"
                              : NULL;
    bool group_shows = layer.depth == 0 || parser->group_shows[layer.depth - 1];
    if (absence && group_shows) warn_of_layer(parser, &layer, absence);
    layer.shows = parser->group_shows[layer.depth] = group_shows && !absence;
    parser->open_groups = layer.depth + (layer.kind == SW_ASE_GROUP);
    parser->subject = "a layer";
    arrput(parser->sprite->layers, layer);
    return true;
}

static uint64_t cel_key(int frame, int layer)
{
    return (uint64_t)frame * MAX_LAYERS + (uint64_t)layer;
}

static bool read_image(const Parser *parser, Cursor *chunk, int type, SwAseImage *image)
{
    image->width = take_u16(chunk);
    image->height = take_u16(chunk);
    if (type == CEL_TILEMAP) {
        int bits = take_u16(chunk);
        if (bits != 8 && bits != 16 && bits != 32)
            return damaged(parser, "a tile takes neither 8, 16 nor 32 bits");
        image->tile_size = bits / 8;
        image->masks.id = take_u32(chunk);
        image->masks.flip_x = take_u32(chunk);
        image->masks.flip_y = take_u32(chunk);
        image->masks.flip_diagonal = take_u32(chunk);
        take(chunk, 10);
    }
    int unit = image->tile_size ? image->tile_size : (int)parser->sprite->mode;
    uint64_t size = (uint64_t)image->width * (uint64_t)image->height * (uint64_t)unit;
    if (size == 0 || chunk->is_overrun) return true;
    image->bytes = type == CEL_RAW ? take(chunk, size).bytes : inflate_kept(parser, *chunk, size);
    return image->bytes;
}

static bool read_cel(Parser *parser, Cursor *chunk)
{
    SwAseSprite *sprite = parser->sprite;
    SwAseCel cel = {.layer = take_u16(chunk)};
    cel.x = take_i16(chunk);
    cel.y = take_i16(chunk);
    cel.opacity = take_u8(chunk);
    int type = take_u16(chunk);
    cel.z = take_i16(chunk);
    take(chunk, 5);
    parser->subject = "a cel";
    if (cel.layer >= arrcount(sprite->layers)) return damaged(parser, "a cel's layer is missing");
    const SwAseLayer *layer = &sprite->layers[cel.layer];
    if (!layer->shows) return true;
    if (layer->kind == SW_ASE_GROUP) return damaged(parser, "a group has a cel");
    uint64_t key = cel_key(frame_number(parser), cel.layer);
    if (hmgeti(parser->images, key) >= 0) return damaged(parser, "a layer has two cels");

    if (type > CEL_TILEMAP) {
        warn_of_layer(parser, layer, "has a cel of an unknown kind, which is left out");
    } else if (type == CEL_LINKED) {
        uint64_t original = cel_key(take_u16(chunk), cel.layer);
        if (hmgeti(parser->images, original) < 0)
            warn_of_layer(parser, layer, "has a cel that is linked to none, which is left out");
        cel.image = hmget(parser->images, original);
    } else if (!read_image(parser, chunk, type, &cel.image)) {
        return false;
    }
    hmput(parser->images, key, cel.image);
    if (cel.image.bytes) arrput(arrlast(sprite->contents).cels, cel);
    return true;
}

static bool read_tileset(Parser *parser, Cursor *chunk)
{
    uint64_t id = take_u32(chunk);
    uint32_t flags = take_u32(chunk);
    SwAseTileset tileset = {take_u32(chunk), .is_first_empty = flags & TILESET_FIRST_EMPTY};
    tileset.width = take_u16(chunk);
    tileset.height = take_u16(chunk);
    take(chunk, 16);
    take_string(chunk);
    if (flags & TILESET_LINKED) take(chunk, 8);
    parser->subject = "a tileset or its tiles";
    if (!(flags & TILESET_INSIDE)) return true;
    Cursor packed = take(chunk, take_u32(chunk));
    if (chunk->is_overrun) return true;
    if (!tileset.width || !tileset.height) return damaged(parser, "a tileset's tiles have no size");
    uint64_t pixels = (uint64_t)tileset.width * (uint64_t)tileset.height * tileset.count;
    if (pixels > SW_MAX_DRAFT_BYTES) return sw_draft_spend(parser->draft, parser->path, pixels);
    if (pixels) tileset.bytes = inflate_kept(parser, packed, pixels * parser->sprite->mode);
    hmput(parser->sprite->tilesets, id, tileset);
    return tileset.bytes || !pixels;
}

/* The palette of this frame and those after it. Earlier frames keep theirs. */
static SwColor *palette_to_change(const Parser *parser)
{
    SwAseSprite *sprite = parser->sprite;
    SwAseContent *content = &arrlast(sprite->contents);
    if (content != sprite->contents && content[-1].palette == content->palette) {
        SwAsePalette copy = arrlast(sprite->palettes);
        arrput(sprite->palettes, copy);
        content->palette++;
    }
    return arrlast(sprite->palettes).colors;
}

static void read_palette(Parser *parser, Cursor *chunk)
{
    SwColor *colors = palette_to_change(parser);
    take(chunk, 4);
    uint32_t first = take_u32(chunk), last = take_u32(chunk);
    take(chunk, 8);
    for (uint32_t i = first; i <= last && i < 256; i++) {
        int flags = take_u16(chunk);
        Cursor color = take(chunk, sizeof(SwColor));
        memcpy(&colors[i], color.bytes, color.size);
        if (flags & COLOR_HAS_NAME) take_string(chunk);
    }
    parser->has_new_palette = true;
}

/* A channel of six bits repeats its highest ones, so that 63 becomes 255. */
static uint8_t take_channel(Cursor *chunk, bool has_six_bits)
{
    int channel = take_u8(chunk);
    return (uint8_t)(has_six_bits ? channel << 2 | channel >> 4 : channel);
}

static void read_old_palette(const Parser *parser, Cursor *chunk, bool has_six_bits)
{
    if (parser->has_new_palette) return;
    SwColor *colors = palette_to_change(parser);
    int index = 0;
    for (int packets = take_u16(chunk); packets > 0 && !chunk->is_overrun; packets--) {
        index += take_u8(chunk);
        int count = take_u8(chunk);
        for (int end = index + (count ? count : 256); index < end; index++) {
            SwColor color = {take_channel(chunk, has_six_bits), .alpha = 255};
            color.green = take_channel(chunk, has_six_bits);
            color.blue = take_channel(chunk, has_six_bits);
            if (index < 256) colors[index] = color;
        }
    }
}

static void read_tags(Parser *parser, Cursor *chunk)
{
    int count = take_u16(chunk);
    take(chunk, 8);
    for (int i = 0; i < count && !chunk->is_overrun; i++) {
        SwAseTag tag = {.first = take_u16(chunk)};
        tag.last = take_u16(chunk);
        tag.direction = take_u8(chunk);
        tag.passes = take_u16(chunk);
        take(chunk, 10);
        tag.name = take_name(parser, chunk);
        arrput(parser->sprite->timeline.tags, tag);
    }
    parser->subject = "a tag";
}

static void read_slice(Parser *parser, Cursor *chunk)
{
    uint32_t count = take_u32(chunk), flags = take_u32(chunk);
    take(chunk, 4);
    SwAseSlice slice = {take_name(parser, chunk), .has_pivot = flags & SLICE_PIVOT,
                        .has_center = flags & SLICE_CENTER};
    for (uint32_t i = 0; i < count && !chunk->is_overrun; i++) {
        uint32_t frame = take_u32(chunk);
        SwAseSliceKey key = {frame < SW_ASE_MAX_FRAMES ? (int)frame : SW_ASE_MAX_FRAMES};
        key.x = take_i32(chunk);
        key.y = take_i32(chunk);
        key.width = take_i32(chunk);
        key.height = take_i32(chunk);
        take(chunk, (slice.has_center ? 16 : 0) + (slice.has_pivot ? 8 : 0));
        arrput(slice.keys, key);
    }
    arrput(parser->sprite->timeline.slices, slice);
    parser->subject = "a slice";
}

/* A color alone only marks things in Aseprite's own window. */
static void read_user_data(const Parser *parser, Cursor *chunk)
{
    uint32_t flags = take_u32(chunk);
    const char *text = flags & USER_TEXT ? take_name(parser, chunk) : "";
    if (*text)
        sw_draft_warn(parser->draft, parser->path, 0, "the user data \"%s\" of %s is left out",
                      text, parser->subject);
    if (flags & USER_PROPERTIES)
        sw_draft_warn(parser->draft, parser->path, 0, "the properties of %s are left out",
                      parser->subject);
}

static void read_color_profile(const Parser *parser, Cursor *chunk)
{
    int type = take_u16(chunk), flags = take_u16(chunk);
    if (type == PROFILE_ICC || flags & PROFILE_HAS_GAMMA)
        sw_draft_warn(parser->draft, parser->path, 0,
                      "the color profile is left out, and the colors are taken for sRGB");
}

/* The other entries name extensions, whose properties warn where they stand. */
static void read_external_files(const Parser *parser, Cursor *chunk)
{
    uint32_t count = take_u32(chunk);
    take(chunk, 8);
    for (uint32_t i = 0; i < count && !chunk->is_overrun; i++) {
        take(chunk, 4);
        int type = take_u8(chunk);
        take(chunk, 7);
        const char *name = take_name(parser, chunk);
        if (type == EXTERNAL_PALETTE || type == EXTERNAL_TILESET)
            sw_draft_warn(parser->draft, parser->path, 0,
                          "the link to the %s in \"%s\" is left out",
                          type == EXTERNAL_PALETTE ? "palette" : "tileset", name);
    }
}

static bool read_chunk(Parser *parser, Cursor *chunk)
{
    int type = take_u16(chunk);
    switch (type) {
    case CHUNK_LAYER: return read_layer(parser, chunk);
    case CHUNK_CEL: return read_cel(parser, chunk);
    case CHUNK_TILESET: return read_tileset(parser, chunk);
    case CHUNK_PALETTE: read_palette(parser, chunk); break;
    case CHUNK_OLD_PALETTE: read_old_palette(parser, chunk, false); break;
    case CHUNK_SIX_BIT_PALETTE: read_old_palette(parser, chunk, true); break;
    case CHUNK_TAGS: read_tags(parser, chunk); break;
    case CHUNK_SLICE: read_slice(parser, chunk); break;
    case CHUNK_USER_DATA: read_user_data(parser, chunk); break;
    case CHUNK_COLOR_PROFILE: read_color_profile(parser, chunk); break;
    case CHUNK_EXTERNAL_FILES: read_external_files(parser, chunk); break;
    /* Only reference layers have exact bounds, and they warn themselves. */
    case CHUNK_CEL_EXTRA:
    case CHUNK_SELECTION: break;
    default:
        sw_draft_warn(parser->draft, parser->path, 0,
                      "a chunk of the unknown type 0x%04x is left out", type);
    }
    return true;
}

/* A frame or a chunk, whose size counts its own four bytes. */
static Cursor take_sized(Cursor *cursor) { return take(cursor, (uint64_t)take_u32(cursor) - 4); }

static bool read_frame(Parser *parser, Cursor *file)
{
    SwAseSprite *sprite = parser->sprite;
    arrput(sprite->contents, (SwAseContent){.palette = arrcount(sprite->palettes) - 1});
    Cursor frame = take_sized(file);
    if (frame.is_overrun) return damaged(parser, "the file is cut short");
    if (take_u16(&frame) != FRAME_MAGIC)
        return damaged(parser, "it does not begin as a frame does");
    uint32_t old_count = take_u16(&frame);
    int milliseconds = take_u16(&frame);
    take(&frame, 2);
    uint32_t count = take_u32(&frame);
    if (!count) count = old_count;
    SwAseFrame place = {0, 0, sprite->width, sprite->height,
                        milliseconds ? milliseconds : parser->usual_milliseconds};
    arrput(sprite->timeline.frames, place);
    for (uint32_t i = 0; i < count; i++) {
        Cursor chunk = take_sized(&frame);
        if (!chunk.is_overrun && !read_chunk(parser, &chunk)) return false;
        if (chunk.is_overrun) return damaged(parser, "a chunk is cut short");
    }
    return true;
}

/* Returns the number of frames, or 0 after a refusal. */
static int read_header(Parser *parser, Cursor header)
{
    SwAseSprite *sprite = parser->sprite;
    take(&header, 4);
    int magic = take_u16(&header), frame_count = take_u16(&header);
    sprite->width = take_u16(&header);
    sprite->height = take_u16(&header);
    int depth = take_u16(&header);
    parser->flags = take_u32(&header);
    parser->usual_milliseconds = take_u16(&header);
    take(&header, 8);
    sprite->clear_index = take_u8(&header);
    take(&header, 5);
    int pixel_width = take_u8(&header), pixel_height = take_u8(&header);
    sprite->mode = (SwAseColorMode)(depth / 8);
    sprite->isolates_groups = parser->flags & ISOLATES_GROUPS;

    if (magic != FILE_MAGIC)
        sw_draft_refuse(parser->draft, SW_ERROR_SYNTAX, parser->path, 0,
                        "this is not an Aseprite file");
    else if (depth != 8 && depth != 16 && depth != 32)
        sw_draft_refuse(parser->draft, SW_ERROR_SYNTAX, parser->path, 0,
                        "expected 8, 16 or 32 bits a pixel, found %d", depth);
    else if (!frame_count || !sprite->width || !sprite->height)
        sw_draft_refuse(parser->draft, SW_ERROR_SYNTAX, parser->path, 0,
                        "the sprite is empty: %d frames of %d x %d px", frame_count, sprite->width,
                        sprite->height);
    else if (sprite->width > SW_MAX_PICTURE_SIDE || sprite->height > SW_MAX_PICTURE_SIDE)
        sw_draft_refuse(parser->draft, SW_ERROR_LIMIT, parser->path, 0,
                        "the sprite is %d x %d px, past the limit of %d px a side", sprite->width,
                        sprite->height, SW_MAX_PICTURE_SIDE);
    else if (pixel_width && pixel_height && pixel_width != pixel_height)
        sw_draft_warn(parser->draft, parser->path, 0,
                      "the pixel ratio of %d:%d is left out; set Scale on the sprite", pixel_width,
                      pixel_height);
    return sw_draft_has_failed(parser->draft) ? 0 : frame_count;
}

bool sw_ase_parse(SwDraft *draft, const char *path, int frame_limit, SwAseSprite *sprite)
{
    *sprite = (SwAseSprite){draft, path};
    const SwBuffer *bytes = sw_draft_read(draft, path, NULL);
    if (!bytes) return false;
    Parser parser = {sprite, draft, path, .subject = "the sprite"};
    Cursor file = {(const uint8_t *)sw_buffer_text(bytes), bytes->size};
    int frame_count = read_header(&parser, take(&file, HEADER_SIZE));
    arrput(sprite->palettes, (SwAsePalette){0});
    bool done = frame_count > 0;
    for (int i = 0; done && i < frame_count && i < frame_limit; i++)
        done = read_frame(&parser, &file);
    hmfree(parser.images);
    return done;
}

void sw_ase_free(SwAseSprite *sprite)
{
    for (int i = 0; i < arrcount(sprite->contents); i++) arrfree(sprite->contents[i].cels);
    for (int i = 0; i < arrcount(sprite->inflated); i++) free(sprite->inflated[i]);
    arrfree(sprite->contents);
    arrfree(sprite->inflated);
    arrfree(sprite->layers);
    arrfree(sprite->palettes);
    hmfree(sprite->tilesets);
    sw_ase_timeline_free(&sprite->timeline);
}
