#include <starwake/base/print.hpp>

#include <starwake/base/utf8.hpp>

#include <unistd.h>

namespace starwake {

void write_text(std::FILE* stream, std::string_view text) {
    if (isatty(fileno(stream)) != 0) {
        fmt::print(stream, "{}", valid_utf8(text));
    } else {
        fmt::print(stream, "{}", text);
    }
}

void write_message(std::FILE* stream, std::string_view text) noexcept {
    try {
        write_text(stream, text);
    } catch (const std::exception&) {
        std::clearerr(stream);
    }
}

}  // namespace starwake
