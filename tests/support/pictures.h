// Compares pictures as an eye would.
#pragma once

#include <QImage>

namespace undercroft {

/// How many pixels differ by more than smoothing would explain. The pictures must be of one size.
inline int differingPixels(const QImage& a, const QImage& b) {
    int differing = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 90 ? 1 : 0;
    return differing;
}

} // namespace undercroft
