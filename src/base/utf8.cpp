#include <starwake/base/utf8.hpp>

#include <glib.h>

#include <memory>

namespace starwake {

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string valid_utf8(std::string_view text) {
    if (text.empty()) return {};
    const std::unique_ptr<char, decltype(&g_free)> valid{g_utf8_make_valid(text.data(), std::ssize(text)),
                                                         g_free};
    return valid.get();
}

}  // namespace starwake
