#include "toml_layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <starwake/base/user_error.hpp>

namespace starwake::editor::document {
namespace {

class TomlScanner {
public:
    TomlScanner(std::string_view text, const load::TomlNode& tree, Value& root)
        : text_{text}, tree_{tree}, root_{root} {
        if (text.starts_with(byte_order_mark)) at_ = token_end_ = byte_order_mark.size();
    }

    TomlLayout scan() && {
        std::size_t block = TomlItem::no_parent;
        for (skip(); at_ < text_.size(); skip()) {
            if (peek() == '[') {
                block = scan_header();
            } else {
                scan_pair(block);
            }
            if (block != TomlItem::no_parent) items_[block].value.end = token_end_;
        }
        return {std::move(items_)};
    }

private:
    char peek() const {
        if (at_ >= text_.size()) throw UserError{"the editor cannot follow this file's layout"};
        return text_[at_];
    }
    void skip() { at_ = skip_trivia(text_, at_); }
    void take_to(std::size_t end) { token_end_ = at_ = end; }
    bool take(char c) {
        skip();
        if (peek() != c) return false;
        take_to(at_ + 1);
        return true;
    }
    bool is_at_quote() const { return peek() == '"' || peek() == '\''; }

    TomlItem start(TomlItem::Form form, std::size_t parent) {
        skip();
        return {.form = form,
                .path = parent == TomlItem::no_parent ? KeyPath{} : items_[parent].path,
                .parent = parent,
                .previous_end = token_end_,
                .begin = at_};
    }

    void scan_key(TomlItem& item) {
        skip();
        const std::size_t begin = at_;
        const bool quoted = is_at_quote();
        while (is_bare_key_character(peek())) ++at_;
        take_to(quoted ? load::end_of_toml_string(text_, begin) + 1 : at_);
        const std::string_view written = text_.substr(begin, at_ - begin);
        item.keys.push_back({{begin, at_}, item.path.size()});
        item.path.push_back(quoted ? PathStep{parse_value(written).text()} : PathStep{written});
    }

    std::size_t scan_header() {
        TomlItem item = start(TomlItem::Form::block, TomlItem::no_parent);
        take('[');
        const bool in_list = take('[');
        for (scan_key(item); take('.'); scan_key(item)) {
            if (const auto list = block_counts_.find(item.path); list != block_counts_.end())
                item.path.emplace_back(list->second - 1);
        }
        take(']');
        if (in_list) {
            take(']');
            const std::size_t index = block_counts_[item.path]++;
            item.path.emplace_back(index);
        }
        item.value = {at_, at_};
        if (root_.find(item.path) == nullptr) root_.set(item.path, Value{});
        items_.push_back(std::move(item));
        return items_.size() - 1;
    }

    void scan_pair(std::size_t parent) {
        TomlItem item = start(TomlItem::Form::pair, parent);
        do scan_key(item);
        while (take('.'));
        take('=');
        scan_value(std::move(item));
    }

    void scan_value(TomlItem item) {
        skip();
        const std::size_t index = items_.size();
        item.value.begin = at_;
        const KeyPath& path = items_.emplace_back(std::move(item)).path;
        if (take('{')) {
            root_.set(path, Value{});
            for (; !take('}'); take(',')) scan_pair(index);
        } else if (take('[')) {
            root_.set(path, Value::list());
            for (std::size_t count = 0; !take(']'); take(',')) {
                TomlItem element = start(TomlItem::Form::element, index);
                element.path.emplace_back(count++);
                scan_value(std::move(element));
            }
        } else {
            root_.set(path, scan_scalar(node_at(path)));
        }
        items_[index].value.end = token_end_;
    }

    Value scan_scalar(const load::TomlNode& node) {
        const std::size_t begin = at_;
        // A date may hold a space, so only what follows a value can end it.
        const std::size_t follower = std::min(text_.find_first_of(",]}#\r\n", begin + 1), text_.size());
        take_to(1 + (is_at_quote() ? load::end_of_toml_string(text_, begin)
                                   : text_.find_last_not_of(" \t", follower - 1)));
        const std::string_view written = text_.substr(begin, at_ - begin);
        switch (node.kind) {
            case load::TomlNode::Kind::boolean:
                return node.number != 0;
            case load::TomlNode::Kind::text:
                return node.text;
            case load::TomlNode::Kind::number: {
                const bool whole = written.starts_with("0x") || written.find_first_of(".eEn") == written.npos;
                return whole && std::abs(node.number) < 9e18 ? Value{std::llround(node.number)}
                                                             : Value{node.number};
            }
            default:
                return written;
        }
    }

    const load::TomlNode& node_at(const KeyPath& path) const {
        const load::TomlNode* node = &tree_;
        for (const PathStep& step : path) {
            const auto& children = node->children;
            const std::size_t at =
                step.is_key()
                    ? std::ranges::find(children, step.key(), &load::TomlNode::key) - children.begin()
                    : step.index();
            if (at >= children.size()) throw UserError{"the editor cannot follow the key " + to_string(path)};
            node = &children[at];
        }
        return *node;
    }

    std::string_view text_;
    const load::TomlNode& tree_;
    Value& root_;
    std::size_t at_ = 0, token_end_ = 0;
    std::vector<TomlItem> items_;
    std::map<KeyPath, std::size_t> block_counts_;
};

}  // namespace

std::size_t skip_trivia(std::string_view text, std::size_t at) {
    for (; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '#') {
            at = std::min(text.find('\n', at), text.size() - 1);
        } else if (c != ' ' && c != '\t' && c != '\r' && c != '\n') {
            break;
        }
    }
    return at;
}

const TomlItem* TomlLayout::find(const KeyPath& path) const {
    const auto found = std::ranges::find(items, path, &TomlItem::path);
    return found == items.end() ? nullptr : &*found;
}

void TomlLayout::move_end(const TomlItem& scalar, std::size_t end) {
    const std::size_t old_end = scalar.value.end;
    if (end == old_end) return;
    const auto shift = [&](std::size_t& place) {
        if (place >= old_end) place = place - old_end + end;
    };
    for (TomlItem& item : items) {
        for (std::size_t* place : {&item.previous_end, &item.begin, &item.value.begin, &item.value.end})
            shift(*place);
        for (WrittenKey& key : item.keys) {
            shift(key.range.begin);
            shift(key.range.end);
        }
    }
}

TomlLayout scan_toml(std::string_view text, const load::TomlNode& tree, Value& root) {
    return TomlScanner{text, tree, root}.scan();
}

}  // namespace starwake::editor::document
