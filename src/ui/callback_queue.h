/* Callbacks that are due. They wait until the input has been dealt with, so no pass ever sees the tree change. */
#ifndef NEO_UI_CALLBACK_QUEUE_H
#define NEO_UI_CALLBACK_QUEUE_H

#include "ui/element.h"

typedef enum neo__callback_kind { NEO__USED, NEO__SUBMITTED, NEO__UPDATED } neo__callback_kind;

void neo__queue_callback(const neo__element *element, neo__callback_kind kind);
/* Also those that are added meanwhile. Elements that have gone are skipped. False if there were none. */
bool neo__run_queued_callbacks(void);
void neo__callback_queue_shutdown(void);

#endif
