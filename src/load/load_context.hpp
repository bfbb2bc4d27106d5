#pragma once

#include <array>
#include <string>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/load/loader.hpp>

#include "limits.hpp"
#include "mods/sources.hpp"
#include "toml/toml_table.hpp"

namespace starwake::load {

constexpr Kind kind_of(BulletId) {
    return Kind::bullet;
}
constexpr Kind kind_of(MonsterId) {
    return Kind::monster;
}
constexpr Kind kind_of(PathId) {
    return Kind::path;
}
constexpr Kind kind_of(PatternId) {
    return Kind::pattern;
}
constexpr Kind kind_of(PickupId) {
    return Kind::pickup;
}
constexpr Kind kind_of(ShipId) {
    return Kind::ship;
}
constexpr Kind kind_of(StageId) {
    return Kind::stage;
}

/// Returns the size of all the definitions together.
std::uintmax_t definition_bytes(const Files& files);

/// A line of a monster's file that brings another monster into the world.
struct Offspring {
    enum class Way : std::uint8_t { launch, split, part };

    Way way;
    MonsterId parent, child;
    int line;
};

/// One load in progress. It turns names into IDs, which follow the order of the files, so that a file may
/// name one that has not been read yet; and it notes that the file being read needs what it names.
class LoadContext {
public:
    LoadContext(const Files& files, Content& content, Sources& sources, Diagnostics& diagnostics,
                const OnProgress& on_progress);

    const Files& files() const { return files_; }
    Content& content() const { return content_; }
    Sources& sources() const { return sources_; }
    Diagnostics& diagnostics() const { return diagnostics_; }

    /// Makes this the file being read. Returns nothing after reporting that it cannot be read, or once no
    /// more faults can be reported.
    std::optional<std::string_view> open(const File& file);
    Source& source() const { return *source_; }

    /// These let one file be read in the middle of another.
    using OpenFile = std::pair<const File*, Source*>;
    OpenFile open_file() const { return {file_, source_}; }
    void return_to(OpenFile open) { std::tie(file_, source_) = open; }

    /// If this is set, it is told of each definition that a file names, before the ID is returned.
    std::function<void(Kind kind, std::uint16_t index)> on_lookup;

    /// Returns none, and reports nothing, if nothing has that name.
    template <typename AnyId>
    AnyId lookup(std::string_view name) const {
        return {index_of(kind_of(AnyId{}), name)};
    }

    /// Notes that the file being read needs this definition.
    template <typename AnyId>
    AnyId need(AnyId id) {
        if (id) note_use(kind_of(id), id.index);
        return id;
    }

    /// Reports a name that is unknown.
    template <typename AnyId>
    AnyId id_of(const TomlValue& value) {
        return need(AnyId{resolve(kind_of(AnyId{}), value)});
    }

    /// Returns the ID of a sprite, sound or piece of music, which is empty for none.
    std::string art_of(Kind kind, const TomlValue& value) const;

    /// Says that there is no such thing, and what may have been meant.
    std::string unknown(Kind kind, std::string_view name) const;

    /// Counts a stage's arrivals toward the limit for all stages. Returns false once that is passed.
    bool admit_arrivals(std::size_t count) { return (arrivals_ += count) <= limits::all_arrivals; }

    /// The file being read is the parent's. A child that is none is passed over.
    void note_offspring(Offspring::Way way, MonsterId child, int line);
    const std::vector<Offspring>& offspring() const { return offspring_; }

private:
    std::uint16_t index_of(Kind kind, std::string_view name) const;
    std::uint16_t resolve(Kind kind, const TomlValue& value) const;
    void note_use(Kind kind, std::uint16_t index);
    const std::vector<std::string>& names(Kind kind) const { return names_[static_cast<std::size_t>(kind)]; }

    const Files& files_;
    Content& content_;
    Sources& sources_;
    Diagnostics& diagnostics_;
    const OnProgress& on_progress_;
    std::array<std::vector<std::string>, kind_count> names_;
    std::vector<Offspring> offspring_;
    const File* file_ = nullptr;
    Source* source_ = nullptr;
    std::size_t arrivals_ = 0;
    std::size_t bytes_opened_ = 0;
    std::size_t bytes_in_all_;
};

}  // namespace starwake::load
