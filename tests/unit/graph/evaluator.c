#include "tests/unit/graph/evaluator.h"

#include "core/base/data.h"
#include "core/base/easing.h"
#include "core/base/number.h"
#include "core/base/power.h"
#include "core/base/trig.h"
#include "tests/unit/testing.h"

#include <math.h>
#include <stdio.h>

const Thing THINGS[4] = {{""}, {"Hero", 7, 0}, {"Bat", -20, 15}, {"Cat", 3, -4}};

/* A function or an operator with its arguments worked out. */
typedef struct {
    Evaluator *evaluator;
    const char *word;
    int count;
    Value in[4];
    double a, b, c, d; /* Their numbers. */
    Value *out;
} Call;

#define IS(name) (strcmp(call->word, name) == 0)

void add_latin_as_utf8(SwBuffer *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at >= 0x80) sw_buffer_add_char(out, (char)(0xc0 + *at / 64));
        sw_buffer_add_char(out, (char)(*at >= 0x80 ? 0x80 + *at % 64 : *at));
    }
}

static bool number(Call *call, double result)
{
    call->out->one.number = result;
    return true;
}

static bool write_some(Call *call, const char *text, int count)
{
    char *end = strchr(call->out->one.text, '\0');
    int room = (int)(call->out->one.text + MOST_CHARACTERS - end);
    call->evaluator->has_overflowed |= snprintf(end, (size_t)room, "%.*s", count, text) >= room;
    return true;
}

static bool write_all(Call *call, const char *text)
{
    return write_some(call, text, (int)strlen(text));
}

static Item spelt(SwType type, Item item)
{
    Item out = {0};
    const int *color = item.color;
    if (type == SW_TYPE_NUMBER)
        sw_str_copy(out.text, sizeof out.text, sw_number_print(item.number).text);
    if (type == SW_TYPE_BOOL)
        sw_str_copy(out.text, sizeof out.text, item.number ? "true" : "false");
    if (type == SW_TYPE_OBJECT)
        sw_str_copy(out.text, sizeof out.text, THINGS[(int)item.number].name);
    if (type == SW_TYPE_COLOR)
        snprintf(out.text, color[3] == 255 ? 8 : 10, "#%02x%02x%02x%02x", color[0], color[1],
                 color[2], color[3]);
    return type == SW_TYPE_TEXT ? item : out;
}

static bool add_item(Call *call, Item item)
{
    call->evaluator->has_overflowed |= call->out->count == MOST_ITEMS;
    if (call->out->count < MOST_ITEMS) call->out->items[call->out->count++] = item;
    return true;
}

static double modulo(double a, double b)
{
    double rest = fmod(a, b);
    return (rest > 0 && b < 0) || (rest < 0 && b > 0) ? rest + b : rest;
}

static double wrapped(double value, double low, double high)
{
    double result = low + modulo(value - low, high - low);
    return high <= low || result >= high ? low : result;
}

static int within(double value, int low, int high)
{
    return (int)fmin(fmax(floor(value), low), high);
}

static bool same_item(const Item *a, const Item *b)
{
    return a->number == b->number && strcmp(a->text, b->text) == 0 &&
           memcmp(a->color, b->color, sizeof a->color) == 0;
}

static bool same(const Value *a, const Value *b)
{
    bool is_same = a->count == b->count && same_item(&a->one, &b->one);
    for (int i = 0; i < a->count; i++) is_same &= same_item(&a->items[i], &b->items[i]);
    return is_same;
}

static bool operate(Call *call)
{
    double a = call->a, b = call->b;
    if (IS("+") && call->out->type == SW_TYPE_TEXT)
        return write_all(call, spelt(call->in[0].type, call->in[0].one).text) &&
               write_all(call, spelt(call->in[1].type, call->in[1].one).text);
    const char *left = call->in[0].one.text, *right = call->in[1].one.text;
    if (call->in[0].type == SW_TYPE_TEXT) a = (strcmp(left, right) > 0) - (strcmp(left, right) < 0);
    if (IS("+")) return number(call, a + b);
    if (IS("-")) return number(call, a - b);
    if (IS("*")) return number(call, a * b);
    if (IS("/")) return number(call, a / b);
    if (IS("%")) return number(call, modulo(a, b));
    if (IS("neg")) return number(call, -a);
    if (IS("not")) return number(call, !a);
    if (IS("<")) return number(call, a < b);
    if (IS("<=")) return number(call, a <= b);
    if (IS(">")) return number(call, a > b);
    if (IS(">=")) return number(call, a >= b);
    return (IS("==") || IS("!=")) && number(call, same(&call->in[0], &call->in[1]) == IS("=="));
}

