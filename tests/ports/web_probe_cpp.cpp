// A game in C++, for web.mjs. It catches an exception, and says if main's variables are destroyed while it runs.
#include <neo/neo.h>

#include <stdexcept>
#include <string>

namespace {

struct witness {
    ~witness() { neo_log(NEO_LOG_ERROR, "main's variable is destroyed"); }
};

void update(float dt, void *user) {
    try {
        neo_log(NEO_LOG_ERROR, "%d", std::stoi(*static_cast<std::string *>(user)));
    } catch (const std::invalid_argument &) {
        neo_log(NEO_LOG_INFO, "caught");
    }
}

} // namespace

int main() {
    const witness guard;
    std::string text = "no number";
    neo_game_desc desc = {};
    desc.on_update = update;
    desc.user = &text;
    return neo_game_run(&desc);
}
