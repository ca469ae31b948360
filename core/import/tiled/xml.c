#include "core/import/tiled/xml.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/import/tiled/fields.h"

#include <expat.h>

enum {
    VALUE_BYTES = 160, /* The memory of one element or attribute, with its key and its text. */
    /* No element of Tiled's has as many attributes, and each new one is looked for among the rest.
     */
    MOST_KEYS = 64,
};

typedef enum {
    ROOT,
    LISTED,  /* Joins the parent's list `key`. */
    SINGLE,  /* Becomes the parent's `key`. */
    WRAPPER, /* What is inside it belongs to its parent. */
    MERGED,  /* Its attributes and what is inside it belong to its parent. */
    SWITCH,  /* Turns the parent's `key` on. */
    CELL,    /* One tile of a layer. */
    SKIPPED, /* With all that is inside it. */
} Role;

typedef struct {
    const char *parents; /* Each between spaces; NULL for any. */
    const char *element;
    Role role;
    const char *key;
    const char *type;     /* What the JSON has under "type". */
    const char *text_key; /* Where the text inside it goes. */
} Rule;

static const Rule RULES[] = {
    {"  ", "map", ROOT, .type = "map"},
    {"  ", "tileset", ROOT, .type = "tileset"},
    {"  ", "template", ROOT, .type = "template"},
    {" data chunk ", "tile", CELL},
    {" objectgroup ", "object", LISTED, "objects"},
    {NULL, "properties", WRAPPER},
    {" properties ", "property", LISTED, "properties", .text_key = "value"},
    {" property item ", "item", LISTED, "value", .text_key = "value"},
    {" map ", "tileset", LISTED, "tilesets"},
    {" map group ", "layer", LISTED, "layers", "tilelayer"},
    {" map group ", "objectgroup", LISTED, "layers", "objectgroup"},
    {" map group ", "imagelayer", LISTED, "layers", "imagelayer"},
    {" map group ", "group", LISTED, "layers", "group"},
    {" layer ", "data", MERGED, .text_key = "data"},
    {" data ", "chunk", LISTED, "chunks", .text_key = "data"},
    {" tileset tile imagelayer ", "image", MERGED},
    {" image ", "data", MERGED, .text_key = "imagedata"},
    {" template ", "tileset", SINGLE, "tileset"},
    {" template ", "object", SINGLE, "object"},
    {" object ", "ellipse", SWITCH, "ellipse"},
    {" object ", "capsule", SWITCH, "capsule"},
    {" object ", "point", SWITCH, "point"},
    {" object ", "polygon", MERGED},
    {" object ", "polyline", MERGED},
    {" object ", "text", SINGLE, "text", .text_key = "text"},
    {" tileset ", "tile", LISTED, "tiles"},
    {" tileset ", "tileoffset", SINGLE, "tileoffset"},
    {" tileset ", "grid", SINGLE, "grid"},
    {" tileset ", "transformations", SINGLE, "transformations"},
    {" tile ", "objectgroup", SINGLE, "objectgroup"},
    {" tile ", "animation", WRAPPER},
    {" animation ", "frame", LISTED, "animation"},
    {" tileset ", "terraintypes", WRAPPER},
    {" terraintypes ", "terrain", LISTED, "terrains"},
    {" tileset ", "wangsets", WRAPPER},
    {" wangsets ", "wangset", LISTED, "wangsets"},
    {" wangset ", "wangcolor", LISTED, "colors"},
    {" wangset ", "wangcornercolor", LISTED, "cornercolors"},
    {" wangset ", "wangedgecolor", LISTED, "edgecolors"},
    {" wangset ", "wangtile", LISTED, "wangtiles"},
    {NULL, "editorsettings", SKIPPED},
};

/* Attributes that the JSON names otherwise. */
static const struct {
    const char *element, *attribute, *key;
} RENAMED[] = {
    {"image", "source", "image"},     {"image", "trans", "transparentcolor"},
    {"image", "width", "imagewidth"}, {"image", "height", "imageheight"},
    {"polygon", "points", "polygon"}, {"polyline", "points", "polyline"},
};

