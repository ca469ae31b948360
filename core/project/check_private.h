/* One check of a project, for check.c and the files that check objects. */
#pragma once

#include "core/project/check.h"
#include "core/project/graphs.h"
#include "core/project/project_private.h"

typedef struct {
    const char *key;
    SwGraph *value;
} SwCheckedGraph;

typedef struct {
    SwProject *project;
    SwFaults *faults;
    SwDocumentIndex *used;  /* The files that the checked ones name, in the order found. */
    SwCheckedGraph *graphs; /* Each is read once, however many behaviors use it. */
    bool heeds_stamps;      /* Then `used` is not complete. */
    int report_count;
} SwProjectCheck;

/* check.c */
const SwGraph *sw_check_graph_of(SwProjectCheck *checker, const SwDocument *document);
bool sw_check_asset(SwProjectCheck *checker, const char *asset, SwError *err);
void sw_check_variable_files(SwProject *project, const char *file, const SwProp *prop,
                             const SwData *value, SwFaults *faults);

/* check_objects.c */
void sw_check_objects(SwProjectCheck *checker, const SwDocument *document);
void sw_check_report(SwProjectCheck *checker, const SwItem *item, SwError *err);

/* check_keys.c. False after a fault; warnings do not count. */
bool sw_check_keys(SwProjectCheck *checker, const SwItem *item, SwObjectKind kind);

/* check_tilemap.c */
void sw_check_tilemap(SwProjectCheck *checker, const SwItem *item);
