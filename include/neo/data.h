/** @file
 * All of the add-on neo::data. */
#ifndef NEO_DATA_H
#define NEO_DATA_H

#include <neo/map.h>
#include <neo/properties.h>
#include <neo/save.h>
#include <neo/sheet.h>

#endif
