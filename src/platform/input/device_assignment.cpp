#include "device_assignment.hpp"

#include <algorithm>

namespace starwake::platform {
namespace {

constexpr std::chrono::milliseconds time_to_change_device{500};

}  // namespace

DeviceId DeviceAssignment::free_device(DeviceId taken) const {
    const auto pad = std::ranges::find_if(pads_, [taken](DeviceId candidate) { return candidate != taken; });
    if (pad != pads_.end()) return *pad;
    return taken == first_keys ? second_keys : first_keys;
}

void DeviceAssignment::set_players(int count) {
    if (count == players_) return;
    players_ = count;
    if (device_of(0) == second_keys) assignments_[0] = {first_keys};
    if (count == 2)
        assignments_[1] = {joiner_ && *joiner_ != device_of(0) ? *joiner_ : free_device(device_of(0))};
    joiner_.reset();
}

void DeviceAssignment::pad_added(DeviceId pad) {
    pads_.push_back(pad);
    const auto waiting = std::ranges::find(assignments_, true, &Assignment::lost_pad);
    if (waiting != assignments_.end()) *waiting = {pad};
}

bool DeviceAssignment::pad_removed(DeviceId pad) {
    std::erase(pads_, pad);
    if (joiner_ == pad) joiner_.reset();
    for (int player = 0; player < players_; ++player) {
        if (device_of(player) != pad) continue;
        const bool keys_taken = players_ == 2 && device_of(1 - player) == first_keys;
        assignments_.at(player) = {keys_taken ? second_keys : first_keys, true};
        return true;
    }
    return false;
}

bool DeviceAssignment::pressed(DeviceId device, bool fire, Nanoseconds now) {
    if (players_ == 2 || device == device_of(0)) return false;
    const bool owner_is_active = last_active_ && now - *last_active_ < time_to_change_device;
    if (device != second_keys && !owner_is_active) {
        assignments_[0] = {device};
        joiner_.reset();
        return false;
    }
    if (fire) joiner_ = device;
    return fire;
}

void DeviceAssignment::note_activity(DeviceId device, Nanoseconds now) {
    if (device == device_of(0)) last_active_ = now;
}

bool DeviceAssignment::controls_player(DeviceId device, int player) const {
    return players_ == 2 ? device == device_of(player) : player == 0 && device != second_keys;
}

}  // namespace starwake::platform
