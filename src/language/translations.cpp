#include <starwake/language/tr.hpp>
#include <starwake/language/translations.hpp>

#include <algorithm>
#include <mutex>

namespace starwake::language {
namespace {

constexpr const char* own_name_context = "the name of your language, in that language";

/// No message has these control characters, so no two keys are alike.
std::string key_of(std::string_view context, std::string_view english, bool plural) {
    return std::string{context}.append(1, plural ? '\5' : '\4').append(english);
}

struct Speaker {
    std::mutex mutex;
    std::shared_ptr<const Translations> translations;
};

Speaker& speaker() {
    static Speaker only;
    return only;
}

std::shared_ptr<const Translations> spoken() {
    const std::scoped_lock lock{speaker().mutex};
    return speaker().translations;
}

/// What a value holds is never taken for a placeholder.
std::string filled(std::string_view text, Values values) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool braced = text[at] == '{' && at + 2 < text.size() && text[at + 2] == '}';
        const std::size_t index = braced ? static_cast<std::size_t>(text[at + 1] - '0') : values.size();
        if (index < values.size()) {
            result += values.begin()[index];
            at += 2;
        } else {
            result += text[at];
        }
    }
    return result;
}

std::string_view without_country(std::string_view code) {
    return code.substr(0, code.find_first_of("_-"));
}

}  // namespace

void Translations::add(PoFile file) {
    for (Message& message : file.messages) {
        if (message.forms.empty()) continue;
        entries_[key_of(message.context, message.english, !message.english_plural.empty())] = {
            std::move(message.forms), plural_rules_.size()};
    }
    plural_rules_.push_back(std::move(file.plural_rule));
}

const std::string* Translations::find(std::string_view context, std::string_view english) const {
    const auto found = entries_.find(key_of(context, english, false));
    return found == entries_.end() ? nullptr : &found->second.forms.front();
}

const std::string* Translations::find_plural(std::string_view one, std::uint64_t count) const {
    const auto found = entries_.find(key_of({}, one, true));
    if (found == entries_.end()) return nullptr;
    const Entry& entry = found->second;
    const std::optional<std::uint64_t> form = plural_form(plural_rules_[entry.rule], count);
    return form && *form < entry.forms.size() ? &entry.forms[*form] : nullptr;
}

std::string Translations::own_name() const {
    const std::string* name =
        find(own_name_context, tr_as_later("the name of your language, in that language", "English"));
    return name != nullptr ? *name : "";
}

void speak(std::shared_ptr<const Translations> translations) {
    const std::scoped_lock lock{speaker().mutex};
    speaker().translations = std::move(translations);
}

bool is_translating() {
    return spoken() != nullptr;
}

std::string translate(std::string_view context, std::string_view english, Values values) {
    const std::shared_ptr<const Translations> translations = spoken();
    const std::string* found = translations ? translations->find(context, english) : nullptr;
    return filled(found != nullptr ? *found : english, values);
}

std::string translate_plural(std::string_view one, std::string_view many, std::uint64_t count,
                             Values values) {
    const std::shared_ptr<const Translations> translations = spoken();
    const std::string* found = translations ? translations->find_plural(one, count) : nullptr;
    return filled(found != nullptr ? *found : count == 1 ? one : many, values);
}

bool same_code(std::string_view a, std::string_view b) {
    const auto plain = [](char c) { return c == '-' ? '_' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, plain, plain);
}

std::optional<std::string> best_match(std::span<const std::string> wishes,
                                      std::span<const std::string> offered) {
    for (const std::string& wish : wishes) {
        const auto distance = [&](const std::string& code) {
            if (same_code(code, wish)) return 0;
            if (same_code(code, without_country(wish))) return 1;
            return same_code(without_country(code), without_country(wish)) ? 2 : 3;
        };
        const auto nearest = std::ranges::min_element(offered, {}, distance);
        if (nearest != offered.end() && distance(*nearest) < 3) return *nearest;
    }
    return std::nullopt;
}

}  // namespace starwake::language
