#include <fmt/format.h>

#include <starwake/base/utf8.hpp>
#include <starwake/language/po_file.hpp>

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

namespace starwake::language {
namespace {

constexpr std::string_view escape_letters = "ntr\"\\abfv", escaped_bytes = "\n\t\r\"\\\a\b\f\v";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r")));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// Returns what stands between `name` and the next of `ends`, or nothing if the name is not there.
std::optional<std::string_view> value_after(std::string_view text, std::string_view name,
                                            std::string_view ends) {
    const std::size_t at = text.find(name);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + name.size());
    return trimmed(text.substr(0, text.find_first_of(ends)));
}

/// A plural form may leave out the count, as in "One run is waiting".
std::optional<std::string> placeholder_fault(const Message& message, std::string_view form) {
    const bool plural = !message.english_plural.empty();
    const auto wanted = placeholders_in(plural ? message.english_plural : message.english);
    const auto given = placeholders_in(form);
    for (const std::string_view name : given) {
        if (!std::ranges::binary_search(wanted, name))
            return fmt::format("the translation has {}, which the English does not", name);
    }
    for (const std::string_view name : wanted) {
        if (!std::ranges::binary_search(given, name) && !(plural && name == "{0}"))
            return fmt::format("the translation lacks {}", name);
    }
    return std::nullopt;
}

class PoReader {
public:
    PoFile read(std::string_view text) && {
        while (!text.empty() && file_.faults.size() < most_po_faults) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
            ++line_;
            read_line(trimmed(line));
        }
        finish_entry();
        return std::move(file_);
    }

private:
    /// The parts of an entry come in this order.
    enum class Part : std::uint8_t { none, context, english, english_plural, forms };

    struct Entry {
        Message message;
        Part part = Part::none;  ///< This is the last part that has begun.
        bool fuzzy = false, faulty = false;
    };

    /// Only an entry's first fault is reported, since the others may follow from it.
    void fail(int line, std::string cause) {
        if (!std::exchange(entry_.faulty, true)) file_.faults.push_back({line, std::move(cause)});
    }

    void read_line(std::string_view line) {
        if (line.empty()) return;
        if (line.front() == '#') return read_comment(line);
        if (line.front() != '"') {
            const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
            if (!begin_part(keyword)) return;
            line = trimmed(line.substr(keyword.size()));
        }
        if (entry_.part == Part::none) return fail(line_, "this text needs msgid or msgstr before it");
        append_string(line, open_text());
    }

    void read_comment(std::string_view line) {
        if (entry_.part == Part::forms) finish_entry();
        if (line.starts_with("#,")) entry_.fuzzy |= line.find("fuzzy") != std::string_view::npos;
        // The flags before an obsolete entry are its own.
        if (line.starts_with("#~")) entry_.fuzzy = false;
    }

    bool begin_part(std::string_view keyword) {
        if (keyword == "msgctxt" || keyword == "msgid") {
            const Part part = keyword == "msgid" ? Part::english : Part::context;
            if (entry_.part >= part) finish_entry();
            if (entry_.part == Part::none) entry_.faulty = false;
            entry_.part = part;
            entry_.message.line = line_;
            return true;
        }
        if (keyword == "msgid_plural" && entry_.part == Part::english) {
            entry_.part = Part::english_plural;
            return true;
        }
        const std::string expected = expected_keyword();
        if (keyword != expected) {
            fail(line_, fmt::format("{} should start this line", expected));
            return false;
        }
        entry_.part = Part::forms;
        entry_.message.forms.emplace_back();
        return true;
    }

    std::string expected_keyword() const {
        const Message& message = entry_.message;
        if (!message.english_plural.empty() && message.forms.size() < most_plural_forms)
            return fmt::format("msgstr[{}]", message.forms.size());
        return entry_.part == Part::english || entry_.part == Part::english_plural ? "msgstr" : "msgid";
    }

    std::string& open_text() {
        Message& message = entry_.message;
        if (entry_.part == Part::context) return message.context;
        if (entry_.part == Part::english) return message.english;
        return entry_.part == Part::english_plural ? message.english_plural : message.forms.back();
    }

