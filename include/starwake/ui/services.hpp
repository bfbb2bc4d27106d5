#pragma once

#include <starwake/base/user_error.hpp>
#include <starwake/play/playback.hpp>
#include <starwake/play/save_store.hpp>
#include <starwake/ui/context.hpp>

#include <functional>

namespace starwake::ui {

class OnlineService;

/// What a mod's manifest says. Any of it may be empty.
struct ModCover {
    std::string title, author, version, description, tagline;
    std::string picture;  ///< This is a sprite's ID.
    bool has_fault = false;
};

struct ModEntry {
    std::string name;
    bool active = false;
    ModCover cover;

    // Only a mod that is on has these.
    std::vector<std::string> stages;  ///< It adds or changes the stages with these IDs.
    bool has_campaign = false;
    std::vector<std::string> warnings;
    std::vector<play::AuthorClear> clears;
};

/// Covers and clears are read in the background, and so is a large mod.
struct ModProgress {
    int revision = 0;  ///< This changes whenever mods() has more to say.
    bool busy = false;
};

struct LanguageEntry {
    std::string code;
    std::string name;  ///< This is in the language itself.
};

/// The game's files with the player's mods over them.
class ContentService {
public:
    virtual ~ContentService() = default;

    /// This is only for listing, since its stages may lack their walls. It lasts until the mods or the files
    /// change.
    virtual const Content& catalogue() const = 0;
    /// Until this has been called, the catalogue may have no more of its stages and monsters than their IDs.
    /// Throws UserError.
    virtual void finish_loading() = 0;
    /// The IDs in `setup` are the catalogue's. Throws UserError.
    virtual play::RunPtr start(const sim::Setup& setup) = 0;

    /// For as long as a recorded run lives, the art and sound of its mods are used, even if they are off.
    /// Returns the mods whose art cannot be had.
    virtual std::vector<std::string> use_replay_art(play::Run& run) = 0;

    virtual std::vector<ModEntry> mods() const = 0;
    /// Starts reading the manifests of the mods that are off.
    virtual void read_covers() {}
    virtual ModProgress mod_progress() const { return {}; }
    /// Returns the cover of the topmost active mod that sets the logo, which is then the sprite "logo"; or
    /// null.
    virtual const ModCover* title_cover() const { return nullptr; }
    /// Returns the names that a run started now would have, lowest first.
    virtual std::vector<std::string> active_mods() const = 0;
    /// Returns those of them that can change play, and so have score tables of their own.
    virtual std::vector<std::string> scored_mods() const { return active_mods(); }
    /// Returns English, and the languages that the game and the active mods have.
    virtual std::vector<LanguageEntry> languages() { return {}; }
    /// Throws UserError, and changes nothing, if the game does not load that way.
    virtual void toggle_mod(const std::string& name) = 0;
    /// Returns the folder where the player puts mods, or an empty text if there is none.
    virtual std::string mods_folder() const = 0;
    /// Returns the stages that the active mods add or change.
    virtual std::vector<StageId> mod_stages() const = 0;
    /// Each is `path:line: warning: cause`.
    virtual std::vector<std::string> warnings() const = 0;
};

/// What screens need of the world outside.
class Services {
public:
    ContentService& content_service;
    play::SaveStore& saves;
    std::function<std::uint64_t()> random;
    /// The content must outlive the bot.
    std::function<play::Playback::InputSource(const Content&)> make_bot;
    /// Makes the screen that leads to the editor. Without it, the title offers none.
    std::function<ScreenPtr(UiContext&)> make_editor;
    /// Without this, the title offers no online play.
    OnlineService* online = nullptr;
};

}  // namespace starwake::ui
