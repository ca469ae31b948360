/* What people type into fields, and what fields show them. Needs no display. */
#pragma once

#include "core/properties/property.h"

/* A number or a sum: + - * / % and brackets, with a decimal point or comma. It may end in `unit`,
 * which may be NULL. On failure `err` has the cause. */
bool sw_typed_number(const char *text, const char *unit, double *number, SwError *err);

/* `from` moved by that many steps of a size that suits the row, and kept within its range. */
double sw_number_stepped(const SwProp *prop, double from, double steps);
