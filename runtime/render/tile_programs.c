#include "runtime/render/tile_programs.h"

#define READ_TILE                                                                                  \
    "uniform highp sampler2D palette;\n"                                                           \
    "uniform int tile_count;\n"                                                                    \
    "uniform float drawn_picture;\n"                                                               \
    "struct Tile { vec4 part, readable; vec2 size, mirrors; bool swaps, is_drawn; };\n"            \
    "Tile read_tile(uint cell) {\n"                                                                \
    "    int number = int(cell >> 3) <= tile_count ? int(cell >> 3) : 0;\n"                        \
    "    ivec2 entry = ivec2((number & 511) * 3, number >> 9);\n"                                  \
    "    vec4 part = texelFetch(palette, entry, 0);\n"                                             \
    "    vec4 sizes = texelFetch(palette, entry + ivec2(1, 0), 0);\n"                              \
    "    vec4 more = texelFetch(palette, entry + ivec2(2, 0), 0);\n"                               \
    "    bool swaps = (cell & 1u) != 0u;\n"                                                        \
    "    return Tile(part, part + vec4(more.xy, -more.xy), swaps ? sizes.zw : sizes.xy,\n"         \
    "                vec2(cell >> 1 & 1u, cell >> 2 & 1u), swaps, more.z == drawn_picture);\n"     \
    "}\n"                                                                                          \
    "vec2 place_in_picture(Tile tile, vec2 unit) {\n"                                              \
    "    vec2 source = abs(tile.mirrors - unit);\n"                                                \
    "    return mix(tile.part.xy, tile.part.zw, tile.swaps ? source.yx : source);\n"               \
    "}\n"

/* A corner is a whole number of cells from one cell that all chunks count from, so that neighbours
 * work out the very same bits for it and no pixel falls between them. */
#define PLACE_CORNER                                                                               \
    "uniform vec2 view_size, origin;\n"                                                            \
    "uniform vec4 axes;\n"                                                                         \
    "uniform ivec2 chunk;\n"                                                                       \
    "uniform vec4 color;\n"                                                                        \
    "out vec2 place;\n"                                                                            \
    "flat out vec4 shape;\n"                                                                       \
    "flat out vec4 tint;\n"                                                                        \
    "invariant gl_Position;\n"                                                                     \
    "ivec2 own_corner() { return ivec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1); }\n"     \
    "void place_corner(vec2 corner) {\n"                                                           \
    "    vec2 pixel = origin + corner.x * axes.xy + corner.y * axes.zw;\n"                         \
    "    gl_Position = vec4(pixel / view_size * vec2(2, -2) + vec2(-1, 1), 0, 1);\n"               \
    "    tint = color;\n"                                                                          \
    "}\n"

static const char NEAR_VERTEX_SHADER[] = READ_TILE PLACE_CORNER
    "layout(location = 0) in uint bits;\n"
    "void main() {\n"
    "    Tile tile = read_tile(bits >> 10);\n"
    "    vec2 unit = vec2(own_corner());\n"
    "    ivec2 foot = chunk + ivec2(bits & 31u, (bits >> 5 & 31u) + 1u);\n"
    "    place_corner(vec2(foot) + (unit - vec2(0, 1)) * (tile.is_drawn ? tile.size : vec2(0)));\n"
    "    place = place_in_picture(tile, unit);\n"
    "    shape = tile.readable;\n"
    "}\n";

static const char FAR_VERTEX_SHADER[] =
    PLACE_CORNER "void main() {\n"
                 "    place_corner(vec2(chunk + own_corner() * 32));\n"
                 "    place = vec2(own_corner() * 32);\n"
                 "    shape = vec4(0);\n"
                 "}\n";

static const char FAR_FRAGMENT_SHADER[] =
    "precision highp int;\n" READ_TILE "uniform highp usampler2D cells;\n"
    "void main() {\n"
    "    vec2 corner = clamp(floor(place), 0.0, 31.0);\n"
    "    Tile tile = read_tile(texelFetch(cells, ivec2(corner), 0).r);\n"
    "    vec2 from_foot = abs(clamp(place - corner, 0.0, 1.0) - vec2(0, 1));\n"
    "    vec2 unit = abs(from_foot / tile.size - vec2(0, 1));\n"
    "    vec2 at = min(max(place_in_picture(tile, unit), tile.readable.xy), tile.readable.zw);\n"
    "    bool shows = tile.is_drawn && all(lessThanEqual(from_foot, tile.size));\n"
    "    result = shows ? textureLod(picture, at, 0.0) * tint : vec4(0);\n"
    "}\n";

static bool init(SwTileProgram *program, const char *vertex, const char *fragment, SwError *err)
{
    if (!sw_program_init_with(&program->base, vertex, fragment, err)) return false;
    GLuint name = program->base.name;
    program->origin = glGetUniformLocation(name, "origin");
    program->axes = glGetUniformLocation(name, "axes");
    program->chunk = glGetUniformLocation(name, "chunk");
    program->drawn_picture = glGetUniformLocation(name, "drawn_picture");
    program->color = glGetUniformLocation(name, "color");
    program->tile_count = glGetUniformLocation(name, "tile_count");
    glUseProgram(name);
    glUniform1i(glGetUniformLocation(name, "palette"), SW_PALETTE_UNIT);
    glUniform1i(glGetUniformLocation(name, "cells"), SW_CELLS_UNIT);
    return true;
}

bool sw_tile_program_init_near(SwTileProgram *program, const char *fragment, SwError *err)
{
    return init(program, NEAR_VERTEX_SHADER, fragment, err);
}

bool sw_tile_program_init_far(SwTileProgram *program, SwError *err)
{
    return init(program, FAR_VERTEX_SHADER, FAR_FRAGMENT_SHADER, err);
}
