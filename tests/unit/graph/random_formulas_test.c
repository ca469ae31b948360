/* Random formulas of every type, compiled and run, against the evaluator. */
#include "tests/unit/graph/evaluator.h"
#include "tests/unit/graph/game.h"

#include "core/base/number.h"
#include "core/graph/functions.h"

enum { SEEDS = 60, FORMULAS = 80, DEPTH = 4, MOST_TREES = 400, MOST_FUNCTIONS = 256 };

/* Loosest first, as the manual lists them. */
enum { CHOICE, OR, AND, NOT, COMPARISON, SUM, PRODUCT, NEGATION, ATOM };

static const struct {
    const char *word;
    int level;
} OPERATORS[] = {
    {"?", CHOICE},      {"or", OR},         {"and", AND},      {"not", NOT},
    {"==", COMPARISON}, {"!=", COMPARISON}, {"<", COMPARISON}, {"<=", COMPARISON},
    {">", COMPARISON},  {">=", COMPARISON}, {"+", SUM},        {"-", SUM},
    {"*", PRODUCT},     {"/", PRODUCT},     {"%", PRODUCT},    {"neg", NEGATION},
};

typedef struct {
    const char *word;
    Value value;
} Leaf;

/* The variables come first: one of each type, which the formulas read and are assigned to. */
enum { VARIABLE_COUNT = 8 };

static const Leaf LEAVES[] = {
    {"n", {SW_TYPE_NUMBER, .one = {-3.5}}},
    {"flag", {SW_TYPE_BOOL, .one = {1}}},
    {"word", {SW_TYPE_TEXT, .one.text = "B\xe9"}},
    {"tint", {SW_TYPE_COLOR, .one.color = {255, 16, 0, 255}}},
    {"foe", {SW_TYPE_OBJECT, .one = {2}}},
    {"numbers", {SW_TYPE_LIST, SW_TYPE_NUMBER, .items = {{3}, {1}, {2}, {1}}, .count = 4}},
    {"words", {SW_TYPE_LIST, SW_TYPE_TEXT, .items = {{.text = "b"}, {.text = "a"}}, .count = 2}},
    {"foes", {SW_TYPE_LIST, SW_TYPE_OBJECT, .items = {{3}, {0}, {2}, {1}}, .count = 4}},
    {"0", {SW_TYPE_NUMBER, .one = {0}}},
    {"1", {SW_TYPE_NUMBER, .one = {1}}},
    {"2", {SW_TYPE_NUMBER, .one = {2}}},
    {"45", {SW_TYPE_NUMBER, .one = {45}}},
    {".75", {SW_TYPE_NUMBER, .one = {0.75}}},
    {"dt", {SW_TYPE_NUMBER, .one = {0.1}}},
    {"true", {SW_TYPE_BOOL, .one = {1}}},
    {"false", {SW_TYPE_BOOL}},
    {"``", {SW_TYPE_TEXT}},
    {"`a`", {SW_TYPE_TEXT, .one.text = "a"}},
    {"` 12 `", {SW_TYPE_TEXT, .one.text = " 12 "}},
    {"`a\xc9"
     "a\xe9`",
     {SW_TYPE_TEXT, .one.text = "a\xc9"
                                "a\xe9"}},
    {"sky", {SW_TYPE_COLOR, .one.color = {0, 128, 240, 64}}},
    {"owner", {SW_TYPE_OBJECT, .one = {1}}},
    {"nobody", {SW_TYPE_OBJECT}},
    {"scores", {SW_TYPE_LIST, SW_TYPE_NUMBER, .items = {{2}, {0}, {45}}, .count = 3}},
    {"party", {SW_TYPE_LIST, SW_TYPE_OBJECT, .items = {{1}, {3}, {2}}, .count = 3}},
};

static const char VARIABLES[] =
    "'n': {'value': -3.5}, 'flag': {'type': 'bool', 'value': true}, 'nobody': {'type': 'object'},"
    "'word': {'type': 'text', 'value': 'Bé'}, 'tint': {'type': 'color', 'value': '#ff1000'},"
    "'foe': {'type': 'object', 'value': {'ref': 'bat'}},"
    "'words': {'type': 'list', 'of': 'text', 'value': ['b', 'a']},"
    "'foes': {'type': 'list', 'of': 'object', 'value': [{'ref': 'cat'}, null, {'ref': 'bat'}, "
    "{'ref': 'hero'}]},"
    "'party': {'type': 'list', 'of': 'object', 'value': [{'ref': 'hero'}, {'ref': 'cat'}, {'ref': "
    "'bat'}]}";

