#pragma once

#include <starwake/editor/background.hpp>
#include <starwake/editor/document.hpp>
#include <starwake/editor/rehearsal.hpp>
#include <starwake/replay/replay.hpp>

namespace starwake::editor {

/// A RunChoice is what the preview shows and a flight plays. The names are IDs.
struct RunChoice {
    std::string stage;
    std::string ship;  ///< An empty or unknown one stands for the stage's usual ship.
    Difficulty difficulty = Difficulty::normal;

    friend bool operator==(const RunChoice&, const RunChoice&) = default;

    /// The content must have the stage.
    sim::Setup setup(const Content& content) const;
};

/// Loads the document from memory and rehearses the stage, on another thread. While there is a fault, it
/// keeps the last that was good.
class LiveLoad {
public:
    explicit LiveLoad(load::ImageDecoder decoder);

    /// Loads what the stage uses and runs it to the moment. Then it loads the whole mod and runs the rest.
    void start(const Document& document, const RunChoice& choice, Moment moment);
    /// Takes up what has been done since the last call, and returns whether there was anything.
    bool poll() { return background_.poll(); }
    bool busy() const { return background_.busy(); }
    void wait() { background_.wait(); }

    /// Returns the ID of the stage that the rest is about.
    const std::string& stage() const { return stage_; }
    /// This has the stage with its walls, all that it uses, and the ships. It is null until they have loaded.
    const load::Loaded* loaded() const { return loaded_ ? &*loaded_ : nullptr; }
    /// This has every definition, and comes a little later. Look things up in it by name.
    const Content* catalogue() const { return catalogue_.get(); }
    const load::Diagnostics& diagnostics() const { return diagnostics_; }
    /// This is the Document::revision() that loaded() came from.
    std::uint64_t loaded_revision() const { return loaded_revision_; }
    /// These come from the last rehearsal that ran to its end.
    const StageTimes& times() const { return times_; }

    /// Moves the take to the moment. If that is far off it stays where it is until the rehearsal has ended.
    /// Each tick that runs is passed to `observe`, unless the take jumps. Returns true if it has.
    bool seek(Moment moment, const std::function<void(const sim::Events&)>& observe = {});
    /// This is the world that the preview shows, or null.
    const Take* take() const { return take_ ? &*take_ : nullptr; }
    /// The take is a world of this content, which may be older than loaded().
    const std::shared_ptr<const Content>& take_content() const { return take_content_; }
    std::uint64_t take_revision() const { return take_revision_; }
    const RunChoice& take_choice() const { return take_choice_; }

    void keep_clear(replay::Replay clear, std::uint64_t revision);
    /// Returns the kept clear, with the files of this revision, if it has been shown to play the same on
    /// them.
    const replay::Replay* clear(std::uint64_t revision) const;

private:
    struct Job;

    std::shared_ptr<load::Loader> loader_;  ///< Only the other thread uses it.
    std::string stage_;
    RunChoice take_choice_;
    std::optional<load::Loaded> loaded_;
    std::shared_ptr<const Content> catalogue_, take_content_;
    load::Diagnostics diagnostics_;
    std::uint64_t loaded_revision_ = 0, take_revision_ = 0, clear_revision_ = 0;
    StageTimes times_;
    std::optional<Take> take_;
    std::shared_ptr<const Rehearsal> rehearsal_;  ///< It has ended, and the take belongs to it.
    std::shared_ptr<const replay::Replay> clear_;
    sim::Workspace workspace_;
    bool jumped_ = false;
    Background background_;
};

}  // namespace starwake::editor