static bool calculate(Call *call)
{
    double a = call->a, b = call->b, c = call->c;
    if (IS("abs")) return number(call, fabs(a));
    if (IS("sign")) return number(call, a > 0 ? 1 : a < 0 ? -1 : 0);
    if (IS("min")) return number(call, a > b ? b : a);
    if (IS("max")) return number(call, a < b ? b : a);
    if (IS("clamp")) return number(call, a < b ? b : a > c ? c : a);
    if (IS("wrap")) return number(call, wrapped(a, b, c));
    if (IS("floor")) return number(call, floor(a));
    if (IS("ceil")) return number(call, ceil(a));
    if (IS("round")) return number(call, round(a));
    if (IS("snap")) return number(call, b ? b * round(a / b) : a);
    if (IS("lerp")) return number(call, c == 1 ? b : a + c * (b - a));
    if (IS("ease")) return number(call, sw_ease(sw_str_index(sw_easings, call->in[1].one.text), a));
    if (IS("approach"))
        return number(call, fabs(b - a) <= fabs(c) ? b : a + (b > a ? 1 : -1) * fabs(c));
    if (IS("sqrt")) return number(call, sqrt(a));
    if (IS("pow")) return number(call, sw_pow(a, b));
    if (IS("exp")) return number(call, sw_exp(a));
    return IS("log") && number(call, sw_log(a));
}

static bool measure(Call *call)
{
    double a = call->a, x = call->c - call->a, y = call->d - call->b;
    if (call->count == 2 && call->in[0].type == SW_TYPE_OBJECT) {
        const Thing *from = &THINGS[(int)a], *to = &THINGS[(int)call->b];
        x = a && call->b ? to->x - from->x : 0;
        y = a && call->b ? to->y - from->y : 0;
    }
    SwSinCos angle = sw_sin_cos(a);
    if (IS("sin")) return number(call, angle.sin);
    if (IS("cos")) return number(call, angle.cos);
    if (IS("tan"))
        return number(call, fabs(fmod(a, 90)) == 45 ? round(angle.sin / angle.cos)
                                                    : angle.sin / angle.cos);
    if (IS("asin")) return number(call, sw_atan2(a, sqrt(1 - a * a)));
    if (IS("acos")) return number(call, sw_atan2(sqrt(1 - a * a), a));
    if (IS("atan2")) return number(call, sw_atan2(a, call->b));
    if (IS("angle_between")) return number(call, wrapped(call->b - a, -180, 180));
    if (IS("distance")) return number(call, sqrt(x * x + y * y));
    if (IS("angle_to")) return number(call, sw_atan2(y, x));
    return IS("exists") && number(call, a != 0);
}

static double draw(Call *call) { return sw_rng_unit(&call->evaluator->rng); }

static bool gamble(Call *call)
{
    double a = call->a, b = call->b, low = ceil(a > b ? b : a), high = floor(a > b ? a : b);
    if (IS("random")) return number(call, call->count ? a + (b - a) * draw(call) : draw(call));
    if (IS("random_whole")) return number(call, low + floor(draw(call) * (high - low + 1)));
    return IS("chance") && number(call, 100 * draw(call) < a);
}

static double hue_part(Call *call, double own_hue)
{
    double away = fabs(modulo(call->a - own_hue + 180, 360) - 180);
    double fade = fmin(fmax(away / 60 - 1, 0), 1);
    return 255 * fmin(fmax(call->c, 0), 1) * (1 - fmin(fmax(call->b, 0), 1) * fade);
}

static bool paint(Call *call)
{
    static const char *const parts[] = {"red", "green", "blue", "alpha", NULL};
    const int *from = call->in[0].one.color, *to = call->in[1].one.color;
    int part = sw_str_index(parts, call->word);
    if (part >= 0) return number(call, from[part] / (part == 3 ? 255.0 : 1));
    if (!IS("rgb") && !IS("hsv") && !IS("mix") && !IS("with_alpha")) return false;
    for (int i = 0; i < 4; i++) {
        double amount = 255;
        if (IS("rgb") && i < 3) amount = call->in[i].one.number;
        if (IS("hsv") && i < 3) amount = hue_part(call, 120 * i);
        if (IS("mix")) amount = from[i] + (to[i] - from[i]) * fmin(fmax(call->c, 0), 1);
        if (IS("with_alpha")) amount = i < 3 ? from[i] : 255 * call->b;
        call->out->one.color[i] = within(round(amount), 0, 255);
    }
    return true;
}

