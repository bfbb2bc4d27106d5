#include "key_aids.hpp"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace starwake::platform {

#ifdef _WIN32
namespace {

static_assert(KeyAid::on == SKF_STICKYKEYSON && KeyAid::has_shortcut == SKF_HOTKEYACTIVE);
static_assert(KeyAid::on == FKF_FILTERKEYSON && KeyAid::has_shortcut == FKF_HOTKEYACTIVE);

template <typename Setting>
KeyAid windows_key_aid(UINT get, UINT set) {
    const auto read = [get] {
        Setting setting{};
        setting.cbSize = sizeof setting;
        SystemParametersInfoW(get, sizeof setting, &setting, 0);
        return setting;
    };
    return {[read] { return read().dwFlags; },
            [read, set](std::uint32_t flags) {
                Setting setting = read();
                setting.dwFlags = flags;
                // Nothing is written to the user's profile, so even after a crash it ends at signing out.
                SystemParametersInfoW(set, sizeof setting, &setting, 0);
            }};
}

}  // namespace

std::vector<KeyAid> system_key_aids() {
    return {windows_key_aid<STICKYKEYS>(SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS),
            windows_key_aid<FILTERKEYS>(SPI_GETFILTERKEYS, SPI_SETFILTERKEYS)};
}
#else
std::vector<KeyAid> system_key_aids() {
    return {};
}
#endif

KeyAidShortcutsOff::KeyAidShortcutsOff(std::vector<KeyAid> aids) {
    for (KeyAid& aid : aids) {
        const std::uint32_t flags = aid.flags();
        if ((flags & KeyAid::on) != 0 || (flags & KeyAid::has_shortcut) == 0) continue;
        aid.set_flags(flags & ~KeyAid::has_shortcut);
        changed_.push_back(std::move(aid));
    }
}

KeyAidShortcutsOff::~KeyAidShortcutsOff() {
    for (const KeyAid& aid : changed_) aid.set_flags(aid.flags() | KeyAid::has_shortcut);
}

}  // namespace starwake::platform
