#include <starwake/app/mod_shelf.hpp>

#include <starwake/app/game_data.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/platform/validate_assets.hpp>
#include <starwake/share/clears.hpp>

#include <fstream>

namespace starwake::app {
namespace {

/// No sprite's ID starts with a slash.
std::string picture_id(const std::string& mod) {
    return "/" + mod;
}

/// Returns where the art store can read the picture. Throws Failure if it cannot be used.
std::filesystem::path picture_on_disk(const load::File& picture, const std::string& stem,
                                      std::shared_ptr<const PrivateFolder>& storage) {
    std::filesystem::path path = picture.version.path;
    if (path.empty()) {
        if (!storage) storage = std::make_shared<const PrivateFolder>();
        path = storage->path() / (stem + picture.name.substr(picture.name.rfind('.')));
        std::ofstream{path, std::ios::binary} << *picture.bytes;
    }
    if (const auto fault = platform::sprite_fault(path)) throw Failure{*fault};
    return path;
}

play::AuthorClear describe_clear(share::GoodClear proved, const std::string& mod, const Mods& active) {
    const auto good = std::make_shared<const share::GoodClear>(std::move(proved));
    const replay::Header& header = good->replay.header;
    const sim::Setup setup = replay::setup_for(header, *good->loaded.content);
    const auto open = [good, setup, active] {
        auto run = std::make_unique<play::Run>(new_run(good->loaded, active, setup));
        run->timeline = replay::Timeline{good->loaded.content, setup, good->replay.inputs};
        run->claims = play::Claims{good->replay.header, good->replay.checks};
        return run;
    };
    return {.mod = mod,
            .stages = header.stages,
            .setup = setup,
            .content = good->loaded.content,
            .players = facts_of(good->replay).players,
            .score = header.score,
            .open = open};
}

/// A clear is judged against all the mods that are on, so it does not count if another changes its run.
ModShelf::Clears good_clears(const Mods& active, const load::Files& files,
                             const load::OnProgress& on_progress) {
    ModShelf::Clears clears;
    load::Loader loader{decode_image_rows};
    load::Diagnostics ignored;
    for (const std::filesystem::path& mod : active) {
        for (const load::File& file : load::read_clears(mod, ignored)) {
            try {
                clears.push_back(describe_clear(share::open_clear(*file.bytes, files, loader, on_progress),
                                                mod_name(mod), active));
            } catch (const std::exception&) {
                continue;  // `check` says what is wrong with it.
            }
        }
    }
    return clears;
}

}  // namespace

ModShelf::Shelved ModShelf::read(const std::filesystem::path& mod, const Covers& known) {
    Shelved shelved;
    if (load::is_zip(mod)) {
        shelved.zip = FileVersion::of(mod);
        const auto before = known.find(mod_name(mod));
        if (before != known.end() && before->second.zip == shelved.zip) return before->second;
    }
    load::Diagnostics diagnostics;
    const load::Cover cover = load::read_cover(mod, diagnostics);
    const auto usable = [&](const std::optional<load::File>& picture, const std::string& stem) {
        try {
            if (picture) return picture_on_disk(*picture, stem, shelved.storage);
        } catch (const Failure& failure) {
            diagnostics.error(picture->label, 1, failure.what());
        }
        return std::filesystem::path{};
    };
    shelved.picture = usable(cover.picture, "picture");
    shelved.logo = usable(cover.logo, "logo");
    const load::Manifest& manifest = cover.manifest;
    shelved.cover = {manifest.title,          manifest.author,
                     manifest.version,        manifest.description,
                     manifest.tagline,        shelved.picture.empty() ? "" : picture_id(mod_name(mod)),
                     diagnostics.has_errors()};
    return shelved;
}

void ModShelf::shelve(const std::string& name, Shelved shelved) {
    if (covers_[name].picture != shelved.picture) ++picture_revision_;
    covers_[name] = std::move(shelved);
    ++revision_;
}

void ModShelf::follow(const Mods& active, const std::shared_ptr<const load::Files>& files) {
    if (std::exchange(files_, files) == files) return;
    title_.reset();
    for (const std::filesystem::path& mod : active) {
        const Shelved shelved = read(mod, covers_);
        if (!shelved.logo.empty()) title_ = shelved;
        shelve(mod_name(mod), shelved);
    }
    ++revision_;
    ++picture_revision_;
    clears_ = std::make_shared<Clears>();
    clears_job_.reset();
    if (active.empty()) return;
    clears_job_.emplace([active, files](const load::OnProgress& on_progress) {
        return good_clears(active, *files, on_progress);
    });
}

void ModShelf::read_covers(ModList::ByName mods) {
    covers_job_.emplace([mods = std::move(mods), known = covers_](const load::OnProgress& on_progress) {
        Covers covers;
        for (const auto& [name, mod] : mods) {
            on_progress("Reading manifests", covers.size(), mods.size());
            covers.emplace(name, read(mod, known));
        }
        return covers;
    });
}

void ModShelf::poll() {
    if (covers_job_ && covers_job_->is_done()) {
        for (auto& [name, shelved] : covers_job_->take()) shelve(name, std::move(shelved));
        covers_job_.reset();
    }
    if (clears_job_ && clears_job_->is_done()) {
        *clears_ = clears_job_->take();
        clears_job_.reset();
        for (play::AuthorClear& clear : *clears_) clear.author = cover_of(clear.mod).author;
        ++revision_;
    }
}

ui::ModCover ModShelf::cover_of(const std::string& name) const {
    const auto found = covers_.find(name);
    return found == covers_.end() ? ui::ModCover{} : found->second.cover;
}

PathsById ModShelf::with_pictures(PathsById sprites) const {
    for (const auto& [name, shelved] : covers_) {
        if (!shelved.picture.empty()) sprites[picture_id(name)] = shelved.picture;
    }
    if (title_) sprites["logo"] = title_->logo;
    return sprites;
}

}  // namespace starwake::app