static bool write_number(Call *call)
{
    if (!isfinite(call->a)) return write_all(call, sw_number_print(call->a).text);
    int decimals = within(call->b, 0, 15);
    long long scale = 1;
    for (int i = 0; i < decimals; i++) scale *= 10;
    double whole;
    long long units = llround(modf(fabs(call->a), &whole) * (double)scale);
    whole += units == scale;
    char text[2 * MOST_CHARACTERS];
    if (call->a < 0 && (whole || units)) write_all(call, "-");
    if (IS("format"))
        snprintf(text, sizeof text, "%0*.0f", within(call->c, 1, 100), whole);
    else
        snprintf(text, sizeof text, "%.0f:%02d", floor(whole / 60), (int)fmod(whole, 60));
    write_all(call, text);
    snprintf(text, sizeof text, "%lld", scale + units % scale);
    text[0] = '.'; /* In place of the 1 that kept the zeros. */
    return !decimals || write_all(call, text);
}

static bool starts(const char *text, const char *part)
{
    return strncmp(text, part, strlen(part)) == 0;
}

static bool split(Call *call, const char *text, const char *separator)
{
    Item piece = {0};
    for (const char *at = text; *at;) {
        bool cuts = *separator && starts(at, separator);
        if (!cuts) piece.text[strlen(piece.text)] = *at;
        at += cuts ? strlen(separator) : 1;
        if (!cuts && (*separator || !*at)) continue;
        add_item(call, piece);
        piece = (Item){0};
    }
    return !*text || add_item(call, piece);
}

static bool respell(Call *call, const char *text, const char *old, const char *new)
{
    for (const char *at = text; *at; at++) {
        char letter = *at;
        bool is_letter = ((letter | 32) >= 'a' && (letter | 32) <= 'z') || (letter & 0x80);
        if (IS("upper") && is_letter) letter &= ~32;
        if (IS("lower") && is_letter) letter |= 32;
        if (*old && starts(at, old)) {
            write_all(call, new);
            at += strlen(old) - 1;
        } else {
            write_some(call, &letter, 1);
        }
    }
    return true;
}

static bool read_text(Call *call)
{
    Item in[3];
    for (int i = 0; i < 3; i++) in[i] = spelt(call->in[i].type, call->in[i].one);
    char *text = in[0].text, *part = in[1].text;
    int length = (int)strlen(text), place = 0, tail = length - (int)strlen(part);
    while (place <= length && !starts(text + place, part)) place++;
    if (IS("format") || IS("format_time")) return write_number(call);
    if (IS("length")) return number(call, length);
    if (IS("contains")) return number(call, place <= length);
    if (IS("index_of")) return number(call, place <= length ? place : -1);
    if (IS("starts_with")) return number(call, place == 0);
    if (IS("ends_with")) return number(call, tail >= 0 && starts(text + tail, part));
    if (IS("part"))
        return write_some(call, text + within(call->b, 0, length), within(call->c, 0, length));
    if (IS("split")) return split(call, text, part);
    if (IS("replace") || IS("upper") || IS("lower")) return respell(call, text, part, in[2].text);
    while (length && text[length - 1] == ' ') text[--length] = '\0';
    while (*text == ' ') text++;
    double spelt_number = 0;
    bool is_number = sw_number_parse(text, &spelt_number);
    if (IS("trim")) return write_all(call, text);
    if (IS("is_number")) return number(call, is_number);
    return IS("to_number") && number(call, is_number ? spelt_number : 0);
}

/* What the item at a place is sorted by. */
static Item sort_key(Call *call, int place)
{
    Item item = call->in[0].items[place];
    if (IS("sorted_by"))
        return (Item){place < call->in[1].count ? call->in[1].items[place].number : NAN};
    if (call->in[0].of != SW_TYPE_OBJECT) return item;
    if (!item.number || (IS("nearest_first") && !call->b)) return (Item){NAN};
    if (IS("sorted")) return spelt(SW_TYPE_OBJECT, item);
    const Thing *thing = &THINGS[(int)item.number], *from = &THINGS[(int)call->b];
    return (Item){hypot(thing->x - from->x, thing->y - from->y)};
}

/* Takes the least of what is left, again and again. */
static bool sort(Call *call)
{
    bool is_taken[MOST_ITEMS] = {0}, descends = IS("sorted") ? call->b : call->c;
    while (call->out->count < call->in[0].count) {
        int best = -1;
        for (int i = 0; i < call->in[0].count; i++) {
            if (is_taken[i]) continue;
            Item key = sort_key(call, i), least = sort_key(call, best < 0 ? i : best);
            const Item *low = descends ? &least : &key, *high = descends ? &key : &least;
            bool is_lower = low->number < high->number || strcmp(low->text, high->text) < 0;
            if (best < 0 || (!isnan(key.number) && (isnan(least.number) || is_lower))) best = i;
        }
        is_taken[best] = true;
        add_item(call, call->in[0].items[best]);
    }
    return true;
}

