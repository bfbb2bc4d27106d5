#include "bulletml_document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "mods/line_index.hpp"
#include "mods/text_file.hpp"

namespace starwake::load {
namespace {

constexpr int deepest_bulletml_nesting = 100;

const std::vector<std::string>& children_allowed_in(const std::string& name) {
    static const std::vector<std::string> none;
    static const std::map<std::string, std::vector<std::string>> grammar{
        {"bulletml", {"action", "bullet", "fire"}},
        {"action",
         {"repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish", "action",
          "actionRef"}},
        {"bullet", {"direction", "speed", "action", "actionRef"}},
        {"fire", {"direction", "speed", "bullet", "bulletRef"}},
        {"repeat", {"times", "action", "actionRef"}},
        {"changeDirection", {"direction", "term"}},
        {"changeSpeed", {"speed", "term"}},
        {"accel", {"horizontal", "vertical", "term"}},
        {"actionRef", {"param"}},
        {"bulletRef", {"param"}},
        {"fireRef", {"param"}},
    };
    const auto found = grammar.find(name);
    return found != grammar.end() ? found->second : none;
}

/// Returns the name in lower case, without any namespace prefix.
std::string plain_name(pugi::xml_node node) {
    const std::string name = lowercase(node.name());
    return name.substr(name.find(':') + 1);
}

class BulletmlParser {
public:
    BulletmlParser(std::string_view text, std::string_view path, Diagnostics& diagnostics)
        : text_{text}, path_{path}, diagnostics_{diagnostics}, lines_{text} {}

    std::optional<BulletmlElement> parse() {
        // The text is read as bytes, since only comments and labels are ever outside ASCII. pugixml skips the
        // DOCTYPE.
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            diagnostics_.error(path_, lines_.line_at(result.offset),
                               fmt::format("not valid XML: {}", result.description()));
            return std::nullopt;
        }
        const pugi::xml_node root = document.document_element();
        if (plain_name(root) != "bulletml") {
            report(root, fmt::format("the outer element must be <bulletml>, not <{}>", root.name()));
            return std::nullopt;
        }
        return convert(root, "bulletml", 0);
    }

private:
    void report(pugi::xml_node node, std::string_view message) {
        diagnostics_.error(path_, lines_.line_at(node.offset_debug()), message);
    }

    BulletmlElement convert(pugi::xml_node node, const std::string& name, int depth) {
        BulletmlElement element{.name = name, .line = lines_.line_at(node.offset_debug())};
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string key = lowercase(attribute.name());
            if (key == "label") {
                element.label = attribute.value();
            } else if (key == "type") {
                element.type = lowercase(attribute.value());
            } else if (depth > 0) {
                diagnostics_.warning(
                    path_, element.line,
                    fmt::format("the attribute \"{}\" is ignored{}", key,
                                did_you_mean(key, std::vector<std::string>{"label", "type"})));
            }
        }
        if (depth == deepest_bulletml_nesting) {
            report(node, fmt::format("nested over the limit of {} deep", deepest_bulletml_nesting));
            return element;
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                add_child(element, child, depth + 1);
            } else {
                element.text += child.value();
            }
        }
        return element;
    }

    void add_child(BulletmlElement& parent, pugi::xml_node node, int depth) {
        const std::vector<std::string>& allowed = children_allowed_in(parent.name);
        const auto found = std::ranges::find(allowed, plain_name(node), lowercase);
        if (found != allowed.end()) return parent.children.push_back(convert(node, *found, depth));
        std::string hint = did_you_mean(node.name(), allowed);
        if (hint.empty() && !allowed.empty())
            hint = fmt::format(", which takes {}", fmt::join(allowed, ", "));
        report(node, fmt::format("<{}> cannot stand in <{}>{}", node.name(), parent.name, hint));
    }

    std::string_view text_;
    std::string_view path_;
    Diagnostics& diagnostics_;
    LineIndex lines_;
};

}  // namespace

const BulletmlElement* BulletmlElement::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &BulletmlElement::name);
    return found != children.end() ? &*found : nullptr;
}

std::optional<BulletmlElement> parse_bulletml(std::string_view text, std::string_view path,
                                              Diagnostics& diagnostics) {
    if (!is_fit_to_parse(text, path, diagnostics)) return std::nullopt;
    return BulletmlParser{text, path, diagnostics}.parse();
}

}  // namespace starwake::load
