#pragma once

#include <starwake/language/po_file.hpp>

#include <memory>
#include <span>
#include <unordered_map>

namespace starwake::language {

/// The messages of one language, from any number of files.
class Translations {
public:
    /// A later file lies over the earlier ones, message by message, and keeps its own plural rule.
    void add(PoFile file);

    /// These return null if there is no translation.
    const std::string* find(std::string_view context, std::string_view english) const;
    const std::string* find_plural(std::string_view one, std::uint64_t count) const;

    /// Returns what the language calls itself, or an empty text if no file says.
    std::string own_name() const;

private:
    struct Entry {
        std::vector<std::string> forms;
        std::size_t rule = 0;
    };

    std::unordered_map<std::string, Entry> entries_;
    std::vector<std::string> plural_rules_;
};

/// Makes tr() and its kin use these from now on. Null stands for English.
void speak(std::shared_ptr<const Translations> translations);

inline constexpr std::string_view english_code = "en";

/// Returns whether two codes name one language, as "zh-cn" and "zh_CN" do.
bool same_code(std::string_view a, std::string_view b);

/// Returns the offered code that best serves the first wish that any serves: the same code, or else the
/// language with no country, or else with another country.
std::optional<std::string> best_match(std::span<const std::string> wishes,
                                      std::span<const std::string> offered);

}  // namespace starwake::language
