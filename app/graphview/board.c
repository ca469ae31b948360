#include "app/graphview/board.h"

#include "app/graphview/arrange.h"
#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/graphs.h"

enum { ARRANGED_GAP = 40 }; /* Between the nodes that have a place and those put below them. */

typedef struct {
    SwViewport view;
    GHashTable *selected;
    GArray *marks;
} SheetState;

static void free_sheet_state(gpointer state)
{
    g_hash_table_unref(((SheetState *)state)->selected);
    g_array_unref(((SheetState *)state)->marks);
    g_free(state);
}

static void clear_cards(SwBoard *board)
{
    for (int i = 0; i < arrcount(board->cards); i++) sw_card_clear(&board->cards[i]);
    arrfree(board->cards);
    for (int i = 0; i < arrcount(board->links); i++) arrfree(board->links[i].route);
    arrfree(board->links);
    arrfree(board->frames);
    arrfree(board->card_of);
    g_clear_pointer(&board->graph, sw_graph_free);
}

static void make_cards(SwBoard *board)
{
    SwNodeFacts *facts = sw_node_facts_gather(board->graph);
    for (int i = 0; i < arrcount(facts); i++) {
        bool is_shown = sw_str_equal(board->graph->nodes[i].sheet, board->sheet);
        arrput(board->card_of, is_shown ? arrcount(board->cards) : -1);
        if (!is_shown) continue;
        const char *id = g_intern_string(board->graph->nodes[i].id);
        SwCardState state = {&facts[i], g_hash_table_contains(board->unfolded, id), &board->names};
        arrput(board->cards, sw_card_lay_out(board->graph, i, &state, &board->measure));
    }
    sw_node_facts_free(facts);
}

static void link_pin(SwBoard *board, const SwCard *card, const SwPin *pin)
{
    SwLink link = {0};
    if (pin->kind == SW_PIN_EXIT) {
        const SwCard *to = &board->cards[board->card_of[card->node->exits[pin->port].node]];
        link = (SwLink){card, to, pin, sw_card_find_pin(to, SW_PIN_ENTRY, NULL)};
    } else if (pin->kind == SW_PIN_INPUT) {
        const SwGraphInput *input = &card->node->inputs[pin->port];
        const SwCard *from = &board->cards[board->card_of[input->node]];
        const char *output = from->node->outputs[input->output].key;
        link = (SwLink){from, card, sw_card_find_pin(from, SW_PIN_OUTPUT, output), pin};
    }
    if (link.source && link.target) arrput(board->links, link);
}

static void make_links(SwBoard *board)
{
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        for (int j = 0; j < arrcount(card->pins); j++)
            if (card->pins[j].is_wired) link_pin(board, card, &card->pins[j]);
    }
}

/* Arranges the cards that `is_placed` leaves out. */
static SwNodePlace *arrange(const SwBoard *board, const bool *is_placed, SwVec2 corner)
{
    SwArrangeBox *boxes = NULL;
    SwArrangeLink *links = NULL;
    SwNodePlace *places = NULL;
    int *box_of = g_new0(int, arrcount(board->cards) + 1);
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        box_of[i] = is_placed[i] ? -1 : arrcount(boxes);
        if (box_of[i] < 0) continue;
        SwVec2 size = sw_bounds_with(card->note, card->size).max;
        arrput(boxes, ((SwArrangeBox){size, card->node->kind != SW_NODE_DATA}));
        arrput(places, ((SwNodePlace){card->id}));
    }
    for (int i = 0; i < arrcount(board->links); i++) {
        SwArrangeLink link = {box_of[board->links[i].from - board->cards],
                              box_of[board->links[i].to - board->cards]};
        if (link.from >= 0 && link.to >= 0) arrput(links, link);
    }
    sw_arrange(boxes, arrcount(boxes), links, arrcount(links), corner);
    for (int i = 0; i < arrcount(boxes); i++) places[i].place = boxes[i].place;
    g_free(box_of);
    arrfree(boxes);
    arrfree(links);
    return places;
}

