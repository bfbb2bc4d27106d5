#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/load/files.hpp>

namespace starwake::load {

/// One row of an image: red, green, blue and alpha bytes for each pixel.
struct ImageRow {
    int image_height = 0;
    int y = 0;
    std::span<const std::uint8_t> rgba;
};

/// Hands over an image file's rows from the top down, so that a tall one need never be whole in memory.
/// Throws a std::exception that gives the cause if the file cannot be decoded.
using ImageDecoder = std::function<void(std::string_view bytes, const std::function<void(const ImageRow&)>&)>;

/// The stages whose wall images are to be decoded. The others are complete but for StageDef::walls, so they
/// can be listed but must not be played.
struct WantedWalls {
    bool everything = false;
    std::vector<std::string> stages;  ///< IDs in any letter case; unknown ones are passed over

    static WantedWalls all() { return {true, {}}; }
    static WantedWalls none() { return {}; }
    static WantedWalls of(std::vector<std::string> stages) { return {false, std::move(stages)}; }
};

/// The stages that a run will play, in order.
struct WantedPart {
    std::vector<std::string> stages;  ///< An unknown ID is passed over.
    /// If the run will stop after this many ticks, the stages that it cannot reach are left out.
    std::optional<std::int64_t> ticks;
};

/// Is told how far each part of a load has got.
using OnProgress = std::function<void(std::string_view task, std::size_t done, std::size_t total)>;
inline void ignore_progress(std::string_view /*task*/, std::size_t /*done*/, std::size_t /*total*/) {}

struct Sources;

/// Cheap to copy, and never changes.
struct Loaded {
    std::shared_ptr<const Content> content;
    std::shared_ptr<const Sources> sources;  ///< the bytes that it was made from

    /// What a replay must carry: the files, as they were when loaded, that a run of these stages can use with
    /// these ships, a stage's own ship or the campaign's first. They load on their own, and play the same.
    /// The stages' walls were among the wanted ones, and are given as masks. An ID that is none, or a stage
    /// that was not read, is passed over.
    std::vector<NamedBytes> files_for_run(std::span<const StageId> stages,
                                          std::span<const ShipId> ships) const;
    /// The sprites, sounds or music that a replay's definitions name, and that `files` lack.
    std::set<std::string> art_missing_from(const Files& files, Kind kind) const;
    /// Every file that was loaded, with each decoded wall image given as a mask.
    std::vector<NamedBytes> all_files() const;
    /// The monsters that a stage's `[[wave]]` of this index brings, in order of time; Arrival::present says
    /// on which difficulties. It is empty if there is no such wave. The stage's ID is in lower case.
    /// The files were given Files::keep_wave_arrivals().
    std::span<const Arrival> wave_arrivals(const std::string& stage, std::size_t wave) const;
};

struct WallImageCache;

/// The limits that files are held to. Those of an old replay need only meet the limits of their day.
enum class Limits : std::uint8_t { release_1, current };

/// Reads and checks definitions. Keep one for as long as the program runs: it decodes a wall image again only
/// when the file has changed. IDs depend on the files alone, not on which walls are wanted.
class Loader {
public:
    explicit Loader(ImageDecoder decoder, Limits limits = Limits::current);
    Loader(Loader&&) noexcept;
    Loader& operator=(Loader&&) noexcept;
    ~Loader();

    /// Reports every fault. Empty if `diagnostics` then holds an error, even one from listing the files.
    std::optional<Loaded> load(const Files& files, const WantedWalls& wanted, Diagnostics& diagnostics,
                               const OnProgress& on_progress = ignore_progress);

    /// Reads only the rules, the campaign, the ships, these stages with their walls, and whatever they name,
    /// and reports the faults in those. Every other definition has its ID and nothing else.
    std::optional<Loaded> load_part(const Files& files, const WantedPart& part, Diagnostics& diagnostics,
                                    const OnProgress& on_progress = ignore_progress);

    /// Gives what load_part() would for these stages, without reading a definition again. `whole` came from
    /// load() of these files.
    std::optional<Loaded> excerpt(const Loaded& whole, const Files& files,
                                  const std::vector<std::string>& stages, Diagnostics& diagnostics,
                                  const OnProgress& on_progress = ignore_progress);

    /// As load(), with all walls, but also reports stages that leave a ship no route. Empty only if there is
    /// a fault of another kind.
    std::optional<Loaded> check(const Files& files, Diagnostics& diagnostics,
                                const OnProgress& on_progress = ignore_progress);

private:
    std::unique_ptr<WallImageCache> walls_;
    Limits limits_;
};

}  // namespace starwake::load
