/** @file
 * Includes every header of the add-on neo::data: maps from Tiled and LDtk, sprite sheets and saves. */
#ifndef NEO_DATA_H
#define NEO_DATA_H

#include <neo/levels.h>
#include <neo/map.h>
#include <neo/properties.h>
#include <neo/save.h>
#include <neo/sheet.h>

#endif
