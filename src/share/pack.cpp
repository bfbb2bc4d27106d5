#include <starwake/load/languages.hpp>
#include <starwake/share/pack.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/base/folders.hpp>
#include <starwake/base/private_folder.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/load/mod_packing.hpp>
#include <starwake/replay/replay_file.hpp>
#include <starwake/share/clears.hpp>

namespace starwake::share {
namespace {

namespace fs = std::filesystem;

void check_cover(const fs::path& mod, const Tools& tools, load::Diagnostics& diagnostics) {
    const load::Cover cover = load::read_cover(mod, diagnostics);
    for (const std::optional<load::File>& picture : {cover.picture, cover.logo}) {
        if (!picture) continue;
        if (const auto fault = tools.picture_fault(*picture->bytes))
            diagnostics.error(picture->label, 1, *fault);
    }
}

/// One run of pack(). Each step reports its faults, and the next is taken only if there were none.
class Packer {
public:
    Packer(const PackOptions& options, const Tools& tools, const load::OnProgress& on_progress)
        : options_{options}, tools_{tools}, on_progress_{on_progress}, loader_{tools.decoder} {}

    PackReport run() && {
        try {
            for (const auto step :
                 {&Packer::check_paths, &Packer::gather, &Packer::add_clears, &Packer::write}) {
                if (!diagnostics_.has_errors()) (this->*step)();
            }
        } catch (const Failure& failure) {
            refuse(options_.zip, failure.what());
        }
        if (diagnostics_.has_errors()) report_ = {};
        report_.diagnostics = std::move(diagnostics_);
        return std::move(report_);
    }

private:
    void refuse(const fs::path& path, std::string_view cause) { diagnostics_.error(to_utf8(path), 1, cause); }

    void check_paths() {
        std::error_code missing;
        if (status_of(options_.mod, missing).type != EntryType::folder)
            refuse(options_.mod, "this is not a folder; name the folder that holds the mod");
        if (load::lowercase(to_utf8(options_.zip.extension())) != ".zip") {
            refuse(options_.zip, "the game knows a packed mod by its name, which must end in .zip");
        } else if (fs::exists(fs::symlink_status(options_.zip, missing)) && !load::holds_zip(options_.zip)) {
            refuse(options_.zip,
                   "this is there already and is not a zip, so it is left alone; choose another name");
        }
    }

    void gather() {
        checked_ = check_files({&options_.mod, 1}, tools_, diagnostics_, on_progress_);
        files_ = load::files_to_pack(options_.mod, tools_.game, diagnostics_);
        if (files_.empty() && !diagnostics_.has_errors())
            refuse(options_.mod, "there is nothing here to pack");
    }

    void add_clears() {
        load::FilesById given;
        for (const fs::path& path : options_.clears) {
            try {
                const auto bytes =
                    std::make_shared<const std::string>(read_file(path, replay::file_size_limit));
                const load::File file{
                    .label = to_utf8(path), .version = {.size = bytes->size()}, .bytes = bytes};
                if (const auto [first, is_new] =
                        given.emplace(clear_name(replay::decode_header(*bytes)), file);
                    !is_new)
                    refuse(path, fmt::format("{} is a run of the same stages; give one of them",
                                             first->second.label));
            } catch (const std::runtime_error& fault) {
                refuse(path, fault.what());
            }
        }
        for (const load::File& kept : load::read_clears(options_.mod, diagnostics_))
            given.emplace(load::lowercase(kept.name), kept);
        for (const auto& [name, file] : given) {
            try {
                report_.clears.push_back(
                    open_clear(*file.bytes, checked_.files, loader_, on_progress_).replay.header);
                files_.emplace(name, file);
            } catch (const Failure& failure) {
                diagnostics_.error(file.label, 1, failure.what());
            }
        }
    }

    void write() {
        on_progress_("Packing", 0, 1);
        const PrivateFolder folder;
        const fs::path draft = folder.path() / "packed.zip";
        load::write_zip(files_, draft);
        prove(draft);
        const std::string bytes = read_file(draft, FileVersion::of(draft).size);
        on_progress_("Packing", 1, 1);
        tools_.write(options_.zip, bytes);
        report_.bytes = bytes.size();
        for (const auto& [name, file] : files_) report_.files.push_back(name);
    }

    /// The zip must load as a player's game would load it, and give the very definitions that were checked.
    void prove(const fs::path& draft) {
        load::Diagnostics found;
        const load::Files files = load::Files::from_folders(tools_.game, {&draft, 1}, found);
        const auto loaded = loader_.load(files, load::WantedWalls::all(), found, on_progress_);
        check_cover(draft, tools_, found);
        load::read_clears(draft, found);
        const auto fault = std::ranges::find(found.all(), load::Severity::error, &load::Diagnostic::severity);
        if (fault != found.all().end()) throw Failure{"the zip would not load: " + fault->message};
        if (loaded.value().all_files() != checked_.loaded.value().all_files())
            throw Failure{"the mod changed while it was being packed; pack it again"};
    }

    const PackOptions& options_;
    const Tools& tools_;
    const load::OnProgress& on_progress_;
    load::Loader loader_;
    load::Diagnostics diagnostics_;
    CheckedMod checked_;
    load::FilesById files_;
    PackReport report_;
};

}  // namespace

CheckedMod check_files(std::span<const fs::path> mods, const Tools& tools, load::Diagnostics& diagnostics,
                       const load::OnProgress& on_progress) {
    CheckedMod checked{load::Files::from_folders(tools.game, mods, diagnostics), {}};
    checked.loaded = load::Loader{tools.decoder}.check(checked.files, diagnostics, on_progress);
    tools.check_art(checked.files, diagnostics, on_progress);
    for (const fs::path& mod : mods) check_cover(mod, tools, diagnostics);
    for (const auto& [key, file] : checked.files.all(load::Kind::language)) {
        const load::Diagnostics faults = load::language_faults(file);
        for (const load::Diagnostic& fault : faults.all())
            diagnostics.error(fault.path, fault.line, fault.message);
    }
    return checked;
}

void warn_of_bad_clears(const fs::path& mod, const load::Files& files, const Tools& tools,
                        load::Diagnostics& diagnostics, const load::OnProgress& on_progress) {
    load::Loader loader{tools.decoder};
    load::Diagnostics unread;
    for (const load::File& file : load::read_clears(mod, unread)) {
        try {
            open_clear(*file.bytes, files, loader, on_progress);
        } catch (const Failure& failure) {
            diagnostics.warning(file.label, 1, failure.what());
        }
    }
    for (const load::Diagnostic& each : unread.all()) diagnostics.warning(each.path, each.line, each.message);
}

PackReport pack(const PackOptions& options, const Tools& tools, const load::OnProgress& on_progress) {
    return Packer{options, tools, on_progress}.run();
}

}  // namespace starwake::share