static bool shuffle(Call *call)
{
    Value *list = call->out;
    *list = call->in[0];
    for (int left = list->count; left > 1; left--) {
        int pick = (int)(draw(call) * left);
        Item last = list->items[left - 1];
        list->items[left - 1] = list->items[pick];
        list->items[pick] = last;
    }
    return true;
}

static bool rebuild(Call *call, int found)
{
    const Value *list = &call->in[0];
    int first = within(call->b, 0, list->count), end = first + within(call->c, 0, list->count);
    for (int i = 0; i <= list->count; i++) {
        if (IS("inserted") && i == first) add_item(call, call->in[2].one);
        if (IS("appended") && i == list->count) add_item(call, call->in[1].one);
        if (i == list->count || (IS("sub_list") && (i < first || i >= end))) continue;
        if ((IS("without") && i == found) || (IS("without_index") && i == call->b)) continue;
        add_item(call, IS("with_item") && i == call->b
                           ? call->in[2].one
                           : list->items[IS("reversed") ? list->count - 1 - i : i]);
    }
    return sw_str_index(SW_KEYS("inserted", "appended", "sub_list", "without", "without_index",
                                "with_item", "reversed"),
                        call->word) >= 0;
}

static bool read_list(Call *call)
{
    const Value *list = &call->in[0];
    int found = -1;
    double sum = 0, least = list->count ? list->items[0].number : 0, most = least;
    double pick = IS("random_item") && list->count ? floor(draw(call) * list->count) : call->b;
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        if (found < 0 && same_item(item, &call->in[1].one)) found = i;
        if (item->number < least) least = item->number;
        if (item->number > most) most = item->number;
        sum += item->number;
        if ((IS("item_at") || IS("random_item")) && i == pick) call->out->one = *item;
        if (IS("join") && i) write_all(call, spelt(call->in[1].type, call->in[1].one).text);
        if (IS("join")) write_all(call, spelt(list->of, *item).text);
    }
    if (IS("item_at") || IS("random_item") || IS("join")) return true;
    if (IS("count")) return number(call, list->count);
    if (IS("contains")) return number(call, found >= 0);
    if (IS("index_of")) return number(call, found);
    if (IS("sum")) return number(call, sum);
    if (IS("min")) return number(call, least);
    if (IS("max")) return number(call, most);
    if (IS("sorted") || IS("sorted_by") || IS("nearest_first")) return sort(call);
    return IS("shuffled") ? shuffle(call) : rebuild(call, found);
}

static bool read_property(Call *call)
{
    const Thing *thing = &THINGS[(int)call->a];
    if (IS("name")) return write_all(call, thing->name);
    return number(call, IS("x") ? thing->x : call->a != 0);
}

static bool carry_out(Call *call, TreeKind kind)
{
    if (kind == TREE_OPERATOR) return operate(call);
    if (kind == TREE_PROPERTY) return read_property(call);
    if (call->in[0].type == SW_TYPE_LIST) return read_list(call);
    return calculate(call) || measure(call) || gamble(call) || paint(call) || read_text(call);
}

/* What is not needed is not worked out, which shows in the random numbers. */
static Value decide(Evaluator *evaluator, const Tree *tree)
{
    Value first = evaluate(evaluator, tree->parts[0]);
    bool holds = first.one.number != 0;
    if (tree->count == 2)
        return holds == sw_str_equal(tree->word, "or") ? first
                                                       : evaluate(evaluator, tree->parts[1]);
    Value chosen = evaluate(evaluator, tree->parts[holds ? 1 : 2]);
    if (tree->type == SW_TYPE_TEXT) chosen.one = spelt(chosen.type, chosen.one);
    chosen.type = tree->type;
    return chosen;
}

Value evaluate(Evaluator *evaluator, const Tree *tree)
{
    if (tree->kind == TREE_VALUE) return *tree->value;
    if (sw_str_index(SW_KEYS("and", "or", "?"), tree->word) >= 0) return decide(evaluator, tree);
    Value out = {tree->type, tree->of};
    Call call = {evaluator, tree->word, tree->count, .out = &out};
    double *numbers[] = {&call.a, &call.b, &call.c, &call.d};
    for (int i = 0; i < tree->count; i++) {
        call.in[i] = evaluate(evaluator, tree->parts[i]);
        *numbers[i] = call.in[i].one.number;
    }
    if (!carry_out(&call, tree->kind)) fail_msg("the evaluator does not know %s", tree->word);
    return out;
}
