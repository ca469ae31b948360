#include "app/graphview/card.h"

#include "app/graphview/value_text.h"
#include "app/ui/state/translation.h"
#include "core/base/containers.h"
#include "core/project/function_edits.h"

#include <glib/gi18n.h>

enum {
    MIN_WIDTH = 104,
    ROWS_TOP = SW_CARD_HEADER + 4,
    BOTTOM_MARGIN = 4,
    FOLD_HEIGHT = 18,
    GAP = 12, /* Between what shares a row. */
    FIELD_HEIGHT = 18,
    MIN_FIELD_WIDTH = 44,
    MAX_FIELD_WIDTH = 240,
    TICK_SIZE = 14,
    TAG_GAP = 5, /* Between a label and its Get or Set. */
    TAG_HEIGHT = 16,
    MIN_NOTE_WIDTH = 200,
    MAX_COLUMN_COST = 24, /* How much wider a card may get for its fields to line up. */
};

typedef struct {
    SwCard card;
    const SwGraph *graph;
    const SwCardState *state;
    const SwTextMeasure *measure;
    SwPin *left, *right; /* The pins that have a row. */
    double field_margin; /* The least room between a field and the right edge. */
} Layout;

static double text_width(const Layout *layout, const char *text, SwTextStyle style)
{
    return layout->measure->width(text, style, layout->measure->user);
}

static SwValueLook choose_look(const SwGraphNode *node, int index)
{
    const SwGraphInput *input = &node->inputs[index];
    if (sw_input_is_wired(input)) return SW_VALUE_HIDDEN;
    if (input->formula || sw_input_is_always_formula(node, index)) return SW_VALUE_FORMULA;
    if (input->takes_any || sw_input_is_typed_list(input)) return SW_VALUE_TEXT;
    if (input->port.names || input->port.choices || sw_input_names_function(node, index))
        return SW_VALUE_CHOICE;
    if (sw_port_names_an_object(&input->port)) return SW_VALUE_PICKED;
    switch (input->port.type) {
    case SW_TYPE_NUMBER: return SW_VALUE_NUMBER;
    case SW_TYPE_BOOL: return SW_VALUE_TICK;
    case SW_TYPE_TEXT:
    case SW_TYPE_ANY: return SW_VALUE_TEXT;
    case SW_TYPE_COLOR: return SW_VALUE_COLOR;
    default: return SW_VALUE_PICKED;
    }
}

static bool waits_for_a_choice(const SwGraphInput *input)
{
    if (input->takes_any_list) return !input->data && !sw_input_is_typed_list(input);
    return (input->port.names || sw_port_names_an_object(&input->port)) &&
           !*sw_data_as_text(input->data, "");
}

/* A variable of what is spawned starts as its prefab says, which such a port cannot show. */
static bool hides_its_default(const SwGraphInput *input)
{
    return !input->data && input->port.flags & SW_PROP_KEPT &&
           (input->port.type == SW_TYPE_LIST || input->port.type == SW_TYPE_OBJECT);
}

static void describe_value(SwPin *pin, const Layout *layout, const SwGraphInput *input)
{
    const SwGraph *graph = layout->graph;
    if (pin->look == SW_VALUE_HIDDEN) return;
    const char *placeholder = NULL;
    if (pin->look == SW_VALUE_FORMULA)
        pin->value = g_strconcat("= ", input->formula, NULL);
    else if (input->source == SW_INPUT_WIRE)
        placeholder = _("Broken wire");
    else if (hides_its_default(input))
        placeholder = _("Default");
    else if (!input->data && input->port.type == SW_TYPE_OBJECT)
        placeholder = sw_empty_port_label(&input->port);
    else if (waits_for_a_choice(input))
        placeholder = input->port.zero ? _(input->port.zero) : _("Choose");
    else if (input->port.type == SW_TYPE_LAYER && !input->is_faulty)
        pin->value = g_strdup(graph->layers.names[input->value.index]);
    else if (pin->look == SW_VALUE_TEXT)
        pin->value = sw_input_typed_text(graph, input);
    else
        pin->value =
            sw_value_summary(&input->port, input->data, &graph->layers, layout->state->names);
    pin->is_placeholder = placeholder != NULL;
    if (placeholder) pin->value = g_strdup(placeholder);
}

