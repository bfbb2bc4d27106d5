#include "splicer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::editor::document {
namespace {

constexpr std::string_view toml_blanks = " \t";
constexpr std::string_view list_indent = "    ";

bool is_list_of_tables(const Value& value) {
    return value.is_list() && !value.items().empty() && std::ranges::all_of(value.items(), &Value::is_table);
}

bool is_block(const TomlItem& item) {
    return item.form == TomlItem::Form::block;
}

bool is_listed_block(const TomlItem& item) {
    return is_block(item) && !item.path.back().is_key();
}

}  // namespace

Splicer::Splicer(std::string_view text, const TomlLayout& layout) : text_{text}, layout_{layout} {
    if (text.starts_with(byte_order_mark)) start_ = byte_order_mark.size();
    lacks_last_ending_ = text.size() > start_ && !text.ends_with('\n');
    if (lacks_last_ending_) text_ += line_ending(text.size());
}

std::string Splicer::spliced(std::vector<Splice> splices) const {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.range.begin; });
    std::string text;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        text += copy({done, std::max(done, splice.range.begin)}) + splice.text;
        done = splice.range.end;
    }
    text += copy({done, text_.size()});
    if (lacks_last_ending_ && text.ends_with('\n'))
        text.resize(text.size() - (text.ends_with("\r\n") ? 2 : 1));
    return text;
}

std::string Splicer::inserted(std::size_t at, std::string text) const {
    return spliced({{{at, at}, std::move(text)}});
}

std::size_t Splicer::line_start(std::size_t at) const {
    return at <= start_ ? start_ : std::max(start_, text_.rfind('\n', at - 1) + 1);
}

