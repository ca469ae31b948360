/* What people type into fields, and what fields show them. Needs no display. */
#pragma once

#include "core/base/number.h"
#include "core/properties/property.h"

/* A number or a sum: + - * / % and brackets, with a decimal point or comma. It may end in `unit`,
 * which may be NULL. On failure `err` has the cause. */
bool sw_typed_number(const char *text, const char *unit, double *number, SwError *err);

/* Up to four decimals in full. A number with more, as physics leaves them, is rounded further the
 * larger it is, so that it fits half a row; none is shown as 0 that is more than noise. */
SwNumberText sw_number_shown(double number);

/* `from` moved by that many steps of a size that suits the row, and kept within its range. */
double sw_number_stepped(const SwProp *prop, double from, double steps);
