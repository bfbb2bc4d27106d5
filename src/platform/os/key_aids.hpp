#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace starwake::platform {

/// A KeyAid is Windows' Sticky Keys or Filter Keys, whose dialogs open when Shift is tapped or held.
struct KeyAid {
    static constexpr std::uint32_t on = 1, has_shortcut = 4;

    std::function<std::uint32_t()> flags;
    std::function<void(std::uint32_t)> set_flags;
};

/// Other systems have none that a program can reach.
std::vector<KeyAid> system_key_aids();

/// Turns off the shortcuts of key aids for as long as it lives. An aid that the user has on is left alone.
class KeyAidShortcutsOff {
public:
    explicit KeyAidShortcutsOff(std::vector<KeyAid> aids = system_key_aids());
    KeyAidShortcutsOff(const KeyAidShortcutsOff&) = delete;
    KeyAidShortcutsOff& operator=(const KeyAidShortcutsOff&) = delete;
    ~KeyAidShortcutsOff();

private:
    std::vector<KeyAid> changed_;
};

}  // namespace starwake::platform