static const char SETTINGS[] = "'variables': {'sky': {'type': 'color', 'value': '#0080f040'},"
                               "'numbers': {'type': 'list', 'of': 'number', 'value': [3, 1, 2, 1]},"
                               "'scores': {'type': 'list', 'of': 'number', 'value': [2, 0, 45]}}";

static const char OBJECTS[] = "{'id': 'hero', 'name': 'Hero', 'x': 7, 'children': [" BRAIN "]},"
                              "{'id': 'bat', 'name': 'Bat', 'x': -20, 'y': 15},"
                              "{'id': 'cat', 'name': 'Cat', 'x': 3, 'y': -4}";

typedef struct {
    SwRng rng;
    Evaluator evaluator;
    Value variables[VARIABLE_COUNT];
    Tree trees[MOST_TREES];
    int tree_count;
    int calls[MOST_FUNCTIONS], operations[SW_COUNT(OPERATORS)];
} Maker;

static const SwFunctionType A_NUMBER = {SW_TYPE_NUMBER}, A_BOOL = {SW_TYPE_BOOL},
                            A_TEXT = {SW_TYPE_TEXT};

static const Tree *make(Maker *maker, SwFunctionType type, int depth);

static int below(Maker *maker, int count) { return sw_rng_below(&maker->rng, count); }

/* Of one of the first `count` variables. */
static SwFunctionType some_type(Maker *maker, int count)
{
    const Value *value = &LEAVES[below(maker, count)].value;
    return (SwFunctionType){value->type, value->of};
}

static const Tree *keep(Maker *maker, Tree tree, SwFunctionType type)
{
    assert_true(maker->tree_count < MOST_TREES);
    tree.type = type.type;
    tree.of = type.of;
    maker->trees[maker->tree_count] = tree;
    return &maker->trees[maker->tree_count++];
}

static const Tree *make_leaf(Maker *maker, SwFunctionType type)
{
    int leaf;
    do leaf = below(maker, SW_COUNT(LEAVES));
    while (LEAVES[leaf].value.type != type.type || LEAVES[leaf].value.of != type.of);
    const Value *value = leaf < VARIABLE_COUNT ? &maker->variables[leaf] : &LEAVES[leaf].value;
    return keep(maker, (Tree){TREE_VALUE, LEAVES[leaf].word, .value = value}, type);
}

/* Where text is wanted, a number or a bool does too. */
static SwFunctionType loosely(Maker *maker, SwFunctionType type)
{
    return type.type == SW_TYPE_TEXT && !below(maker, 4) ? some_type(maker, 2) : type;
}

/* Fills in the types that an operator takes to give `type`, and returns how many; 0 if it cannot.
 */
static int operand_types(Maker *maker, int sign, SwFunctionType type, SwFunctionType *takes)
{
    const char *word = OPERATORS[sign].word;
    int level = OPERATORS[sign].level;
    takes[0] = takes[1] = takes[2] = type;
    if (level == CHOICE) {
        takes[0] = A_BOOL;
        takes[1 + below(maker, 2)] = loosely(maker, type);
        return 3;
    }
    if (type.type == SW_TYPE_TEXT && *word == '+') {
        takes[below(maker, 2)] = some_type(maker, 4);
        return 2;
    }
    if (type.type != (level <= COMPARISON ? SW_TYPE_BOOL : SW_TYPE_NUMBER)) return 0;
    if (level == COMPARISON)
        takes[0] = takes[1] = strchr("=!", *word) ? some_type(maker, VARIABLE_COUNT)
                              : below(maker, 4)   ? A_NUMBER
                                                  : A_TEXT;
    return level == NOT || level == NEGATION ? 1 : 2;
}

static const Tree *make_operation(Maker *maker, SwFunctionType type, int depth)
{
    SwFunctionType takes[3];
    Tree tree = {TREE_OPERATOR};
    /* Conditions are often rows of and, or and not, whose precedence seldom shows otherwise. */
    int sign, signs = type.type == SW_TYPE_BOOL && below(maker, 3) ? NOT + 1 : SW_COUNT(OPERATORS);
    do tree.count = operand_types(maker, sign = below(maker, signs), type, takes);
    while (!tree.count);
    tree.word = OPERATORS[sign].word;
    maker->operations[sign]++;
    for (int i = 0; i < tree.count; i++) tree.parts[i] = make(maker, takes[i], depth - 1);
    return keep(maker, tree, type);
}

static SwFunctionType with_items(SwFunctionType type, SwType items)
{
    return (SwFunctionType){type.type == SW_TYPE_ANY ? items : type.type,
                            type.of == SW_TYPE_ANY ? items : type.of};
}

