#pragma once
// All that a player reads goes through these. Give them string literals, which tools/languages collects, or
// the content's text. {0}, {1} and so on stand for the values, in whatever order a translation puts them.
// They may be called on any thread, and text with no translation stays as it is.

#include <fmt/format.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace starwake {
namespace language {

using Values = std::initializer_list<std::string>;

std::string translate(std::string_view context, std::string_view english, Values values);
std::string translate_plural(std::string_view one, std::string_view many, std::uint64_t count, Values values);
/// Returns false while the game speaks English.
bool is_translating();

}  // namespace language

template <class... Values>
std::string tr(std::string_view english, const Values&... values) {
    return language::translate({}, english, {fmt::to_string(values)...});
}

/// The context tells apart two meanings of one English word. Only translators see it.
template <class... Values>
std::string tr_as(std::string_view context, std::string_view english, const Values&... values) {
    return language::translate(context, english, {fmt::to_string(values)...});
}

/// Picks the form that suits the count, which is {0}. The other values follow it.
template <class Count, class... Values>
std::string tr_count(std::string_view one, std::string_view many, Count count, const Values&... values) {
    return language::translate_plural(one, many, static_cast<std::uint64_t>(count),
                                      {fmt::to_string(count), fmt::to_string(values)...});
}

/// These only mark a constant for the catalogues. Pass it to tr() or tr_as() where it is shown.
constexpr const char* tr_later(const char* english) {
    return english;
}
constexpr const char* tr_as_later(const char* /*context*/, const char* english) {
    return english;
}

}  // namespace starwake
