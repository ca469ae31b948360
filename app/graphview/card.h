/* How one node is laid out: its rows, pins and fields, in graph units from its top left corner.
 * Ids and keys in this folder are interned, so they compare by address and outlive an edit. */
#pragma once

#include "app/graphview/node_facts.h"
#include "app/graphview/object_names.h"

enum {
    SW_CARD_HEADER = 26,
    SW_CARD_ROW = 22,
    SW_CARD_PADDING = 8,  /* From the right edge to a field, and from the left to the icon. */
    SW_CARD_INDENT = 12,  /* From either edge to a pin's label. */
    SW_CARD_TITLE_X = 30, /* After the icon. */
    SW_CARD_NOTE_LINE = 15,
    SW_CARD_NOTE_LINES = 3, /* At most; the tooltip has all. */
    SW_FIELD_PADDING = 6,
    SW_FIELD_ARROW = 16, /* The room for a drop-down's arrow. */
};

typedef enum {
    SW_STYLE_TITLE,
    SW_STYLE_LABEL,
    SW_STYLE_SMALL,
    SW_STYLE_FORMULA,
    SW_STYLE_COMMENT,
    SW_STYLE_COUNT,
} SwTextStyle;

/* Gives the width of a line of text in graph units. */
typedef struct {
    double (*width)(const char *text, SwTextStyle style, void *user);
    void *user;
} SwTextMeasure;

typedef enum { SW_PIN_ENTRY, SW_PIN_EXIT, SW_PIN_INPUT, SW_PIN_OUTPUT } SwPinKind;

static inline bool sw_pin_is_flow(SwPinKind kind) { return kind <= SW_PIN_EXIT; }
static inline bool sw_pin_is_source(SwPinKind kind)
{
    return kind == SW_PIN_EXIT || kind == SW_PIN_OUTPUT;
}

/* How an input's value is shown and edited. */
typedef enum {
    SW_VALUE_HIDDEN, /* It is wired, or the pin is no input. */
    SW_VALUE_NUMBER,
    SW_VALUE_TEXT,
    SW_VALUE_FORMULA,
    SW_VALUE_TICK,
    SW_VALUE_CHOICE,
    SW_VALUE_COLOR,
    SW_VALUE_PICKED, /* A layer, an asset, an object or a list. */
} SwValueLook;

typedef struct {
    SwPinKind kind;
    int port;        /* Among the node's exits, inputs or outputs. */
    const char *key; /* NULL for the entry. */
    char *label;     /* NULL in the header. */
    SwType type;     /* Of a list, its items'. */
    bool is_list, is_wired, is_faulty;
    bool takes_wire;
    bool is_added; /* From the port menu. */
    SwVec2 at;

    SwValueLook look;
    SwBounds field;
    char *value;         /* As shown; a formula with its "= ". */
    bool is_placeholder; /* `value` only tells what leaving it out means. */
    SwBounds role;       /* The Get or Set tag of one that is added. */
} SwPin;

typedef struct {
    const char *id;
    const SwGraphNode *node;
    SwVec2 place, size;
    SwPin *pins;      /* An stb_ds array, in reading order. Folded ports have none. */
    int folded_count; /* The ports that folding hides, or would hide. */
    bool is_unfolded;
    SwBounds fold_row; /* Empty without such ports. */
    /* With a port menu, its variant in the header and the row that adds a port; else empty. */
    SwBounds variant, add_row;
    char *fault; /* The causes, one to a line; NULL when there are none. */
    bool is_only_warned;
    SwBounds note; /* Where `fault` is written, below the card. */
    uint64_t hash; /* Equal for cards that look the same. */
} SwCard;

/* What a card needs to know beyond its node. */
typedef struct {
    const SwNodeFacts *facts;
    bool is_unfolded;
    SwObjectNames *names;
} SwCardState;

/* Borrows `graph` until sw_card_clear(). Leaves `place` zero. */
SwCard sw_card_lay_out(const SwGraph *graph, int node, const SwCardState *state,
                       const SwTextMeasure *measure);
void sw_card_clear(SwCard *card);

/* No event leads to it or to a node that reads it. */
bool sw_card_is_unreached(const SwCard *card);
const char *sw_card_title(const SwCard *card);
char *sw_card_fold_label(const SwCard *card);            /* "6 more". For g_free(). */
const SwPortMenu *sw_card_port_menu(const SwCard *card); /* NULL for most. */
const char *sw_card_add_label(const SwCard *card);       /* "Property"; NULL without that row. */
const char *sw_card_variant_label(const SwCard *card);   /* Needs a port menu. */
const char *sw_pin_role_label(const SwPin *pin);         /* "Get" or "Set". */
SwBounds sw_card_bounds(const SwCard *card);             /* In the graph, without pins and note. */
SwBounds sw_card_to_graph(const SwCard *card, SwBounds part);
const SwPin *sw_card_find_pin(const SwCard *card, SwPinKind kind, const char *key);
const SwProp *sw_card_port(const SwCard *card, const SwPin *pin); /* NULL for a flow pin. */