static SwPin value_pin(SwPinKind kind, int index, const SwProp *port)
{
    bool is_list = port->type == SW_TYPE_LIST;
    return (SwPin){.kind = kind,
                   .port = index,
                   .key = g_intern_string(port->key),
                   .label = g_strdup(sw_prop_label(port)),
                   .type = is_list ? port->of : port->type,
                   .is_list = is_list,
                   .is_added = port->flags & SW_PROP_ADDED,
                   .takes_wire = kind == SW_PIN_OUTPUT || !(port->flags & SW_PROP_CONSTANT)};
}

static bool folds_away(Layout *layout, const SwProp *port, bool is_used)
{
    if (is_used || !(port->flags & SW_PROP_FOLDED)) return false;
    layout->card.folded_count++;
    return !layout->state->is_unfolded;
}

/* An event's last input, `if_busy`, means nothing until one of its runs can wait. */
static bool shows_input(Layout *layout, int index)
{
    const SwGraphNode *node = layout->card.node;
    const SwGraphInput *input = &node->inputs[index];
    bool is_used = input->data || input->is_faulty;
    if (node->kind == SW_NODE_EVENT && index == node->input_count - 1)
        return is_used || layout->state->facts->leads_to_wait;
    return !folds_away(layout, &input->port, is_used);
}

static void add_inputs(Layout *layout)
{
    const SwGraphNode *node = layout->card.node;
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (!shows_input(layout, i)) continue;
        SwPin pin = value_pin(SW_PIN_INPUT, i, &input->port);
        pin.look = choose_look(node, i);
        pin.is_wired = pin.look == SW_VALUE_HIDDEN;
        pin.is_faulty = input->is_faulty;
        describe_value(&pin, layout, input);
        arrput(layout->left, pin);
    }
}

static void add_outputs(Layout *layout)
{
    const SwGraphNode *node = layout->card.node;
    for (int i = 0; i < node->output_count; i++) {
        bool is_read = layout->state->facts->output_is_read[i];
        if (folds_away(layout, &node->outputs[i], is_read)) continue;
        SwPin pin = value_pin(SW_PIN_OUTPUT, i, &node->outputs[i]);
        pin.is_wired = is_read;
        arrput(layout->right, pin);
    }
}

/* The entry and an only exit stand in the header; several exits need their names. */
static void add_flow_pins(Layout *layout)
{
    const SwGraphNode *node = layout->card.node;
    bool is_entered = arrcount(layout->state->facts->entered_from) > 0;
    if (node->def ? node->kind == SW_NODE_FLOW : is_entered) {
        SwPin entry = {SW_PIN_ENTRY, .is_wired = is_entered, .takes_wire = true};
        arrput(layout->card.pins, entry);
    }
    for (int i = 0; i < node->exit_count; i++) {
        SwPin pin = {SW_PIN_EXIT, i, g_intern_string(node->exits[i].key),
                     .is_wired = node->exits[i].node >= 0, .takes_wire = true};
        if (node->exit_count == 1) {
            arrput(layout->card.pins, pin);
            continue;
        }
        pin.label = sw_exit_title(&node->exits[i]);
        arrput(layout->right, pin);
    }
}

