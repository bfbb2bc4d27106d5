#include "history.hpp"

#include <algorithm>
#include <utility>

#include <starwake/load/file_names.hpp>

namespace starwake::editor::document {

void History::begin(std::string label, std::string merge_key) {
    open_.push_back({std::move(label), std::move(merge_key)});
}

void History::put(const FileId& file, Contents contents, std::unique_ptr<TomlText> text) {
    for (OpenStep& step : open_) step.before.try_emplace(file, store_.now(file));
    store_.put(file, std::move(contents), std::move(text));
}

void History::rewind() {
    if (open_.empty()) return;
    for (auto& [file, contents] : std::exchange(open_.back().before, {}))
        store_.put(file, std::move(contents));
}

void History::end() {
    if (open_.empty()) return;
    OpenStep ended = std::move(open_.back());
    open_.pop_back();
    if (!open_.empty()) return;
    std::erase_if(ended.before, [&](const auto& entry) { return entry.second == store_.now(entry.first); });
    if (ended.before.empty()) return;
    if (mergeable_ && mergeable_->merge_key == ended.merge_key) {
        mergeable_->before.merge(ended.before);
        ended = std::move(*mergeable_);
        done_.pop_back();
    }
    Step step{ended.label};
    for (const auto& [file, before] : ended.before) {
        if (before != store_.now(file)) step.edits.push_back(edit_to(file, before));
    }
    undone_.clear();
    mergeable_.reset();
    if (step.edits.empty()) return;
    done_.push_back(std::move(step));
    if (!ended.merge_key.empty()) mergeable_ = std::move(ended);
}

History::Edit History::edit_to(const FileId& file, Contents other) {
    Edit edit{file, std::move(other)};
    const SharedBytes& present = store_.now(file).bytes;
    if (!load::is_definition(file.kind) || !present || !edit.other.bytes) return edit;
    std::string_view a = *present, b = *edit.other.bytes;
    edit.head = std::ranges::mismatch(a, b).in1 - a.begin();
    a.remove_prefix(edit.head);
    b.remove_prefix(edit.head);
    edit.tail = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
    b.remove_suffix(edit.tail);
    edit.other.bytes = share(std::string{b});
    return edit;
}

std::vector<FileId> History::turn(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty() || is_in_step()) return {};
    seal();
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::vector<FileId> files;
    for (Edit& edit : step.edits) {
        Contents present = store_.now(edit.file);
        if (edit.head + edit.tail > 0) {
            const std::string& text = *present.bytes;
            edit.other.bytes =
                share(text.substr(0, edit.head) + *edit.other.bytes + text.substr(text.size() - edit.tail));
        }
        store_.put(edit.file, std::move(edit.other));
        files.push_back(edit.file);
        edit = edit_to(files.back(), std::move(present));
    }
    return files;
}

}  // namespace starwake::editor::document
