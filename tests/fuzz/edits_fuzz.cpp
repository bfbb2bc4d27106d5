// The input is a TOML file, which is edited at random. Its text must go on saying what its tree does.

#include <starwake/base/user_error.hpp>

#include "harness.hpp"
#include "support/random_edit.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    editor::TomlText text{std::string{fuzz::text_of(data, size)}};
    std::mt19937 random{static_cast<std::uint32_t>(size)};
    for (int i = 0; i < 8; ++i) {
        const std::string before = text.text();
        try {
            test::edit_at_random(text, random);
            fuzz::insist(editor::TomlText{text.text()}.root() == text.root());
        } catch (const UserError&) {
            fuzz::insist(text.text() == before);
        }
    }
    return 0;
}
