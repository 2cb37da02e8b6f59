#include "layout/triangulation.h"

#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

namespace undercroft {

std::vector<std::pair<int, int>> delaunayEdges(std::span<const Cell> points) {
    boost::polygon::default_voronoi_builder builder;
    for (const Cell point : points)
        builder.insert_point(point.x, point.y);
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);

    std::vector<std::pair<int, int>> edges;
    for (const auto& edge : diagram.edges()) {
        const auto a = static_cast<int>(edge.cell()->source_index());
        const auto b = static_cast<int>(edge.twin()->cell()->source_index());
        if (a < b)
            edges.emplace_back(a, b);
    }
    return edges;
}

} // namespace undercroft