/// Returns the ending of the line before this place, or else of the first line.
std::string Splicer::line_ending(std::size_t at) const {
    const std::size_t end = line_start(at) > start_ ? line_start(at) - 1 : text_.find('\n');
    return end != std::string::npos && end > 0 && text_[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string Splicer::indent(const TomlItem& item) const {
    const std::size_t start = line_start(item.begin);
    return copy({start, text_.find_first_not_of(toml_blanks, start)});
}

bool Splicer::is_blank_line(std::size_t start) const {
    return start >= text_.size() || text_[text_.find_first_not_of(" \t\r", start)] == '\n';
}

/// The comment at the very top is the file's, and not its first item's.
ByteRange Splicer::lines_with_comments(const TomlItem& item) const {
    ByteRange range = lines(item);
    while (range.begin > start_ && line_start(range.begin - 1) >= item.previous_end &&
           !is_blank_line(line_start(range.begin - 1)))
        range.begin = line_start(range.begin - 1);
    return range.begin == start_ ? lines(item) : range;
}

std::optional<std::size_t> Splicer::comma_after(const TomlItem& item) const {
    const std::size_t next = skip_trivia(text_, item.value.end);
    return next < text_.size() && text_[next] == ',' ? std::optional{next} : std::nullopt;
}

bool Splicer::has_lines_to_itself(const TomlItem& item) const {
    const ByteRange range = lines(item);
    const std::size_t end = comma_after(item).value_or(item.value.end - 1) + 1;
    return item.previous_end <= range.begin && end < range.end && skip_trivia(text_, end) >= range.end;
}

const TomlItem* Splicer::parent(const TomlItem& item) const {
    return item.parent == TomlItem::no_parent ? nullptr : &layout_.items[item.parent];
}

bool Splicer::is_inline(const TomlItem& item) const {
    return parent(item) != nullptr && !is_block(*parent(item));
}

Splicer::Items Splicer::members(const TomlItem* holder) const {
    Items found;
    for (const TomlItem& item : layout_.items) {
        if (!is_block(item) && parent(item) == holder) found.push_back(&item);
    }
    return found;
}

Splicer::Items Splicer::outermost(const KeyPath& path) const {
    Items found;
    for (const TomlItem& item : layout_.items) {
        if (starts_with(item.path, path) &&
            (parent(item) == nullptr || parent(item)->path.size() < path.size()))
            found.push_back(&item);
    }
    return found;
}

/// Returns the item's keys as they are spelled, for as far as they lie within the first steps of its path.
std::string Splicer::written_name(const TomlItem& item, std::size_t steps) const {
    ByteRange range{item.keys.front().range.begin, item.keys.front().range.begin};
    for (const WrittenKey& key : item.keys) {
        if (key.step < steps) range.end = key.range.end;
    }
    return copy(range);
}

bool Splicer::nests_blocks() const {
    return std::ranges::any_of(
        layout_.items, [](const TomlItem& item) { return is_listed_block(item) && item.keys.size() > 1; });
}

/// A table of numbers, such as a value by difficulty, reads best on one line.
bool Splicer::suits_blocks(const KeyPath& table, const Value& value) const {
    if (value.is_table()) return table.empty() && !std::ranges::all_of(value.items(), &Value::is_number);
    if (!is_list_of_tables(value)) return false;
    if (!table.empty()) return nests_blocks();
    const auto is_listed_table = [&](const TomlItem& item) {
        return item.form == TomlItem::Form::element && text_[item.begin] == '{';
    };
    return std::ranges::any_of(layout_.items, is_listed_block) ||
           std::ranges::none_of(layout_.items, is_listed_table);
}

std::string Splicer::value_text(const Value& value, const std::string& margin, const std::string& eol) const {
    if (!is_list_of_tables(value)) return to_toml(value);
    std::string text = '[' + eol;
    for (const Value& item : value.items())
        text += fmt::format("{}{}{},{}", margin, list_indent, to_toml(item), eol);
    return text + margin + ']';
}

std::string Splicer::block_text(const std::string& name, bool in_list, const Value& table,
                                const std::string& eol) const {
    std::string text = (in_list ? "[[" + name + "]]" : '[' + name + ']') + eol;
    std::string nested;
    for (std::size_t i = 0; i < table.items().size(); ++i) {
        const std::string key = toml_key(table.keys()[i]);
        const Value& value = table.items()[i];
        if (is_list_of_tables(value) && nests_blocks()) {
            nested += eol + blocks_text(fmt::format("{}.{}", name, key), value, eol);
        } else {
            text += fmt::format("{} = {}{}", key, value_text(value, "", eol), eol);
        }
    }
    return text + nested;
}

std::string Splicer::blocks_text(const std::string& name, const Value& value, const std::string& eol) const {
    if (value.is_table()) return block_text(name, false, value, eol);
    std::string text;
    for (const Value& table : value.items())
        text += (text.empty() ? "" : eol) + block_text(name, true, table, eol);
    return text;
}

/// Leaves a blank line on each side.
std::string Splicer::add_blocks_at(std::size_t at, const std::string& blocks) const {
    const std::string eol = line_ending(at);
    const bool follows_text = at > start_ && !is_blank_line(line_start(at - 1));
    return inserted(at, (follows_text ? eol : "") + blocks + (is_blank_line(at) ? "" : eol));
}

std::string Splicer::add_after(const TomlItem& pair, const std::string& key, const Value& value) const {
    if (is_inline(pair)) return inserted(pair.value.end, fmt::format(", {} = {}", key, to_toml(value)));
    const std::size_t at = lines(pair).end;
    const std::string eol = line_ending(at);
    return inserted(at,
                    fmt::format("{}{} = {}{}", indent(pair), key, value_text(value, indent(pair), eol), eol));
}

/// A short value goes with the other short ones, above any list that takes many lines.
std::string Splicer::add_line(const TomlItem* block, const std::string& key, const Value& value) const {
    const Items pairs = members(block);
    const auto last_short = std::find_if(pairs.rbegin(), pairs.rend(), [&](const TomlItem* pair) {
        return next_line(pair->begin) > pair->value.end;
    });
    if (last_short != pairs.rend() && !is_list_of_tables(value)) return add_after(**last_short, key, value);
    if (!pairs.empty()) return add_after(*pairs.back(), key, value);
    const bool above_blocks = block == nullptr && !layout_.items.empty();
    std::size_t at = block != nullptr ? lines(*block).end : text_.size();
    if (above_blocks) at = lines_with_comments(layout_.items.front()).begin;
    const std::string eol = line_ending(at);
    const std::string line = fmt::format("{} = {}{}", key, value_text(value, "", eol), eol);
    return inserted(at, above_blocks ? line + eol : line);
}

std::string Splicer::add_member(const TomlItem& holder, std::size_t index, const std::string& text) const {
    const Items items = members(&holder);
    if (items.empty()) {
        const std::size_t inside = holder.value.begin + 1;
        if (text_[holder.value.begin] == '{') return spliced({{holder.value, "{ " + text + " }"}});
        if (next_line(inside) >= holder.value.end) return spliced({{holder.value, '[' + text + ']'}});
        const std::size_t at = next_line(inside);
        return inserted(at, fmt::format("{}{}{},{}", indent(holder), list_indent, text, line_ending(at)));
    }
    const TomlItem& near = *items[index == 0 ? 0 : index - 1];
    if (!has_lines_to_itself(near))
        return index == 0 ? inserted(near.begin, text + ", ") : inserted(near.value.end, ", " + text);
    const std::size_t at = index == 0 ? lines_with_comments(near).begin : lines(near).end;
    if (index == 0 || comma_after(near)) return inserted(at, indent(near) + text + ',' + line_ending(at));
    return spliced(
        {{{near.value.end, near.value.end}, ","}, {{at, at}, indent(near) + text + line_ending(at)}});
}

std::string Splicer::replace(const TomlItem& item, const Value& value) const {
    const std::string eol = line_ending(lines(item).end);
    return spliced({{item.value, is_inline(item) ? to_toml(value) : value_text(value, indent(item), eol)}});
}

std::string Splicer::add_key(const KeyPath& table, const std::string& key, const Value& value) const {
    const std::string name = toml_key(key);
    const TomlItem* holder = layout_.find(table);
    if (holder != nullptr && !is_block(*holder))
        return add_member(*holder, members(holder).size(), name + " = " + to_toml(value));
    if (holder == nullptr && !table.empty()) {
        const Items items = outermost(table);
        const auto dotted =
            std::find_if(items.rbegin(), items.rend(), [](const TomlItem* item) { return !is_block(*item); });
        if (dotted != items.rend())
            return add_after(**dotted, written_name(**dotted, table.size()) + '.' + name, value);
        const std::size_t at = lines_with_comments(*items.front()).begin;
        return add_blocks_at(at, block_text(written_name(*items.front(), table.size()), false,
                                            Value::table({{key, value}}), line_ending(at)));
    }
    if (!suits_blocks(table, value)) return add_line(holder, name, value);
    if (holder == nullptr)
        return add_blocks_at(text_.size(), blocks_text(name, value, line_ending(text_.size())));
    const std::size_t at = lines(*outermost(table).back()).end;
    return add_blocks_at(
        at, blocks_text(written_name(*holder, table.size()) + '.' + name, value, line_ending(at)));
}

std::string Splicer::insert(const KeyPath& list, std::size_t index, const Value& value) const {
    if (const TomlItem* holder = layout_.find(list)) {
        const bool is_bare = copy(holder->value) == "[]";
        return is_bare ? replace(*holder, Value::list({value})) : add_member(*holder, index, to_toml(value));
    }
    const Items near = outermost(list / (index == 0 ? 0 : index - 1));
    const std::size_t at = index == 0 ? lines_with_comments(*near.front()).begin : lines(*near.back()).end;
    return add_blocks_at(at,
                         block_text(written_name(*near.front(), list.size()), true, value, line_ending(at)));
}

std::string Splicer::erase_member(const TomlItem& item) const {
    if (has_lines_to_itself(item)) return spliced({{lines(item)}});
    const std::size_t before = text_.find_last_not_of(toml_blanks, item.begin - 1) + 1;
    if (const std::optional<std::size_t> comma = comma_after(item)) {
        const std::size_t next = text_.find_first_not_of(toml_blanks, *comma + 1);
        if (skip_trivia(text_, next) == next)
            return spliced({{{item.begin, item.value.end}}, {{*comma, next}}});
        return spliced({{{before, item.value.end}}, {{*comma, *comma + 1}}});
    }
    const std::size_t opener = item.previous_end - 1;
    if (text_[opener] == ',') return spliced({{{opener, opener + 1}}, {{before, item.value.end}}});
    return spliced({{{before, text_.find_first_not_of(toml_blanks, item.value.end)}}});
}

/// Comments above what is erased stay, since they often speak of more than the one item.
std::string Splicer::erase(const KeyPath& path) const {
    const Items items = outermost(path);
    if (is_inline(*items.front())) return erase_member(*items.front());
    std::vector<Splice> cuts;
    for (const TomlItem* item : items) {
        ByteRange range = lines(*item);
        const bool follows_blank = range.begin > start_ && is_blank_line(line_start(range.begin - 1));
        if (follows_blank && is_blank_line(range.end)) range.begin = line_start(range.begin - 1);
        cuts.push_back({range});
    }
    return spliced(std::move(cuts));
}

std::string Splicer::duplicate(const KeyPath& item) const {
    const Items items = outermost(item);
    const TomlItem& first = *items.front();
    if (!is_block(first)) return add_member(*parent(first), item.back().index() + 1, copy(first.value));
    const std::size_t at = lines(*items.back()).end;
    std::string blocks;
    for (const TomlItem* block : items)
        blocks += (blocks.empty() ? "" : line_ending(at)) + copy(lines(*block));
    return add_blocks_at(at, blocks);
}

/// The items between the two places each hand their text on to a neighbour, and what lies between them stays.
std::string Splicer::move(const KeyPath& item, std::size_t to) const {
    const std::size_t from = item.back().index(), first = std::min(from, to), last = std::max(from, to);
    const std::size_t step = item.size() - 1;
    const KeyPath list = parent_of(item);
    const TomlItem* holder = layout_.find(list);
    Items parts = holder != nullptr ? members(holder) : outermost(list);
    std::erase_if(parts, [&](const TomlItem* part) {
        return part->path[step].index() < first || part->path[step].index() > last;
    });
    const bool by_lines = holder == nullptr || std::ranges::all_of(parts, [&](const TomlItem* part) {
                              return has_lines_to_itself(*part);
                          });

    std::vector<Splice> slots, cuts;
    std::vector<std::string> texts;
    std::size_t previous_end = 0;
    for (const TomlItem* part : parts) {
        const ByteRange range = by_lines ? lines_with_comments(*part) : part->value;
        std::string text = copy(range);
        if (holder != nullptr && by_lines && !comma_after(*part))
            text.insert(part->value.end - range.begin, ",");
        if (part->path.size() == item.size()) {
            slots.push_back({range});
            texts.push_back(std::move(text));
        } else {
            // A block under the item's own comes along, as does the gap before it if nothing else is there.
            const ByteRange nested{part->previous_end == previous_end ? next_line(previous_end) : range.begin,
                                   range.end};
            texts.back() += copy(nested);
            cuts.push_back({nested});
        }
        previous_end = part->value.end;
    }
    std::rotate(texts.begin(), from < to ? texts.begin() + 1 : texts.end() - 1, texts.end());
    for (std::size_t i = 0; i < slots.size(); ++i) cuts.push_back({slots[i].range, std::move(texts[i])});
    return spliced(std::move(cuts));
}

std::optional<std::string> Splicer::bracket(const KeyPath& path) const {
    const TomlItem& first = *outermost(path).front();
    if (first.path != path || is_listed_block(first)) return std::nullopt;
    const ByteRange range = is_block(first) ? ByteRange{first.begin, first.value.begin} : first.value;
    return spliced({{range, '[' + copy(range) + ']'}});
}

}  // namespace starwake::editor::document
