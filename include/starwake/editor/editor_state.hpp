#pragma once

#include <starwake/editor/environment.hpp>
#include <starwake/editor/live_load.hpp>
#include <starwake/load/watcher.hpp>
#include <starwake/ui/context.hpp>

namespace starwake::editor {

/// An Item is something that can be selected: a value in a file, such as `{"wave", 3}` in a stage.
struct Item {
    FileId file;
    KeyPath path;

    friend bool operator==(const Item&, const Item&) = default;
};

/// A Trail is where a ship flew, in stage space.
struct Trail {
    struct Death {
        gfx::Point place;
        Moment moment;
    };

    Moment from, to;
    std::vector<std::vector<gfx::Point>> lives;  ///< There is a line for each.
    std::vector<Death> deaths;
    sim::Outcome outcome = sim::Outcome::running;
    std::int64_t score = 0;
};

/// A Mark is something that checking has found at a place in the stage.
struct Mark {
    enum class Kind : std::uint8_t { fault, warning, dead_end, novice_death, autopilot_death };

    Kind kind = Kind::fault;
    gfx::Point place;  ///< This is in stage space.
    Moment moment;
    std::string text;
    std::optional<Item> item;  ///< This is the value at fault.
};

/// The stage is shown in two views, and a tool works alike in both.
enum class StageView : std::uint8_t { strip, preview };

/// A Placement says where a view shows stage space, in the window's pixels.
struct Placement {
    gfx::Rect area;
    gfx::Point origin;
    float zoom = 1;

    gfx::Point to_pixels(gfx::Point in_stage) const { return origin + in_stage * zoom; }
    gfx::Point to_stage(gfx::Point pixel) const { return (pixel - origin) * (1 / zoom); }
};

struct StatusMessage {
    std::string text;
    bool is_error = false;
};

/// This is all that the editor's tools and panels share. It draws nothing.
///
/// To change the mod, edit `document` within edit(). The preview follows by itself. What the queries return
/// lasts until the next update(), which is never called between a frame's widgets and its drawing.
class EditorState {
public:
    /// Makes the mod if there is none. With no `stage`, the mod's first is opened. Throws UserError.
    EditorState(ui::UiContext& shared, Environment surroundings, const std::filesystem::path& mod,
                const std::optional<std::string>& stage = {});

    ui::UiContext& context;
    const Environment environment;
    Document document;
    LiveLoad live;

    RunChoice run;  ///< Change its stage with choose_stage().
    Moment playhead;
    bool playing = false;
    bool hitboxes = false;
    std::vector<Item> selection;
    std::optional<FileId> open;  ///< This definition is the one that a form shows.
    std::optional<Trail> trail;  ///< This is the last flight through the stage.
    std::vector<Mark> marks;
    /// While this is set nothing is loaded, though painted walls are still shown.
    bool loading_paused = false;
    StatusMessage message;
    std::map<StageView, Placement> placements;  ///< The views were last shown here.

    FileId stage_file() const { return {load::Kind::stage, run.stage}; }
    // These two are the last good version, and are null until there has been one.
    const Content* content() const;
    const StageDef* stage() const;
    /// Returns every definition, once the whole mod has loaded, and until then content().
    const Content* catalogue() const;
    /// Returns the stage's walls as they are painted at this instant, or null.
    const std::shared_ptr<const WallMask>& walls();
    /// Returns a flight from the start that cleared its stage unassisted, unless an edit has changed its
    /// course.
    const replay::Replay* author_clear() const { return live.clear(document.revision()); }
    std::string mod_name() const;

    /// Makes the edits one step of the history. If they throw UserError, it takes them back, shows the cause
    /// and returns false.
    bool edit(std::string label, const std::function<void()>& edits, std::string merge_key = {});
    /// Does the same for work that is no step.
    bool attempt(const std::function<void()>& work);
    void say(std::string text) { message = {std::move(text)}; }
    void complain(std::string text) { message = {std::move(text), true}; }

    void choose_stage(const std::string& id);
    /// Makes an empty stage, and chooses it.
    void add_stage(std::string_view name);
    /// These stop the playing, and keep the playhead within the run.
    void seek(Moment moment);
    void seek_by(Ticks ticks);
    /// Returns the times of the run, which until it has been rehearsed are those of the stage's clock.
    StageTimes times() const;

    /// Takes up outside changes and finished loads, and starts a load if one is due. Returns true if
    /// something has changed.
    bool update();
    /// Returns true if the take is a world of the document and the run as they now are.
    bool is_current() const {
        return live.take() && live.take_revision() == document.revision() && live.take_choice() == run;
    }
    /// Returns true while the preview is behind the document.
    bool busy() const { return live.busy() || is_load_due(); }

private:
    std::string first_stage() const;
    bool is_load_due() const;
    bool follow_disk();
    void follow_art();

    std::function<bool()> folder_changed_;
    load::Watcher watcher_;
    std::optional<std::pair<std::uint64_t, RunChoice>> asked_;  ///< The latest load is of these.
    std::shared_ptr<const load::Files> art_;
    std::shared_ptr<const WallMask> walls_;
    std::optional<std::uint64_t> walls_revision_;
};

}  // namespace starwake::editor