const SwData *sw_board_data(const SwBoard *board, const char *key)
{
    return sw_data_get(sw_sheet_data(board->document->data, board->sheet), key);
}

static int card_index(const SwBoard *board, const char *id)
{
    int node = sw_graph_find_node(board->graph, id);
    return node < 0 ? -1 : board->card_of[node];
}

static void read_places(SwBoard *board, bool *is_placed)
{
    const SwData *layout = sw_board_data(board, "layout");
    for (int i = 0; sw_data_is(layout, SW_DATA_MAP) && i < layout->count; i++) {
        char *id = sw_node_id(board->sheet, sw_data_key_at(layout, i));
        int node = card_index(board, id);
        free(id);
        SwVec2 place;
        if (node < 0 || !sw_place_read(sw_data_at(layout, i), &place)) continue;
        board->cards[node].place = place;
        is_placed[node] = true;
    }
}

static void place_cards(SwBoard *board)
{
    if (!board->cards) return;
    bool *is_placed = g_new0(bool, arrcount(board->cards) + 1);
    read_places(board, is_placed);
    SwBounds taken = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(board->cards); i++) {
        SwCard *card = &board->cards[i];
        const SwVec2 *kept = is_placed[i] ? NULL : g_hash_table_lookup(board->automatic, card->id);
        if (kept) card->place = *kept;
        is_placed[i] |= kept != NULL;
        if (is_placed[i]) taken = sw_bounds_union(taken, sw_card_bounds(card));
    }
    SwVec2 below = {taken.min.x, taken.max.y + ARRANGED_GAP};
    SwNodePlace *places =
        arrange(board, is_placed, sw_bounds_is_empty(taken) ? (SwVec2){0, 0} : below);
    for (int i = 0; i < arrcount(places); i++) {
        board->cards[card_index(board, places[i].id)].place = places[i].place;
        g_hash_table_insert(board->automatic, (gpointer)places[i].id,
                            g_memdup2(&places[i].place, sizeof(SwVec2)));
    }
    arrfree(places);
    g_free(is_placed);
}

static int compare_frames(const void *a, const void *b)
{
    const SwComment *frames[] = {a, b};
    double areas[2];
    for (int i = 0; i < 2; i++) {
        SwVec2 size = sw_vec2_sub(frames[i]->bounds.max, frames[i]->bounds.min);
        areas[i] = size.x * size.y;
    }
    if (areas[0] == areas[1]) return strcmp(frames[0]->id, frames[1]->id);
    return areas[0] > areas[1] ? -1 : 1;
}

static void read_frames(SwBoard *board)
{
    arrfree(board->frames);
    board->frames = sw_sheet_comments(board->shown, board->sheet);
    for (int i = 0; i < arrcount(board->frames); i++)
        board->frames[i].id = g_intern_string(board->frames[i].id);
    if (board->frames)
        qsort(board->frames, arrlenu(board->frames), sizeof *board->frames, compare_frames);
}

static void read_routes(SwBoard *board)
{
    bool has_routes = sw_board_data(board, "routes") != NULL;
    for (SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        arrfree(link->route);
        if (has_routes) link->route = sw_wire_route(board->shown, sw_link_wire(link));
        link->bounds = SW_BOUNDS_EMPTY;
        for (int i = 0; i < sw_link_curve_count(link); i++) {
            SwCurve curve = sw_link_curve(link, i);
            link->bounds = sw_bounds_union(link->bounds, sw_curve_bounds(&curve));
        }
    }
}

static void place_all(SwBoard *board)
{
    place_cards(board);
    read_frames(board);
    read_routes(board);
    for (guint i = board->marks->len; i-- > 0;) {
        SwSpot mark = g_array_index(board->marks, SwSpot, i);
        if (!sw_board_frame(board, mark) && !sw_board_link_at(board, mark))
            g_array_remove_index(board->marks, i);
    }
    board->layout_count++;
}