static double field_width(const Layout *layout, const SwPin *pin)
{
    if (pin->look == SW_VALUE_HIDDEN) return 0;
    if (pin->look == SW_VALUE_TICK) return TICK_SIZE;
    if (pin->look == SW_VALUE_COLOR) return MIN_FIELD_WIDTH;
    SwTextStyle style = pin->look == SW_VALUE_FORMULA ? SW_STYLE_FORMULA : SW_STYLE_LABEL;
    double width = ceil(text_width(layout, pin->value, style)) + 2 * SW_FIELD_PADDING;
    if (pin->look == SW_VALUE_CHOICE || pin->look == SW_VALUE_PICKED) width += SW_FIELD_ARROW;
    return CLAMP(width, MIN_FIELD_WIDTH, MAX_FIELD_WIDTH);
}

static double tag_width(const Layout *layout, const char *text)
{
    return ceil(text_width(layout, text, SW_STYLE_SMALL)) + SW_FIELD_PADDING + SW_FIELD_ARROW;
}

/* From the card's edge to the end of the label, and of the tag after it. */
static double label_reach(const Layout *layout, const SwPin *pin)
{
    return SW_CARD_INDENT + ceil(text_width(layout, pin->label, SW_STYLE_LABEL)) +
           (pin->is_added ? TAG_GAP + tag_width(layout, sw_pin_role_label(pin)) : 0);
}

static double side_width(const Layout *layout, const SwPin *pin)
{
    if (!pin) return 0;
    double field = field_width(layout, pin);
    return label_reach(layout, pin) + (field > 0 ? GAP + field : 0);
}

/* Both sides fill the rows from the top, as long as each has pins. */
static SwPin *pin_in_row(SwPin *side, int row) { return row < arrcount(side) ? &side[row] : NULL; }

static double right_width(const Layout *layout, int row)
{
    const SwPin *right = pin_in_row(layout->right, row);
    return right ? GAP + side_width(layout, right) : SW_CARD_PADDING;
}

/* Ends all fields on one line, left of the outputs, where that takes little more room. */
static void line_up_fields(Layout *layout)
{
    double margin = 0, widest = 0;
    for (int row = 0; row < arrcount(layout->left); row++) {
        if (layout->left[row].look == SW_VALUE_HIDDEN) continue;
        margin = fmax(margin, right_width(layout, row));
        widest = fmax(widest, side_width(layout, &layout->left[row]));
    }
    double width = 2 * ceil((widest + margin) / 2);
    if (width > layout->card.size.x + MAX_COLUMN_COST) return;
    layout->field_margin = margin;
    layout->card.size.x = fmax(layout->card.size.x, width);
}

static double card_width(const Layout *layout, int rows)
{
    double title = text_width(layout, sw_card_title(&layout->card), SW_STYLE_TITLE);
    if (sw_card_port_menu(&layout->card))
        title += SW_CARD_PADDING + tag_width(layout, sw_card_variant_label(&layout->card));
    double width = fmax(MIN_WIDTH, SW_CARD_TITLE_X + title + GAP + 2);
    for (int row = 0; row < rows; row++)
        width = fmax(width,
                     side_width(layout, pin_in_row(layout->left, row)) + right_width(layout, row));
    return 2 * ceil(width / 2);
}

static SwBounds tag_bounds(double end, double width, double y)
{
    return (SwBounds){{end - width, y - TAG_HEIGHT / 2.0}, {end, y + TAG_HEIGHT / 2.0}};
}

static void place_role(const Layout *layout, SwPin *pin)
{
    if (!pin || !pin->is_added) return;
    double reach = label_reach(layout, pin), width = tag_width(layout, sw_pin_role_label(pin));
    double end = pin->kind == SW_PIN_INPUT ? reach : pin->at.x - reach + width;
    pin->role = tag_bounds(end, width, pin->at.y);
}

static void place_port_menu(Layout *layout)
{
    SwCard *card = &layout->card;
    card->variant = card->add_row = SW_BOUNDS_EMPTY;
    if (!sw_card_add_label(card)) return;
    if (sw_card_port_menu(card))
        card->variant =
            tag_bounds(card->size.x - GAP, tag_width(layout, sw_card_variant_label(card)),
                       SW_CARD_HEADER / 2.0);
    card->add_row = (SwBounds){{0, card->size.y}, {card->size.x, card->size.y + FOLD_HEIGHT}};
    card->size.y += FOLD_HEIGHT;
}

