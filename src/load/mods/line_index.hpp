#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace starwake::load {

/// Finds the line, from 1, on which a byte of a text lies.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) {
        for (std::size_t i = text.find('\n'); i != std::string_view::npos; i = text.find('\n', i + 1)) {
            ends_.push_back(static_cast<std::ptrdiff_t>(i));
        }
    }

    int line_at(std::ptrdiff_t offset) const {
        return static_cast<int>(std::ranges::lower_bound(ends_, offset) - ends_.begin()) + 1;
    }

private:
    std::vector<std::ptrdiff_t> ends_;
};

}  // namespace starwake::load