static gboolean is_gone(gpointer id, gpointer value, gpointer board)
{
    return !sw_board_card(board, id);
}

static void hold(SwData **held, const SwData *data)
{
    SwData *old = *held;
    *held = sw_data_ref(data);
    sw_data_unref(old);
}

static void switch_sheet(SwBoard *board, const char *sheet)
{
    SheetState left = {board->view, board->selected, board->marks};
    g_hash_table_insert(board->put_aside, (gpointer)board->sheet, g_memdup2(&left, sizeof left));
    board->sheet = g_intern_string(sheet);
    const SheetState *kept = g_hash_table_lookup(board->put_aside, board->sheet);
    board->view = kept ? kept->view : (SwViewport){.zoom = 1};
    board->selected = kept ? g_hash_table_ref(kept->selected) : g_hash_table_new(NULL, NULL);
    board->marks = kept ? g_array_ref(kept->marks) : g_array_new(false, false, sizeof(SwSpot));
}

void sw_board_show_sheet(SwBoard *board, const char *sheet)
{
    if (sw_str_equal(sheet, board->sheet)) return;
    switch_sheet(board, sheet);
    sw_board_lay_out(board);
}

static int run_fault_count(const SwBoard *board)
{
    return board->run_faults ? board->run_faults->count : 0;
}

/* One for each node, however many placements have stopped there. */
static void add_run_faults(SwBoard *board)
{
    g_autoptr(GHashTable) marked = g_hash_table_new(g_str_hash, g_str_equal);
    board->run_faults_seen = run_fault_count(board);
    for (int i = 0; i < board->run_faults_seen; i++) {
        const SwError *fault = &board->run_faults->entries[i];
        if (sw_str_equal(fault->file, board->document->path) &&
            g_hash_table_add(marked, (gpointer)fault->subject))
            sw_faults_add(&board->graph->faults, fault);
    }
}

/* With the prefabs: their functions and variables shape the nodes that use them. */
static uint64_t hash_other_graphs(const SwBoard *board)
{
    uint64_t hash = SW_HASH_START;
    for (int i = 0; i < sw_project_file_count(board->project); i++) {
        const char *path = sw_project_file_path(board->project, i);
        if (sw_file_kind(path) != SW_FILE_GRAPH && sw_file_kind(path) != SW_FILE_PREFAB) continue;
        const SwDocument *other = sw_project_document(board->project, path);
        if (other && other != board->document) hash = sw_hash_bits(hash, other->version);
    }
    return hash;
}

void sw_board_lay_out(SwBoard *board)
{
    if (*board->sheet && !sw_sheet_data(board->document->data, board->sheet))
        switch_sheet(board, SW_TOP_SHEET);
    clear_cards(board);
    hold(&board->shown, board->document->data);
    hold(&board->settings, sw_project_settings(board->project)->source);
    board->other_graphs = hash_other_graphs(board);
    board->graph = sw_project_graph(board->project, board->document);
    add_run_faults(board);
    make_cards(board);
    make_links(board);
    place_all(board);
    g_hash_table_foreach_remove(board->selected, is_gone, board);
    if (!sw_board_link_at(board, board->selected_wire)) board->selected_wire = (SwSpot){0};
}

static bool is_cosmetic(const char *key)
{
    return sw_str_index(SW_KEYS("layout", "comments", "routes"), key) >= 0;
}

/* Whether two sheets, or two maps of functions, differ at most in where things lie. */
static bool has_same_logic(const SwData *a, const SwData *b, bool are_sheets)
{
    if (a == b) return true;
    if (!sw_data_is(a, SW_DATA_MAP) || !sw_data_is(b, SW_DATA_MAP)) return false;
    for (int i = 0; i < a->count + b->count; i++) {
        const char *key = i < a->count ? sw_data_key_at(a, i) : sw_data_key_at(b, i - a->count);
        const SwData *in_a = sw_data_get(a, key), *in_b = sw_data_get(b, key);
        if (in_a == in_b || (are_sheets && is_cosmetic(key))) continue;
        if (are_sheets && !sw_str_equal(key, "functions")) return false;
        if (!has_same_logic(in_a, in_b, !are_sheets)) return false;
    }
    return true;
}

