#include "core/base/wording.h"

#include <stddef.h>

static SwTranslator *translator;

void sw_set_translator(SwTranslator *translate) { translator = translate; }

const char *sw_words(const char *text)
{
    return translator && *text ? translator(text, NULL, 1) : text;
}

const char *sw_counted_words(const char *one, const char *many, int count)
{
    if (translator) return translator(one, many, (unsigned long)count);
    return count == 1 ? one : many;
}
