#pragma once

#include <array>
#include <vector>

#include "readers.hpp"

namespace starwake::load {

/// Reads definition files into the context's content, each at most once. Every file has its ID from the
/// start, and a definition that has not been read holds nothing else.
class DefinitionReader {
public:
    DefinitionReader(LoadContext& context, WallImages& images, Limits held_to);
    DefinitionReader(const DefinitionReader&) = delete;
    DefinitionReader& operator=(const DefinitionReader&) = delete;
    ~DefinitionReader() { context_.on_lookup = nullptr; }

    /// From now on, reading a file also reads every file that it names.
    void follow_names();

    void read(Kind kind, std::uint16_t index);
    void read_all(Kind kind);
    void read_rules();
    /// This never follows names, since the campaign names every stage.
    void read_campaign();

private:
    struct KindState {
        std::vector<const File*> unread;  ///< A file is null here once it is read or queued.
        std::vector<std::pair<std::uint16_t, const File*>> queue;
        bool reading = false;
    };

    void read_file(const File& file, std::uint16_t index);
    void read_table(Kind kind, std::uint16_t index, const TomlTable& table);
    void read_pattern_within_limit(const File& file, PatternDef& pattern);

    LoadContext& context_;
    WallImages& images_;
    Limits held_to_;
    std::array<KindState, kind_count> kinds_;
    std::size_t pattern_operations_ = 0;
};

}  // namespace starwake::load
