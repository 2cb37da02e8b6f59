// Usage: tcod ROOMS
// The floor for any generator: libtcod's BSP, carving a room in each leaf and a corridor across each cut. It
// makes cells only, with no doors and no record of what joins what.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>
#include <string>
#include <vector>

namespace {

struct Map {
    int side;
    std::vector<char> cells;
    int rooms = 0;

    void carve(int left, int top, int right, int bottom) {
        for (int y = top; y <= bottom; ++y)
            std::fill_n(&cells[y * side + left], right - left + 1, '.');
    }
};

bool visit(TCOD_bsp_t* node, void* data) {
    Map& map = *static_cast<Map*>(data);
    if (TCOD_bsp_is_leaf(node)) {
        const auto inset = [](int length) { return TCOD_random_get_int(nullptr, 1, length / 3); };
        map.carve(node->x + inset(node->w), node->y + inset(node->h), node->x + node->w - 1 - inset(node->w),
                  node->y + node->h - 1 - inset(node->h));
        ++map.rooms;
    } else {
        const TCOD_bsp_t* a = TCOD_bsp_left(node);
        const TCOD_bsp_t* b = TCOD_bsp_right(node);
        map.carve(a->x + a->w / 2, a->y + a->h / 2, b->x + b->w / 2, b->y + b->h / 2);
    }
    return true;
}

} // namespace

int main(int /*argc*/, char** argv) {
    using Clock = std::chrono::steady_clock;
    const int side = static_cast<int>(14 * std::sqrt(std::stod(argv[1])));
    std::vector<double> times(200);
    int rooms = 0;
    for (double& time : times) {
        const auto start = Clock::now();
        Map map{side, std::vector<char>(side * side, '#')};
        TCOD_bsp_t* root = TCOD_bsp_new_with_size(0, 0, side, side);
        TCOD_bsp_split_recursive(root, nullptr, 32, 10, 10, 1.5F, 1.5F);
        TCOD_bsp_traverse_post_order(root, visit, &map);
        TCOD_bsp_delete(root);
        time = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
        rooms = map.rooms;
    }
    std::ranges::sort(times);
    std::printf("%-28s\t%d\t200\t%.3f\t%.3f\t%.3f\n", "libtcod BSP", rooms, times[100], times[198],
                times[199]);
}
