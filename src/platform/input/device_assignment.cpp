#include "device_assignment.hpp"

#include <algorithm>

namespace starwake::platform {
namespace {

constexpr std::chrono::milliseconds time_to_change_device{500};

}  // namespace

Source DeviceAssignment::free_source(Source taken) const {
    const auto pad = std::ranges::find_if(pads_, [taken](Source candidate) { return candidate != taken; });
    if (pad != pads_.end()) return *pad;
    return taken == first_keys ? second_keys : first_keys;
}

void DeviceAssignment::set_players(int count) {
    if (count == players_) return;
    players_ = count;
    if (own(0) == second_keys) assignment_[0] = {first_keys};
    if (count == 2) assignment_[1] = {joiner_ && *joiner_ != own(0) ? *joiner_ : free_source(own(0))};
    joiner_.reset();
}

void DeviceAssignment::pad_added(Source pad) {
    pads_.push_back(pad);
    const auto waiting = std::ranges::find(assignment_, true, &Seat::lost_pad);
    if (waiting != assignment_.end()) *waiting = {pad};
}

bool DeviceAssignment::pad_removed(Source pad) {
    std::erase(pads_, pad);
    if (joiner_ == pad) joiner_.reset();
    for (int player = 0; player < players_; ++player) {
        if (own(player) != pad) continue;
        const bool keys_taken = players_ == 2 && own(1 - player) == first_keys;
        assignment_.at(player) = {keys_taken ? second_keys : first_keys, true};
        return true;
    }
    return false;
}

bool DeviceAssignment::pressed(Source source, bool fire, Nanoseconds now) {
    if (players_ == 2 || source == own(0)) return false;
    const bool owner_is_flying = last_flown_ && now - *last_flown_ < time_to_change_device;
    if (source != second_keys && !owner_is_flying) {
        assignment_[0] = {source};
        joiner_.reset();
        return false;
    }
    if (fire) joiner_ = source;
    return fire;
}

void DeviceAssignment::flown(Source source, Nanoseconds now) {
    if (source == own(0)) last_flown_ = now;
}

bool DeviceAssignment::flies(Source source, int player) const {
    return players_ == 2 ? source == own(player) : player == 0 && source != second_keys;
}

}  // namespace starwake::platform
