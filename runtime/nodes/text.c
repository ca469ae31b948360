/* Putting text together and taking it apart. Places and lengths count characters. */
#include "runtime/nodes/value_nodes.h"

static const SwProp TEXT[] = {
    {"text", SW_TYPE_TEXT, "Text", "The text."},
};

static const SwProp RESULT[] = {
    {"result", SW_TYPE_TEXT, "Result", "The new text."},
};

static const SwProp JOIN_TEXT_INPUTS[] = {
    {"a", SW_TYPE_TEXT, "A", "The first part."},
    {"b", SW_TYPE_TEXT, "B", "The second part."},
    {"separator", SW_TYPE_TEXT, "Separator", "Goes between the two.", .flags = SW_PROP_FOLDED},
};

const SwNodeDef sw_node_join_text = {
    .key = "join_text",
    .label = "Join text",
    .help = "Puts one text after another. Numbers become text on the way in.",
    .synonyms = "+ concatenate combine string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(JOIN_TEXT_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a + separator + b"),
};

static const SwProp FORMAT_NUMBER_INPUTS[] = {
    {"number", SW_TYPE_NUMBER, "Number", "The number."},
    {"decimals", SW_TYPE_NUMBER, "Decimals", "Places after the point, up to 15."},
    {"digits", SW_TYPE_NUMBER, "Digits", "The least digits before the point; zeros fill them up.",
     .initial.number = 1},
};

const SwNodeDef sw_node_format_number = {
    .key = "format_number",
    .label = "Format number",
    .help = "Writes a number with a fixed count of decimals and digits, as for a score.",
    .synonyms = "to text string pad zeros decimals score",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(FORMAT_NUMBER_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("format(number, decimals, digits)"),
};

static const SwProp FORMAT_TIME_INPUTS[] = {
    {"seconds", SW_TYPE_NUMBER, "Seconds", "The time.", .unit = "s"},
    {"decimals", SW_TYPE_NUMBER, "Decimals", "Places after the seconds' point."},
};

const SwNodeDef sw_node_format_time = {
    .key = "format_time",
    .label = "Format time",
    .help = "Writes seconds as minutes and seconds, such as 1:05.",
    .synonyms = "clock timer countdown stopwatch to text string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(FORMAT_TIME_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("format_time(seconds, decimals)"),
};

static const SwProp TEXT_LENGTH_OUTPUTS[] = {
    {"length", SW_TYPE_NUMBER, "Length", "How many characters."},
};

const SwNodeDef sw_node_text_length = {
    .key = "text_length",
    .label = "Text length",
    .help = "Tells how many characters a text has.",
    .synonyms = "count size letters empty string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(TEXT_LENGTH_OUTPUTS),
    .formulas = SW_FORMULAS("length(text)"),
};

static const SwProp TEXT_CONTAINS_INPUTS[] = {
    {"text", SW_TYPE_TEXT, "Text", "The text to search."},
    {"part", SW_TYPE_TEXT, "Part", "What to look for."},
};

static const SwProp TEXT_CONTAINS_OUTPUTS[] = {
    {"found", SW_TYPE_BOOL, "Found", "Whether it is anywhere in the text."},
    {"index", SW_TYPE_NUMBER, "Index", "Where it first begins, from 0; else -1."},
    {"at_start", SW_TYPE_BOOL, "At start", "Whether the text begins with it.",
     .flags = SW_PROP_FOLDED},
    {"at_end", SW_TYPE_BOOL, "At end", "Whether the text ends with it.", .flags = SW_PROP_FOLDED},
};

const SwNodeDef sw_node_text_contains = {
    .key = "text_contains",
    .label = "Text contains",
    .help = "Looks for a part in a text. Capitals and small letters differ.",
    .synonyms = "find search includes starts ends with index string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT_CONTAINS_INPUTS),
    .outputs = SW_TABLE(TEXT_CONTAINS_OUTPUTS),
    .formulas = SW_FORMULAS("contains(text, part)", "index_of(text, part)",
                            "starts_with(text, part)", "ends_with(text, part)"),
};

static const SwProp TEXT_PART_INPUTS[] = {
    {"text", SW_TYPE_TEXT, "Text", "The text."},
    {"first", SW_TYPE_NUMBER, "First", "The place of the first character to take, from 0."},
    {"count", SW_TYPE_NUMBER, "Count", "The most characters to take.", .initial.number = 1},
};

const SwNodeDef sw_node_text_part = {
    .key = "text_part",
    .label = "Part of text",
    .help = "Takes some characters out of a text.",
    .synonyms = "substring slice left mid letter typewriter string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT_PART_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("part(text, first, count)"),
};

static const SwProp REPLACE_TEXT_INPUTS[] = {
    {"text", SW_TYPE_TEXT, "Text", "The text."},
    {"old", SW_TYPE_TEXT, "Old", "What to look for. Empty, it changes nothing."},
    {"new", SW_TYPE_TEXT, "New", "What takes its place."},
};

const SwNodeDef sw_node_replace_text = {
    .key = "replace_text",
    .label = "Replace text",
    .help = "Puts a new part wherever a text has an old one.",
    .synonyms = "substitute swap remove string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(REPLACE_TEXT_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("replace(text, old, new)"),
};

const SwNodeDef sw_node_trim_text = {
    .key = "trim_text",
    .label = "Trim text",
    .help = "Takes spaces and line breaks off both ends of a text.",
    .synonyms = "strip whitespace string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("trim(text)"),
};

const SwNodeDef sw_node_upper_case = {
    .key = "upper_case",
    .label = "Upper case",
    .help = "Writes Latin, Greek and Cyrillic letters as capitals.",
    .synonyms = "uppercase capitals caps text string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("upper(text)"),
};

const SwNodeDef sw_node_lower_case = {
    .key = "lower_case",
    .label = "Lower case",
    .help = "Writes Latin, Greek and Cyrillic letters as small letters.",
    .synonyms = "lowercase small text string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("lower(text)"),
};

static const SwProp SPLIT_TEXT_INPUTS[] = {
    {"text", SW_TYPE_TEXT, "Text", "The text."},
    {"separator", SW_TYPE_TEXT, "Separator", "Where to cut. Empty, it cuts after every character.",
     .initial.text = ","},
};

static const SwProp SPLIT_TEXT_OUTPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "The pieces, without the separators.", .of = SW_TYPE_TEXT},
};