typedef struct {
    const Rule *rule;
    SwData *data; /* NULL for an element that has no map of its own. */
    int holder;   /* The open element whose map takes what this one holds. */
    int line;
    SwBuffer text;
} Element;

typedef struct {
    XML_Parser parser;
    const char *file;
    SwDraft *draft;
    Element *open;
    int skipped_depth, object_count;
    SwData *root;
} Parsing;

static int line_of(const Parsing *parsing)
{
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
    return (int)XML_GetCurrentLineNumber64(parsing->parser);
#else
    return (int)XML_GetCurrentLineNumber(parsing->parser);
#endif
}

#define refuse(parsing, code, ...)                                                                 \
    sw_draft_refuse((parsing)->draft, code, (parsing)->file, line_of(parsing), __VA_ARGS__)

/* expat may call a few more handlers after it is told to stop. */
static bool has_stopped(Parsing *parsing)
{
    if (!sw_draft_has_failed(parsing->draft)) return false;
    XML_StopParser(parsing->parser, XML_FALSE);
    return true;
}

static const Rule *rule_for(const char *parent, const char *element)
{
    size_t length = strlen(parent);
    for (int i = 0; i < SW_COUNT(RULES); i++) {
        if (!sw_str_equal(RULES[i].element, element)) continue;
        if (!RULES[i].parents && length) return &RULES[i];
        for (const char *at = RULES[i].parents; at && at[1]; at = strchr(at + 1, ' '))
            if (strncmp(at + 1, parent, length) == 0 && at[1 + length] == ' ') return &RULES[i];
    }
    return NULL;
}

static SwData *at_line(SwData *data, int line)
{
    data->line = line;
    return data;
}

static void put_attributes(Parsing *parsing, SwData **map, const char *element,
                           const char **attributes)
{
    int line = line_of(parsing);
    for (; *attributes && sw_data_count(*map) < MOST_KEYS; attributes += 2) {
        const char *key = attributes[0];
        for (int i = 0; i < SW_COUNT(RENAMED); i++)
            if (sw_str_equal(RENAMED[i].element, element) &&
                sw_str_equal(RENAMED[i].attribute, attributes[0]))
                key = RENAMED[i].key;
        sw_data_put(map, key, at_line(sw_data_text(attributes[1]), line));
        sw_draft_spend(parsing->draft, parsing->file, VALUE_BYTES);
    }
    if (*attributes)
        refuse(parsing, SW_ERROR_LIMIT, "<%s> has more than %d attributes", element, MOST_KEYS);
}

static void add_cell(Element *parent, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (sw_str_equal(attributes[0], "gid")) gid = attributes[1];
    sw_buffer_add_text(&parent->text, gid);
    sw_buffer_add_char(&parent->text, ',');
}

static void skip_unknown(Parsing *parsing, const char *parent, const char *name)
{
    if (*parent)
        sw_draft_warn(parsing->draft, parsing->file, line_of(parsing),
                      "the unknown element <%s> in <%s> is left out", name, parent);
    else
        refuse(parsing, SW_ERROR_SYNTAX, "expected Tiled's <map> or <tileset>, found <%s>", name);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Parsing *parsing = user;
    if (has_stopped(parsing)) return;
    int depth = arrcount(parsing->open);
    Element *parent = depth ? &parsing->open[depth - 1] : NULL;
    const char *parent_name = parent ? parent->rule->element : "";
    const Rule *rule = parsing->skipped_depth ? NULL : rule_for(parent_name, name);
    if (depth + parsing->skipped_depth >= SW_JSON_MAX_DEPTH) {
        refuse(parsing, SW_ERROR_LIMIT, "elements nest more than %d deep", SW_JSON_MAX_DEPTH);
        return;
    }
    if (!rule && !parsing->skipped_depth) skip_unknown(parsing, parent_name, name);
    if (rule && parent && rule->role == CELL) add_cell(parent, attributes);
    if (!rule || rule->role == SKIPPED || rule->role == CELL) {
        parsing->skipped_depth++;
        return;
    }
    Element element = {rule, .holder = depth, .line = line_of(parsing)};
    if (!parent || rule->role == LISTED || rule->role == SINGLE) {
        element.data = at_line(sw_data_map(), element.line);
        put_attributes(parsing, &element.data, name, attributes);
        if (rule->type) sw_data_put(&element.data, "type", sw_data_text(rule->type));
    } else {
        element.holder = parent->holder;
        SwData **holder = &parsing->open[element.holder].data;
        if (rule->role == MERGED) put_attributes(parsing, holder, name, attributes);
        if (rule->role == SWITCH) sw_data_put(holder, rule->key, sw_data_bool(true));
    }
    arrput(parsing->open, element);
    /* Counted here too, so that they are refused by name before their memory is. */
    if (sw_str_equal(name, "object"))
        sw_tiled_objects_fit((SwTiledPart){parsing->draft, parsing->file, element.data},
                             ++parsing->object_count);
    sw_draft_spend(parsing->draft, parsing->file, VALUE_BYTES);
}