    void append_string(std::string_view quoted, std::string& text) {
        if (!quoted.starts_with('"'))
            return fail(line_, "the text must stand between straight double quotes");
        std::size_t at = 1;
        for (; at < quoted.size() && quoted[at] != '"' && text.size() <= longest_message; ++at) {
            if (quoted[at] != '\\' || ++at == quoted.size()) {
                text += quoted[std::min(at, quoted.size() - 1)];
                continue;
            }
            const std::size_t escape = escape_letters.find(quoted[at]);
            if (escape == std::string_view::npos)
                return fail(line_, "this escape is unknown; write a backslash as \\\\");
            text += escaped_bytes[escape];
        }
        if (text.size() > longest_message)
            return fail(line_, fmt::format("the text is over the limit of {} bytes", longest_message));
        if (at >= quoted.size()) return fail(line_, "the closing quote is missing");
        if (at + 1 < quoted.size())
            return fail(line_, "there is more after the closing quote; write a quote in the text as \\\"");
        if (valid_utf8(quoted) != quoted) fail(line_, "this is not UTF-8; save the file in that encoding");
    }

    void read_header(std::string_view header) {
        const auto forms = value_after(header, "Plural-Forms:", "\n");
        // A template has words in place of the rule.
        if (!forms || forms->find("INTEGER") != std::string_view::npos) return;
        const std::string_view count = value_after(*forms, "nplurals=", ";").value_or("");
        const std::string_view rule = value_after(*forms, "plural=", ";").value_or("");
        plurals_ = 0;
        std::from_chars(count.data(), count.data() + count.size(), plurals_);
        bool sound = plurals_ >= 1 && plurals_ <= most_plural_forms;
        for (std::uint64_t n = 0; n <= 200 && sound; ++n)
            sound = plural_form(rule, n).value_or(plurals_) < plurals_;
        if (sound) {
            file_.plural_rule = rule;
            return;
        }
        plurals_ = 0;
        fail(entry_.message.line,
             fmt::format(
                 "Plural-Forms must be like \"nplurals=2; plural=n != 1;\", with at most {} forms and a "
                 "rule of up to {} characters that picks one of them",
                 most_plural_forms, longest_plural_rule));
    }

    /// Returns whether the translation may be used.
    bool check_forms() {
        const Message& message = entry_.message;
        const auto is_empty = [](const std::string& form) { return form.empty(); };
        if (entry_.fuzzy || std::ranges::any_of(message.forms, is_empty)) return false;
        if (!message.english_plural.empty() && message.forms.size() != plurals_) {
            // Without a sound rule, the header's fault is the one to mend.
            if (plurals_ > 0)
                fail(message.line, fmt::format("Plural-Forms asks for {} of msgstr, and this has {}",
                                               plurals_, message.forms.size()));
            return false;
        }
        for (const std::string& form : message.forms) {
            if (auto fault = placeholder_fault(message, form)) fail(message.line, std::move(*fault));
        }
        return !entry_.faulty;
    }

    void finish_entry() {
        Message& message = entry_.message;
        if (entry_.part != Part::none && entry_.part != Part::forms)
            fail(message.line, "this entry has no msgstr");
        if (entry_.part == Part::forms && !entry_.faulty) {
            if (!seen_.emplace(message.context, message.english).second) {
                fail(message.line, "an earlier entry has the same msgid; keep one of them");
            } else if (message.english.empty()) {
                read_header(message.forms.front());
            } else {
                if (!check_forms()) message.forms.clear();
                file_.messages.push_back(std::move(message));
            }
        }
        entry_ = {};
    }

    PoFile file_;
    Entry entry_;
    std::set<std::pair<std::string, std::string>> seen_;
    std::uint64_t plurals_ = 2;
    int line_ = 0;
};

}  // namespace

PoFile read_po(std::string_view text) {
    if (text.size() > largest_po_file)
        return {.faults = {{1, fmt::format("the file is over the limit of {} MiB", largest_po_file >> 20U)}}};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return {.faults = {{1, "this is UTF-16; save the file as UTF-8"}}};
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return PoReader{}.read(text);
}

std::vector<std::string_view> placeholders_in(std::string_view text) {
    constexpr std::string_view name_letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    std::vector<std::string_view> found;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const std::size_t end = text.find_first_not_of(name_letters, at + 1);
        if (end != std::string_view::npos && text[end] == '}') found.push_back(text.substr(at, end - at + 1));
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::string po_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        const std::size_t escape = escaped_bytes.find(byte);
        quoted +=
            escape == std::string_view::npos ? std::string{byte} : std::string{'\\', escape_letters[escape]};
    }
    return quoted + '"';
}

}  // namespace starwake::language
