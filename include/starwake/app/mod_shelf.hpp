#pragma once

#include <starwake/app/background_load.hpp>
#include <starwake/app/mod_list.hpp>
#include <starwake/base/private_folder.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::app {

/// The mods' covers, and the good clears of those that are on. What is broken is left out, and stops nothing.
class ModShelf {
public:
    using Clears = std::vector<play::AuthorClear>;

    /// If the files are new, reads these mods' covers now, and starts judging their clears in the background.
    void follow(const Mods& active, const std::shared_ptr<const load::Files>& files);
    /// Starts reading these mods' covers in the background.
    void read_covers(ModList::ByName mods);
    /// Takes up what the background has finished.
    void poll();

    ui::ModCover cover_of(const std::string& name) const;
    const ui::ModCover* title_cover() const { return title_ ? &title_->cover : nullptr; }
    /// Returns the sprites with the covers' pictures added, and with a mod's logo in place of the game's.
    PathsById with_pictures(PathsById sprites) const;
    /// poll() fills this in, and follow() makes a new one.
    std::shared_ptr<const Clears> clears() const { return clears_; }

    ui::ModProgress progress() const { return {revision_, covers_job_ || clears_job_}; }
    /// This grows whenever with_pictures() may give something else.
    int picture_revision() const { return picture_revision_; }

private:
    struct Shelved {
        ui::ModCover cover;
        std::filesystem::path picture, logo;
        std::shared_ptr<const PrivateFolder> storage;  ///< This holds a zip's pictures.
        FileVersion zip;                               ///< An unchanged zip is not read again.
    };
    using Covers = std::map<std::string, Shelved>;

    static Shelved read(const std::filesystem::path& mod, const Covers& known);
    void shelve(const std::string& name, Shelved shelved);

    std::shared_ptr<const load::Files> files_;
    Covers covers_;
    std::optional<Shelved> title_;
    std::shared_ptr<Clears> clears_ = std::make_shared<Clears>();
    std::optional<BackgroundLoad<Covers>> covers_job_;
    std::optional<BackgroundLoad<Clears>> clears_job_;
    int revision_ = 0, picture_revision_ = 0;
};

}  // namespace starwake::app