const SwNodeDef sw_node_split_text = {
    .key = "split_text",
    .label = "Split text",
    .help = "Cuts a text into a list of pieces.",
    .synonyms = "explode words lines characters list string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SPLIT_TEXT_INPUTS),
    .outputs = SW_TABLE(SPLIT_TEXT_OUTPUTS),
    .formulas = SW_FORMULAS("split(text, separator)"),
};

static const SwProp LIST_TO_TEXT_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    {"separator", SW_TYPE_TEXT, "Separator", "Goes between the items.", .initial.text = ", "},
};

const SwNodeDef sw_node_list_to_text = {
    .key = "list_to_text",
    .label = "List to text",
    .help = "Writes the items of a list as one text. An object gives its name.",
    .synonyms = "join implode array string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LIST_TO_TEXT_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("join(list, separator)"),
};

static const SwProp TEXT_TO_NUMBER_OUTPUTS[] = {
    {"number", SW_TYPE_NUMBER, "Number", "The number, or 0."},
    {"is_number", SW_TYPE_BOOL, "Is number", "Whether the text spells one."},
};

const SwNodeDef sw_node_text_to_number = {
    .key = "text_to_number",
    .label = "Text to number",
    .help = "Reads a number such as -1.5 from a text.",
    .synonyms = "parse convert float integer string",
    .category = SW_CATEGORY_TEXT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(TEXT_TO_NUMBER_OUTPUTS),
    .formulas = SW_FORMULAS("to_number(text)", "is_number(text)"),
};
