#include "core/properties/svg_points.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/properties/outline.h"
#include "core/properties/property.h"

#define SPACES " \t\r\n"

enum { QUOTED_LENGTH = 12 };

typedef struct {
    const char *at, *end; /* `end` is a NUL or a quote. */
    SwVec2 pen;
    SwVec2 **points;
    SwError *err;
} Reader;

static bool is_among(char character, const char *set)
{
    return character && strchr(set, character);
}

static bool is_key(const char *name, size_t length, const char *key)
{
    return length == strlen(key) && memcmp(name, key, length) == 0;
}

/* Narrows the reader from the inside of a tag to an attribute that holds a shape, or passes it. */
static bool find_in_tag(Reader *reader)
{
    for (const char *at = reader->at;;) {
        const char *name = at + strspn(at, SPACES "/");
        size_t length = strcspn(name, SPACES "/=>");
        reader->at = at = name + length + strspn(name + length, SPACES);
        if (!*at || *at == '>') return false;
        if (*at != '=') continue;
        at += 1 + strspn(at + 1, SPACES);
        const char *end = is_among(*at, "\"'") ? strchr(at + 1, *at) : NULL;
        if (!end) return false;
        if (is_key(name, length, "d") || is_key(name, length, "points")) {
            reader->at = at + 1;
            reader->end = end;
            return true;
        }
        at = end + 1;
    }
}

static bool find_attribute(Reader *reader)
{
    if (!strchr(reader->at, '<')) return find_in_tag(reader);
    while (reader->at && (reader->at = strchr(reader->at, '<'))) {
        reader->at++;
        if (sw_str_starts_with(reader->at, "!--"))
            reader->at = strstr(reader->at, "-->");
        else if (find_in_tag(reader))
            return true;
    }
    return false;
}

static bool has_more(Reader *reader)
{
    reader->at += strspn(reader->at, SPACES ",");
    return reader->at < reader->end;
}

static bool expected(const Reader *reader, const char *what)
{
    if (reader->at >= reader->end)
        return sw_error_set(reader->err, SW_ERROR_SYNTAX, "", 0, "expected %s, found the end",
                            what);
    int length = (int)sw_min(QUOTED_LENGTH, (double)strcspn(reader->at, "\r\n\"'"));
    while (length > 0 && (reader->at[length] & 0xc0) == 0x80) length--; /* Whole UTF-8 letters. */
    return sw_error_set(reader->err, SW_ERROR_SYNTAX, "", 0, "expected %s, found \"%.*s\"", what,
                        length, reader->at);
}

static bool read_coordinate(Reader *reader, bool is_relative, double *coordinate)
{
    double number = 0;
    const char *after = has_more(reader) ? sw_number_read(reader->at, &number) : NULL;
    if (!after) return expected(reader, "a number");
    *coordinate = is_relative ? *coordinate + number : number;
    if (!(fabs(*coordinate) <= SW_MAX_REACH)) return expected(reader, "a smaller number");
    reader->at = after;
    return true;
}

static bool read_corner(Reader *reader, char command)
{
    bool is_relative = is_among(command, "mlhv");
    if (!is_among(command, "Vv") && !read_coordinate(reader, is_relative, &reader->pen.x))
        return false;
    if (!is_among(command, "Hh") && !read_coordinate(reader, is_relative, &reader->pen.y))
        return false;
    int count = arrcount(*reader->points);
    if (count && sw_points_coincide(arrlast(*reader->points), reader->pen)) return true;
    if (count > SW_MAX_POINTS)
        return sw_error_set(reader->err, SW_ERROR_LIMIT, "", 0, "it has more than %d corners",
                            SW_MAX_POINTS);
    arrput(*reader->points, reader->pen);
    return true;
}

static bool read_corners(Reader *reader)
{
    /* A bare list of points reads as what follows an L. */
    char command = 'L';
    while (has_more(reader)) {
        char next = *reader->at;
        bool is_closed = is_among(command, "Zz");
        if (is_among(next, "CcSsQqTtAa") && arrcount(*reader->points))
            return sw_error_set(reader->err, SW_ERROR_SHAPE, "", 0,
                                "the path has %s (%c), and only straight lines can be read: "
                                "flatten it in the drawing program",
                                is_among(next, "Aa") ? "an arc" : "a curve", next);
        if (is_closed || (is_among(next, "Mm") && arrcount(*reader->points)))
            return sw_error_set(reader->err, SW_ERROR_SHAPE, "", 0,
                                "the path has more than one outline");
        if (is_among(next, "MmLlHhVvZz"))
            command = *reader->at++;
        else if (!is_among(next, "+-.0123456789"))
            return expected(reader, "points or a path");
        if (!is_among(command, "Zz") && !read_corner(reader, command)) return false;
    }
    return true;
}

static bool read_polygon(Reader *reader)
{
    if (strpbrk(reader->at, "<=") && !find_attribute(reader))
        return sw_error_set(reader->err, SW_ERROR_MISSING, "", 0,
                            "the drawing has no polygon, polyline or path");
    if (!read_corners(reader)) return false;
    SwVec2 *points = *reader->points;
    if (arrcount(points) > 1 && sw_points_coincide(points[0], arrlast(points)))
        arrtruncate(points, arrcount(points) - 1);
    int count = arrcount(points);
    return (count >= 3 && count <= SW_MAX_POINTS) ||
           sw_error_set(reader->err, SW_ERROR_SHAPE, "", 0, "expected 3 to %d corners, found %d",
                        SW_MAX_POINTS, count);
}

bool sw_svg_points_read(const char *text, SwVec2 **points, SwError *err)
{
    arrclear(*points);
    if (read_polygon(&(Reader){text, text + strlen(text), .points = points, .err = err}))
        return true;
    arrclear(*points);
    return false;
}
