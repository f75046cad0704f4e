/* The public calls that change the window's size or mode. They are here, and not in platform/, because the replay bus
 * must hear of each change: the size that the window system grants is input, which a recording has to hold. */
#include "base/error.h"
#include "platform/window.h"
#include "replay/replay_bus.h"

bool neo_window_set_mode(neo_window_mode window_mode) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return false;
    if (window_mode == neo__platform.mode)
        return true;
    if (!neo__window_set_mode(__func__, window_mode))
        return false;
    neo__status.has_left_marks = true;
    neo__replay_window_resized();
    return true;
}

bool neo_window_set_size(int width, int height) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) ||
        !neo__window_set_size(__func__, width, height))
        return false;
    neo__status.has_left_marks = true;
    neo__replay_window_resized();
    return true;
}