static bool have_other_graphs_changed(SwBoard *board)
{
    if (board->revision == sw_project_revision(board->project)) return false;
    board->revision = sw_project_revision(board->project);
    return board->other_graphs != hash_other_graphs(board);
}

void sw_board_update(SwBoard *board)
{
    const SwData *now = board->document->data;
    if (sw_object_names_expire(&board->names) || board->run_faults_seen != run_fault_count(board) ||
        board->settings != sw_project_settings(board->project)->source ||
        !sw_str_equal(board->graph->file, board->document->path) ||
        have_other_graphs_changed(board) || !has_same_logic(now, board->shown, true)) {
        sw_board_lay_out(board);
    } else if (now != board->shown) {
        hold(&board->shown, now);
        place_all(board);
    }
}

SwBoard *sw_board_new(SwProject *project, SwDocument *document, SwTextMeasure measure,
                      SwObjectFinder finder)
{
    SwBoard *board = g_new0(SwBoard, 1);
    *board = (SwBoard){.project = project,
                       .document = document,
                       .sheet = g_intern_string(SW_TOP_SHEET),
                       .put_aside = g_hash_table_new_full(NULL, NULL, NULL, free_sheet_state),
                       .measure = measure,
                       .names = sw_object_names_new(finder, project, document),
                       .view.zoom = 1,
                       .selected = g_hash_table_new(NULL, NULL),
                       .marks = g_array_new(false, false, sizeof(SwSpot)),
                       .unfolded = g_hash_table_new(NULL, NULL),
                       .automatic = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    sw_board_lay_out(board);
    return board;
}

void sw_board_free(SwBoard *board)
{
    clear_cards(board);
    sw_data_unref(board->shown);
    sw_data_unref(board->settings);
    g_hash_table_unref(board->selected);
    g_array_unref(board->marks);
    g_hash_table_unref(board->put_aside);
    g_hash_table_unref(board->unfolded);
    g_hash_table_unref(board->automatic);
    sw_object_names_clear(&board->names);
    g_free(board);
}

void sw_board_toggle_fold(SwBoard *board, const char *id)
{
    if (!g_hash_table_remove(board->unfolded, id)) g_hash_table_add(board->unfolded, (gpointer)id);
    sw_board_lay_out(board);
}

const SwCard *sw_board_card(const SwBoard *board, const char *id)
{
    int index = card_index(board, id);
    return index < 0 ? NULL : &board->cards[index];
}

const SwPin *sw_board_pin(const SwBoard *board, SwSpot spot)
{
    if (spot.kind != SW_SPOT_PIN && spot.kind != SW_SPOT_VALUE && spot.kind != SW_SPOT_WIRE)
        return NULL;
    const SwCard *card = sw_board_card(board, spot.node);
    return card ? sw_card_find_pin(card, spot.pin, spot.key) : NULL;
}

const SwComment *sw_board_frame(const SwBoard *board, SwSpot spot)
{
    if (spot.kind != SW_SPOT_FRAME && spot.kind != SW_SPOT_FRAME_EDGE) return NULL;
    for (int i = 0; i < arrcount(board->frames); i++)
        if (board->frames[i].id == spot.key) return &board->frames[i];
    return NULL;
}

const SwLink *sw_board_link_at(const SwBoard *board, SwSpot spot)
{
    if (spot.kind == SW_SPOT_POINT) {
        SwSpot wire = {SW_SPOT_WIRE, spot.node, spot.pin, spot.key};
        const SwLink *link = sw_board_link_at(board, wire);
        return link && spot.part < arrcount(link->route) ? link : NULL;
    }
    const SwPin *pin = sw_board_pin(board, spot);
    for (int i = arrcount(board->links) - 1; pin && i >= 0; i--)
        if (board->links[i].source == pin || board->links[i].target == pin) return &board->links[i];
    return NULL;
}

const SwCard *sw_board_first_card(const SwBoard *board)
{
    const SwCard *first = NULL;
    for (const SwCard *card = board->cards; card < board->cards + arrcount(board->cards); card++)
        if (card->node->kind == SW_NODE_EVENT &&
            (!first || card->place.x + card->place.y < first->place.x + first->place.y))
            first = card;
    return first || !arrcount(board->cards) ? first : board->cards;
}

SwBounds sw_board_bounds(const SwBoard *board, bool only_selected)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        if (only_selected && !sw_board_is_selected(board, card->id)) continue;
        bounds = sw_bounds_union(bounds, sw_card_bounds(card));
        bounds = sw_bounds_union(bounds, sw_card_to_graph(card, card->note));
    }
    for (int i = 0; i < arrcount(board->frames); i++)
        if (!only_selected || sw_board_is_picked(board, sw_frame_spot(&board->frames[i])))
            bounds = sw_bounds_union(bounds, board->frames[i].bounds);
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++)
        for (int i = 0; i < arrcount(link->route); i++)
            if (!only_selected || sw_board_is_picked(board, sw_point_spot(link, i)))
                bounds = sw_bounds_with(bounds, link->route[i]);
    return bounds;
}