static void place_row(Layout *layout, int row)
{
    SwCard *card = &layout->card;
    SwPin *left = pin_in_row(layout->left, row), *right = pin_in_row(layout->right, row);
    double y = ROWS_TOP + (row + 0.5) * SW_CARD_ROW;
    if (left) {
        double end = card->size.x - fmax(right_width(layout, row), layout->field_margin);
        double half = (left->look == SW_VALUE_TICK ? TICK_SIZE : FIELD_HEIGHT) / 2.0;
        left->at = (SwVec2){0, y};
        left->field = (SwBounds){{end - field_width(layout, left), y - half}, {end, y + half}};
    }
    if (right) right->at = (SwVec2){card->size.x, y};
    place_role(layout, left);
    place_role(layout, right);
}

static void place_note(Layout *layout)
{
    SwCard *card = &layout->card;
    card->note = SW_BOUNDS_EMPTY;
    if (!card->fault) return;
    double width = fmax(card->size.x, MIN_NOTE_WIDTH), lines = 0;
    g_auto(GStrv) causes = g_strsplit(card->fault, "\n", SW_CARD_NOTE_LINES);
    /* Lines break between words, so they are not filled. */
    double room = (width - 2 * SW_CARD_PADDING) * 0.88;
    for (int i = 0; causes[i]; i++)
        lines += ceil(text_width(layout, causes[i], SW_STYLE_SMALL) / room);
    double top = card->size.y + 5, height = CLAMP(lines, 1, SW_CARD_NOTE_LINES) * SW_CARD_NOTE_LINE;
    card->note = (SwBounds){{0, top}, {width, top + height + 8}};
}

static uint64_t mix(uint64_t hash, uint64_t value) { return (hash ^ value) * 0x100000001b3; }

static uint64_t mix_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++) hash = mix(hash, (unsigned char)*text);
    return mix(hash, 0x100);
}

static uint64_t hash_look(const Layout *layout)
{
    const SwCard *card = &layout->card;
    uint64_t hash = mix_text(mix_text(0xcbf29ce484222325, card->node->type), card->fault);
    hash = mix_text(hash, sw_card_title(card));
    hash = mix(mix(mix(hash, card->is_unfolded), card->is_only_warned), card->folded_count);
    hash = mix(mix(hash, card->node->variant), sw_card_is_unreached(card));
    for (const SwPin *pin = card->pins; pin < card->pins + arrcount(card->pins); pin++) {
        uint64_t traits[] = {pin->kind,      pin->type,           pin->is_list, pin->is_wired,
                             pin->is_faulty, pin->is_placeholder, pin->look};
        for (int i = 0; i < SW_COUNT(traits); i++) hash = mix(hash, traits[i]);
        hash = mix_text(mix_text(hash, pin->label), pin->value);
    }
    /* They decide the colours of the names in a formula. */
    for (int i = 0; i < layout->graph->variables.count; i++)
        hash = mix_text(hash, layout->graph->variables.items[i].prop.key);
    return hash;
}