static void on_text(void *user, const char *text, int length)
{
    Parsing *parsing = user;
    if (has_stopped(parsing) || parsing->skipped_depth || !arrcount(parsing->open)) return;
    Element *element = &arrlast(parsing->open);
    if (element->rule->text_key) sw_buffer_add(&element->text, text, (size_t)length);
}

/* In place: going through sw_data_put() would copy the list for each item. */
static void append_to(SwData **map, const char *key, SwData *item)
{
    if (!sw_data_is(sw_data_get(*map, key), SW_DATA_LIST))
        sw_data_put(map, key, at_line(sw_data_list(), item->line));
    sw_data_append(&(*map)->members[sw_data_index_of(*map, key)].value, item);
}

static void on_end(void *user, const char *name)
{
    Parsing *parsing = user;
    if (has_stopped(parsing)) return;
    if (parsing->skipped_depth) {
        parsing->skipped_depth--;
        return;
    }
    Element *element = &arrlast(parsing->open);
    const Rule *rule = element->rule;
    SwData **own = &parsing->open[element->holder].data;
    if (element->text.size && !sw_data_get(*own, rule->text_key))
        sw_data_put(own, rule->text_key, at_line(sw_data_text(element->text.bytes), element->line));
    sw_buffer_free(&element->text);
    SwData *data = arrpop(parsing->open).data;
    if (!data) return;
    if (rule->role == ROOT) {
        parsing->root = data;
        return;
    }
    SwData **parent = &parsing->open[arrlast(parsing->open).holder].data;
    if (rule->role == LISTED)
        append_to(parent, rule->key, data);
    else
        sw_data_put(parent, rule->key, data);
}

/* Tiled writes none, and a few lines of them can stand for gigabytes or name other files. */
static void on_entity(void *user, const char *name, int is_parameter, const char *value, int length,
                      const char *base, const char *system_id, const char *public_id,
                      const char *notation)
{
    Parsing *parsing = user;
    refuse(parsing, SW_ERROR_SYNTAX, "it declares the XML entity \"%s\", which Tiled never does",
           name);
    XML_StopParser(parsing->parser, XML_FALSE);
}

SwData *sw_tiled_xml_parse(SwDraft *draft, const char *file, const SwBuffer *bytes)
{
    Parsing parsing = {XML_ParserCreate(NULL), file, draft};
    XML_SetUserData(parsing.parser, &parsing);
    XML_SetElementHandler(parsing.parser, on_start, on_end);
    XML_SetCharacterDataHandler(parsing.parser, on_text);
    XML_SetEntityDeclHandler(parsing.parser, on_entity);
    if (XML_Parse(parsing.parser, bytes->bytes, (int)bytes->size, XML_TRUE) != XML_STATUS_OK)
        refuse(&parsing, SW_ERROR_SYNTAX, "this is not well-formed XML: %s",
               XML_ErrorString(XML_GetErrorCode(parsing.parser)));
    for (int i = 0; i < arrcount(parsing.open); i++) {
        sw_data_unref(parsing.open[i].data);
        sw_buffer_free(&parsing.open[i].text);
    }
    arrfree(parsing.open);
    XML_ParserFree(parsing.parser);
    if (!sw_draft_has_failed(draft)) return parsing.root;
    sw_data_unref(parsing.root);
    return NULL;
}
