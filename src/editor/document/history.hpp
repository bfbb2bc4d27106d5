#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mod_store.hpp"

namespace starwake::editor::document {

/// A History makes every change to a store, and keeps it so that it can be undone.
class History {
public:
    explicit History(ModStore& store) : store_{store} {}

    void begin(std::string label, std::string merge_key);
    /// A step is open.
    void put(const FileId& file, Contents contents, std::unique_ptr<TomlText> text = {});
    void rewind();
    void end();
    bool is_in_step() const { return !open_.empty(); }
    void seal() { mergeable_.reset(); }

    const std::string* undo_label() const { return done_.empty() ? nullptr : &done_.back().label; }
    const std::string* redo_label() const { return undone_.empty() ? nullptr : &undone_.back().label; }
    std::vector<FileId> undo() { return turn(done_, undone_); }
    std::vector<FileId> redo() { return turn(undone_, done_); }

private:
    struct OpenStep {
        std::string label, merge_key;
        ContentsByFile before;
    };
    /// An Edit leads from the file's present contents to its other ones. Making it turns it into its
    /// opposite.
    struct Edit {
        FileId file;
        Contents other;
        /// Of a text, `other.bytes` leaves out so many bytes at each end, which the two have in common.
        std::size_t head = 0, tail = 0;
    };
    struct Step {
        std::string label;
        std::vector<Edit> edits;
    };

    Edit edit_to(const FileId& file, Contents other);
    std::vector<FileId> turn(std::vector<Step>& from, std::vector<Step>& to);

    ModStore& store_;
    std::vector<OpenStep> open_;
    std::optional<OpenStep> mergeable_;  ///< This is the last of `done_`, while another step may join it.
    std::vector<Step> done_, undone_;
};

}  // namespace starwake::editor::document