/* Any other text would be a fault. */
static const Tree *make_easing(Maker *maker)
{
    static const Leaf EASINGS[] = {{"`linear`", {SW_TYPE_TEXT, .one.text = "linear"}},
                                   {"`back_out`", {SW_TYPE_TEXT, .one.text = "back_out"}}};
    const Leaf *leaf = &EASINGS[below(maker, SW_COUNT(EASINGS))];
    return keep(maker, (Tree){TREE_VALUE, leaf->word, .value = &leaf->value},
                (SwFunctionType){SW_TYPE_TEXT});
}

static const Tree *make_call(Maker *maker, SwFunctionType type, int depth)
{
    for (;;) {
        int row = below(maker, sw_function_count());
        const SwFunction *function = sw_function_at(row);
        SwType items = (SwType[]){SW_TYPE_NUMBER, SW_TYPE_TEXT, SW_TYPE_OBJECT}[below(maker, 3)];
        SwFunctionType result = with_items(function->result, items);
        if (result.type != type.type || result.of != type.of) continue;
        maker->calls[row]++;
        Tree tree = {TREE_CALL, function->name, .count = sw_function_argument_count(function)};
        for (int i = 0; i < tree.count; i++)
            tree.parts[i] =
                make(maker, with_items(loosely(maker, function->takes[i]), items), depth - 1);
        if (sw_str_equal(function->name, "ease")) tree.parts[1] = make_easing(maker);
        return keep(maker, tree, type);
    }
}

static const Tree *make(Maker *maker, SwFunctionType type, int depth)
{
    int kind = depth > 0 ? below(maker, 12) : 0;
    bool is_plain = type.type <= SW_TYPE_TEXT;
    if (kind < 2) return make_leaf(maker, type);
    if (kind == 2 && is_plain) {
        const char *key = type.type == SW_TYPE_NUMBER ? "x"
                          : type.type == SW_TYPE_TEXT ? "name"
                                                      : "visible";
        const Tree *object = make(maker, (SwFunctionType){SW_TYPE_OBJECT}, depth - 1);
        return keep(maker, (Tree){TREE_PROPERTY, key, .parts = {object}, .count = 1}, type);
    }
    return kind < (is_plain ? 8 : 4) ? make_operation(maker, type, depth)
                                     : make_call(maker, type, depth);
}

static int level_of(const Tree *tree)
{
    for (int i = 0; tree->kind == TREE_OPERATOR && i < SW_COUNT(OPERATORS); i++)
        if (sw_str_equal(OPERATORS[i].word, tree->word)) return OPERATORS[i].level;
    return ATOM;
}

static void print(SwBuffer *out, const char *before, const Tree *tree, int least_level);

static void print_operation(SwBuffer *out, const Tree *tree)
{
    int level = level_of(tree);
    if (tree->count == 1) {
        print(out, level == NOT ? "not " : "-", tree->parts[0], level);
        return;
    }
    print(out, "", tree->parts[0], level == CHOICE || level == COMPARISON ? level + 1 : level);
    sw_buffer_printf(out, " %s", tree->word);
    print(out, " ", tree->parts[1], level == CHOICE ? CHOICE : level + 1);
    if (level == CHOICE) print(out, " : ", tree->parts[2], CHOICE);
}

static void print_call(SwBuffer *out, const Tree *tree)
{
    if (sw_str_equal(tree->word, "item_at")) {
        print(out, "", tree->parts[0], ATOM);
        print(out, "[", tree->parts[1], CHOICE);
        sw_buffer_add_char(out, ']');
        return;
    }
    sw_buffer_printf(out, "%s(", tree->word);
    for (int i = 0; i < tree->count; i++) print(out, i ? ", " : "", tree->parts[i], CHOICE);
    sw_buffer_add_char(out, ')');
}

/* With brackets only where it would mean something else without. */
static void print(SwBuffer *out, const char *before, const Tree *tree, int least_level)
{
    bool has_brackets = level_of(tree) < least_level;
    sw_buffer_printf(out, "%s%s", before, has_brackets ? "(" : "");
    if (tree->kind == TREE_VALUE) add_latin_as_utf8(out, tree->word);
    if (tree->kind == TREE_OPERATOR) print_operation(out, tree);
    if (tree->kind == TREE_CALL) print_call(out, tree);
    if (tree->kind == TREE_PROPERTY) {
        print(out, "", tree->parts[0], ATOM);
        sw_buffer_printf(out, ".%s", tree->word);
    }
    if (has_brackets) sw_buffer_add_char(out, ')');
}

