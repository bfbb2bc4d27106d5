// These functions turn a run into a replay file, and back.

#include <starwake/app/game_data.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/app/mod_list.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/load/run_kind.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/replay/stock.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

void refuse_image(std::string_view /*bytes*/, const std::function<void(const load::ImageRow&)>& /*take*/) {
    throw std::runtime_error{"a replay of this format carries masks, and no images"};
}

load::Loaded load_carried_files(const replay::Replay& replay, const std::filesystem::path& file) {
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_memory(replay.content, to_utf8(file), diagnostics);
    const load::ImageDecoder decoder = replay.header.format == 1 ? decode_version_1_rows : refuse_image;
    const load::Limits limits =
        sim::limits_compiled_patterns(replay.header.setup) ? load::Limits::current : load::Limits::release_1;
    std::optional<load::Loaded> loaded = load::Loader{decoder, limits}.load(
        files, load::WantedWalls::all(), diagnostics, ProgressBar{}.listener());
    // A later release may have keys that this one does not know.
    if (!loaded && replay::is_from_newer_release(replay.header))
        throw replay::NewerReplay{replay.header.release};
    refuse_errors(diagnostics);
    return std::move(loaded).value();
}

play::Mode mode_of(const replay::Header& header, std::span<const NamedBytes> files) {
    using enum play::Mode;
    constexpr std::array modes{arcade, classic, endless, boss_rush, caravan, mission, stage};
    return modes.at(static_cast<std::size_t>(load::run_kind(files, header.stages)));
}

OpenedReplay open_bytes(std::string_view bytes, const std::filesystem::path& file,
                        std::size_t snapshot_budget) {
    replay::Replay replay = replay::decode(bytes);
    load::Loaded loaded = load_carried_files(replay, file);
    replay::Timeline timeline{loaded.content, replay::setup_for(replay.header, *loaded.content),
                              replay.inputs, snapshot_budget};
    return {std::move(replay), std::move(loaded), std::move(timeline), replay::checksum_of(bytes)};
}

}  // namespace

play::Run new_run(const load::Loaded& loaded, const Mods& mods, const sim::Setup& setup,
                  std::size_t snapshot_budget) {
    play::Run run{.timeline = {loaded.content, setup, {}, snapshot_budget}, .mods = mod_names(mods)};
    const replay::Header header = replay::describe(run.timeline.world(), *loaded.content, {});
    run.files = [loaded, chosen = header.setup] { return loaded.files_for_run(chosen.stages, chosen.ships); };
    // A campaign that no release has is Arcade and is not stock, whatever its files.
    const std::vector<NamedBytes> files =
        replay::may_be_stock(header.stages) ? run.files() : std::vector<NamedBytes>{};
    const play::RunFacts facts = play::facts_of(header, files, {}, mode_of(header, files));
    run.mode = facts.mode;
    run.stock = facts.stock;
    run.assisted = facts.assisted;
    return run;
}

play::RunFacts facts_of(const replay::Replay& replay) {
    return play::facts_of(replay.header, replay.content, replay.inputs,
                          mode_of(replay.header, replay.content));
}

void write_replay(const std::filesystem::path& file, const replay::Replay& replay) {
    try {
        platform::write_atomically(file, replay::encode(replay));
    } catch (const std::runtime_error& failure) {
        throw BadInput{file, failure.what()};
    }
}

OpenedReplay open_replay(const std::filesystem::path& file, std::size_t snapshot_budget) {
    try {
        return open_bytes(read_file(file, replay::file_size_limit), file, snapshot_budget);
    } catch (const replay::BadReplay& fault) {
        throw BadInput{file, fault.what()};
    } catch (const Failure& failure) {
        throw BadInput{file, failure.what()};
    }
}

play::RunPtr run_of(OpenedReplay opened) {
    replay::Replay& replay = opened.replay;
    const play::RunFacts facts = facts_of(replay);
    // Whatever is saved of it from now on has the newest format, which carries masks.
    if (replay.header.format == 1) replay.content = opened.loaded.all_files();
    return std::make_unique<play::Run>(
        play::Run{.timeline = std::move(opened.timeline),
                  .files = [files = std::make_shared<const std::vector<NamedBytes>>(
                                std::move(replay.content))] { return *files; },
                  .mode = facts.mode,
                  .mods = replay.header.mods,
                  .stock = facts.stock,
                  .assisted = facts.assisted,
                  .taken_over = facts.taken_over,
                  .claims = play::Claims{replay.header, std::move(replay.checks), opened.checksum}});
}

play::RunPtr open_hosted_run(std::string_view replay_bytes) {
    // No host writes the first format, which would have images decoded.
    if (replay::decode_header(replay_bytes).format == 1) throw replay::BadReplay{"it is in an old format"};
    return run_of(open_bytes(replay_bytes, "host", replay::default_snapshot_budget));
}

}  // namespace starwake::app
