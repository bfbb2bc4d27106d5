#include <starwake/share/clears.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/base/failure.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/play/run_facts.hpp>
#include <starwake/replay/replay_file.hpp>

namespace starwake::share {
namespace {

std::optional<std::string> fault_in_claims(const replay::Replay& replay) {
    const replay::Header& header = replay.header;
    if (header.outcome != sim::Outcome::cleared) return "this run does not end in a clear";
    if (play::is_practice(header))
        return "this run is practice; a clear is flown from the start, as a player would";
    if (play::is_assisted(header.flags, header.setup, play::ButtonsUsed::in(replay.inputs)))
        return "this run is assisted or taken over; a clear is flown with no help";
    if (header.setup.rules_version != sim::newest_rules_version)
        return "this run was flown under the rules of another release; fly it again";
    return std::nullopt;
}

std::optional<std::string> missing_definition(const replay::Header& header, const Content& content) {
    for (const std::string& stage : header.stages) {
        if (!content.stages.find(stage))
            return fmt::format("this is a run of \"{}\", which is no stage here", stage);
    }
    for (const std::string& ship : header.ships) {
        if (!content.ships.find(ship)) return fmt::format("this run has \"{}\", which is no ship here", ship);
    }
    return std::nullopt;
}

/// Returns the name of a file that only one of them has, or that differs.
std::optional<std::string> first_changed(std::vector<NamedBytes> carried, std::vector<NamedBytes> present) {
    std::ranges::sort(carried, {}, &NamedBytes::name);
    std::ranges::sort(present, {}, &NamedBytes::name);
    const auto [then, now] = std::ranges::mismatch(carried, present);
    if (then == carried.end()) return now == present.end() ? std::nullopt : std::optional{now->name};
    return now == present.end() ? then->name : std::min(then->name, now->name);
}

}  // namespace

std::optional<std::string> fault_in_clear(const replay::Replay& replay, const load::Loaded& loaded,
                                          const load::OnProgress& on_progress) {
    if (auto fault = fault_in_claims(replay)) return fault;
    if (auto fault = missing_definition(replay.header, *loaded.content)) return fault;
    const sim::Setup setup = replay::setup_for(replay.header, *loaded.content);
    if (const auto name = first_changed(replay.content, loaded.files_for_run(setup.stages, setup.ships))) {
        const std::string what = name->ends_with(".mask")
                                     ? fmt::format("the wall image {}", name->substr(0, name->rfind('.')))
                                     : *name;
        return fmt::format("this clear is stale: {} has changed since it was flown; fly it again", what);
    }
    replay::Timeline timeline{loaded.content, setup, replay.inputs, 0};
    const auto difference = replay::first_difference(replay, timeline, [&](std::int64_t tick) {
        on_progress("Verifying a clear", static_cast<std::size_t>(tick), replay.inputs.size());
    });
    if (!difference) return std::nullopt;
    return fmt::format("this is not the run that was recorded: it first differs at tick {}", *difference);
}

GoodClear open_clear(std::string_view bytes, const load::Files& files, load::Loader& loader,
                     const load::OnProgress& on_progress) {
    try {
        replay::Replay replay = replay::decode(bytes);
        load::Diagnostics diagnostics;
        const auto loaded = loader.load_part(files, {replay.header.stages}, diagnostics, on_progress);
        if (!loaded) throw Failure{"this clear cannot be judged, because its stages do not load"};
        if (const auto fault = fault_in_clear(replay, *loaded, on_progress)) throw Failure{*fault};
        return {std::move(replay), *loaded};
    } catch (const replay::BadReplay& fault) {
        throw Failure{fault.what()};
    }
}

std::string clear_name(const replay::Header& header) {
    std::string course = header.stages.size() == 1 ? header.stages.front() : "all-stages";
    // The name comes from a replay, which may have been made anywhere.
    std::ranges::replace_if(
        course, [](char c) { return c == '/' || c == '\\' || c == ':' || c == '\0'; }, '_');
    return fmt::format("{}/{}{}", load::clears_folder, course, load::clear_extension);
}

std::filesystem::path store_clear(const replay::Replay& replay, const std::filesystem::path& mod,
                                  const Tools& tools) {
    std::filesystem::path file = load::root_of_mod(mod) / path_from_utf8(clear_name(replay.header));
    try {
        tools.write(file, replay::encode(replay));
    } catch (const replay::BadReplay& fault) {
        throw Failure{fault.what()};
    }
    return file;
}

}  // namespace starwake::share
