#pragma once

#include <optional>
#include <string>

#include "contents.hpp"

namespace starwake::editor::document {

/// A JournalRecord is one unsaved file.
struct JournalRecord {
    FileId file;
    Contents contents;
    SharedBytes base;  ///< These are the bytes that the file had on the disk, or null.
    bool conflict = false;
};

std::string encode_record(const JournalRecord& record);
/// Returns nothing if the bytes are damaged, or name a file outside the mod.
std::optional<JournalRecord> decode_record(std::string_view bytes, const load::ImageDecoder& decoder);

}  // namespace starwake::editor::document
