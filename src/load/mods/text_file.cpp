#include "text_file.hpp"

#include "limits.hpp"

namespace starwake::load {

bool is_fit_to_parse(std::string_view text, std::string_view path, Diagnostics& diagnostics) {
    if (text.size() > limits::definition_bytes) {
        diagnostics.error(path, 1, "the file is " + limits::over_bytes(limits::definition_bytes));
        return false;
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        diagnostics.error(path, 1, "the file is in UTF-16; save it as UTF-8");
        return false;
    }
    return true;
}

}  // namespace starwake::load