SwCard sw_card_lay_out(const SwGraph *graph, int node, const SwCardState *state,
                       const SwTextMeasure *measure)
{
    Layout layout = {.graph = graph, .state = state, .measure = measure};
    SwCard *card = &layout.card;
    *card = (SwCard){.id = g_intern_string(graph->nodes[node].id),
                     .node = &graph->nodes[node],
                     .is_unfolded = state->is_unfolded,
                     .fold_row = SW_BOUNDS_EMPTY,
                     .fault = g_strdup(state->facts->causes),
                     .is_only_warned = !state->facts->has_fault};
    add_flow_pins(&layout);
    add_inputs(&layout);
    add_outputs(&layout);

    int rows = MAX(arrcount(layout.left), arrcount(layout.right));
    card->size = (SwVec2){card_width(&layout, rows), ROWS_TOP + rows * SW_CARD_ROW};
    line_up_fields(&layout);
    for (int i = 0; i < arrcount(card->pins); i++)
        card->pins[i].at =
            (SwVec2){card->pins[i].kind == SW_PIN_EXIT ? card->size.x : 0, SW_CARD_HEADER / 2.0};
    for (int row = 0; row < rows; row++) place_row(&layout, row);
    for (int i = 0; i < arrcount(layout.left); i++) arrput(card->pins, layout.left[i]);
    for (int i = 0; i < arrcount(layout.right); i++) arrput(card->pins, layout.right[i]);
    place_port_menu(&layout);
    if (card->folded_count) {
        card->fold_row = (SwBounds){{0, card->size.y}, {card->size.x, card->size.y + FOLD_HEIGHT}};
        card->size.y += FOLD_HEIGHT;
    }
    card->size.y = rows || card->folded_count || sw_card_add_label(card)
                       ? card->size.y + BOTTOM_MARGIN
                       : SW_CARD_HEADER;
    place_note(&layout);
    card->hash = hash_look(&layout);
    arrfree(layout.left);
    arrfree(layout.right);
    return *card;
}

void sw_card_clear(SwCard *card)
{
    for (int i = 0; i < arrcount(card->pins); i++) {
        g_free(card->pins[i].label);
        g_free(card->pins[i].value);
    }
    arrfree(card->pins);
    g_free(card->fault);
}

bool sw_card_is_unreached(const SwCard *card)
{
    return card->node->def && !card->node->is_reachable;
}

const char *sw_card_title(const SwCard *card)
{
    if (card->node->def) return sw_node_title(card->node);
    return *card->node->type ? card->node->type : card->id;
}

const char *sw_card_add_label(const SwCard *card)
{
    SwPortSide side;
    if (sw_node_declares(card->node, &side))
        return side == SW_SIDE_INPUTS ? C_("port", "Input") : C_("port", "Output");
    return sw_card_port_menu(card) ? _(sw_card_port_menu(card)->noun) : NULL;
}

const SwPortMenu *sw_card_port_menu(const SwCard *card)
{
    return card->node->def ? card->node->def->port_menu : NULL;
}

const char *sw_card_variant_label(const SwCard *card)
{
    return _(card->node->def->port_menu->variant(card->node->variant).label);
}

const char *sw_pin_role_label(const SwPin *pin)
{
    return pin->kind == SW_PIN_INPUT ? C_("port", "Set") : C_("port", "Get");
}

char *sw_card_fold_label(const SwCard *card)
{
    if (card->is_unfolded) return g_strdup(_("Fewer"));
    return g_strdup_printf(_("%d more"), card->folded_count);
}

SwBounds sw_card_to_graph(const SwCard *card, SwBounds part)
{
    return (SwBounds){sw_vec2_add(card->place, part.min), sw_vec2_add(card->place, part.max)};
}

SwBounds sw_card_bounds(const SwCard *card)
{
    return sw_card_to_graph(card, (SwBounds){{0, 0}, card->size});
}

const SwPin *sw_card_find_pin(const SwCard *card, SwPinKind kind, const char *key)
{
    for (int i = 0; i < arrcount(card->pins); i++)
        if (card->pins[i].kind == kind && sw_str_equal(card->pins[i].key, key))
            return &card->pins[i];
    return NULL;
}

const SwProp *sw_card_port(const SwCard *card, const SwPin *pin)
{
    if (pin->kind == SW_PIN_INPUT) return &card->node->inputs[pin->port].port;
    return pin->kind == SW_PIN_OUTPUT ? &card->node->outputs[pin->port] : NULL;
}