bool sw_board_is_selected(const SwBoard *board, const char *id)
{
    return g_hash_table_contains(board->selected, id);
}

void sw_board_set_selected(SwBoard *board, const char *id, bool is_selected)
{
    board->selected_wire = (SwSpot){0};
    if (is_selected)
        g_hash_table_add(board->selected, (gpointer)g_intern_string(id));
    else
        g_hash_table_remove(board->selected, g_intern_string(id));
}

void sw_board_select(SwBoard *board, const char *id)
{
    g_hash_table_remove_all(board->selected);
    g_array_set_size(board->marks, 0);
    board->selected_wire = (SwSpot){0};
    if (id) sw_board_set_selected(board, id, true);
}

static int mark_index(const SwBoard *board, SwSpot piece)
{
    for (guint i = 0; i < board->marks->len; i++)
        if (sw_spot_equal(g_array_index(board->marks, SwSpot, i), piece)) return (int)i;
    return -1;
}

bool sw_board_is_picked(const SwBoard *board, SwSpot piece)
{
    return piece.kind == SW_SPOT_CARD ? sw_board_is_selected(board, piece.node)
                                      : mark_index(board, piece) >= 0;
}

void sw_board_pick(SwBoard *board, SwSpot piece, bool is_selected)
{
    int index = mark_index(board, piece);
    board->selected_wire = (SwSpot){0};
    if (piece.kind == SW_SPOT_CARD)
        sw_board_set_selected(board, piece.node, is_selected);
    else if (is_selected && index < 0)
        g_array_append_val(board->marks, piece);
    else if (!is_selected && index >= 0)
        g_array_remove_index(board->marks, (guint)index);
}

int sw_board_picked_count(const SwBoard *board)
{
    return (int)(g_hash_table_size(board->selected) + board->marks->len);
}

SwSpot sw_frame_spot(const SwComment *frame) { return (SwSpot){SW_SPOT_FRAME, .key = frame->id}; }

SwSpot sw_pin_spot(const SwCard *card, const SwPin *pin)
{
    return (SwSpot){SW_SPOT_PIN, card->id, pin->kind, pin->key};
}

bool sw_spot_equal(SwSpot a, SwSpot b)
{
    return a.kind == b.kind && a.node == b.node && a.pin == b.pin && a.key == b.key &&
           a.part == b.part;
}
