#pragma once
// This file holds a contact whose moment is still a fraction. This is not part of the library's interface.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include <starwake/collision/contact.hpp>

namespace starwake::detail {

/// An Entry is a contact at the moment distance / speed.
struct Entry {
    std::int64_t distance;
    std::int64_t speed;
    Side side;

    Contact contact() const {
        return {Moment::from_raw(static_cast<std::int32_t>(distance * Moment::one / speed)), side};
    }
};

inline Side side_across(std::int64_t toward) {
    return toward < 0 ? Side::left : Side::right;
}

inline Side side_along(std::int64_t toward) {
    return toward < 0 ? Side::top : Side::bottom;
}

inline bool is_across(Side side) {
    return side == Side::left || side == Side::right;
}

/// Returns the side that points most nearly this way.
inline Side side_facing(std::int64_t x, std::int64_t y) {
    return std::abs(x) > std::abs(y) ? side_across(x) : side_along(y);
}

inline std::optional<Contact> contact_of(const std::optional<Entry>& entry) {
    if (!entry) return std::nullopt;
    return entry->contact();
}

}  // namespace starwake::detail
