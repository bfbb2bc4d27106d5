// The input is a .po file. Whatever is read of it can be spoken.

#include <starwake/language/tr.hpp>
#include <starwake/language/translations.hpp>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    const language::PoFile file = language::read_po(fuzz::text_of(data, size));
    auto translations = std::make_shared<language::Translations>();
    translations->add(file);
    language::speak(translations);
    for (const language::Message& message : file.messages) {
        const bool translates = !message.forms.empty() && message.english_plural.empty();
        const std::string spoken = tr_as(message.context, message.english);
        fuzz::insist(!translates ||
                     language::placeholders_in(spoken) == language::placeholders_in(message.english));
        tr_count(message.english, message.english_plural, size, "value");
    }
    return 0;
}