static void print_item(SwBuffer *out, SwType type, const Item *item)
{
    const int *parts = item->color;
    if (type == SW_TYPE_BOOL) {
        sw_buffer_add_text(out, item->number ? "true" : "false");
    } else if (!isfinite(item->number) || (type == SW_TYPE_OBJECT && !item->number)) {
        sw_buffer_add_text(out, "null");
    } else if (type == SW_TYPE_NUMBER) {
        sw_buffer_add_number(out, item->number);
    } else if (type == SW_TYPE_COLOR) {
        sw_buffer_printf(out, "'%s'",
                         sw_color_print((SwColor){parts[0], parts[1], parts[2], parts[3]}).text);
    } else {
        sw_buffer_add_char(out, '\'');
        add_latin_as_utf8(out, type == SW_TYPE_TEXT ? item->text : THINGS[(int)item->number].name);
        sw_buffer_add_char(out, '\'');
    }
}

/* As the game logs it. */
static void print_value(SwBuffer *out, const Value *value)
{
    sw_buffer_add_text(out, "1:");
    if (value->type != SW_TYPE_LIST) {
        print_item(out, value->type, &value->one);
        return;
    }
    sw_buffer_add_char(out, '[');
    for (int i = 0; i < value->count; i++) {
        if (i) sw_buffer_add_text(out, ", ");
        print_item(out, value->of, &value->items[i]);
    }
    sw_buffer_add_char(out, ']');
}

typedef struct {
    const char *variable;
    SwBuffer formula, result;
} Assignment;

/* Each formula goes to a variable that it may also read, which tempts a compiler to write too
 * early, or to change a list that something else still holds. */
static Assignment make_assignment(Maker *maker)
{
    int variable = below(maker, 2) ? below(maker, 3) : below(maker, VARIABLE_COUNT);
    Value *value = &maker->variables[variable];
    for (;;) {
        maker->tree_count = 0;
        const Tree *tree = make(maker, (SwFunctionType){value->type, value->of}, DEPTH);
        Evaluator evaluator = maker->evaluator;
        Value result = evaluate(&evaluator, tree);
        /* Too many of these would leave little else in the formulas that follow. */
        if (evaluator.has_overflowed || (!isfinite(result.one.number) && below(maker, 4))) continue;
        maker->evaluator = evaluator;
        *value = result;
        Assignment assignment = {LEAVES[variable].word};
        print(&assignment.formula, "", tree, CHOICE);
        print_value(&assignment.result, value);
        return assignment;
    }
}

static void check_seed(Maker *maker, unsigned seed)
{
    maker->rng = sw_rng_from_seed(seed);
    maker->evaluator = (Evaluator){sw_rng_from_seed(~seed)};
    for (int i = 0; i < VARIABLE_COUNT; i++) maker->variables[i] = LEAVES[i].value;
    Assignment assignments[FORMULAS];
    SwBuffer nodes = {0};
    for (int i = 0; i < FORMULAS; i++) {
        assignments[i] = make_assignment(maker);
        sw_buffer_printf(&nodes, SET("set%d", "%s", EXPR("%s"), THEN("say%d")), i,
                         assignments[i].variable, assignments[i].formula.bytes, i);
        sw_buffer_printf(&nodes, LOG("say%d", EXPR("%s"), THEN("set%d")), i,
                         assignments[i].variable, i + 1);
    }
    sw_buffer_printf(&nodes, START("set0") SET("set%d", "n", "0", ""), FORMULAS);
    Game *game = game_new((GameDef){nodes.bytes, VARIABLES, SETTINGS, OBJECTS});
    game->world->rng = sw_rng_from_seed(~seed);
    const char *said = game_run(game, 1);
    for (Assignment *next = assignments; next < assignments + FORMULAS; next++) {
        if (!sw_str_starts_with(said, next->result.bytes) || !strchr(" ", said[next->result.size]))
            fail_msg("seed %u: %s gives %.200s, want %s", seed, next->formula.bytes, said,
                     next->result.bytes);
        said += next->result.size + (said[next->result.size] == ' ');
        sw_buffer_free(&next->formula);
        sw_buffer_free(&next->result);
    }
    game_free(game);
    sw_buffer_free(&nodes);
}

static void compiled_formulas_agree_with_a_simple_evaluator(void **state)
{
    assert_true(sw_function_count() <= MOST_FUNCTIONS); /* An instruction has a byte for it. */
    Maker *maker = sw_alloc(sizeof *maker);
    for (unsigned seed = 1; seed <= SEEDS; seed++) check_seed(maker, seed);
    for (int i = 0; i < sw_function_count(); i++) assert_true(maker->calls[i] >= 50);
    for (int i = 0; i < SW_COUNT(OPERATORS); i++) assert_true(maker->operations[i] >= 50);
    free(maker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compiled_formulas_agree_with_a_simple_evaluator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
