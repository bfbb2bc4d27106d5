#pragma once

#include <starwake/editor/editor_state.hpp>
#include <starwake/play/tick_clock.hpp>
#include <starwake/view/run_view.hpp>

namespace starwake::editor {

/// An Audition is the real game on an empty stage that has only one definition in it, over and over. It loads
/// no more than that needs, on a thread of its own, and keeps the last version that loaded.
class Audition {
public:
    struct Choice {
        FileId file;
        std::size_t phase = 0;
        Difficulty difficulty = Difficulty::normal;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    explicit Audition(load::ImageDecoder decoder)
        : loader_{std::make_shared<load::Loader>(std::move(decoder))} {}

    static bool can_show(load::Kind kind);

    bool playing = true;
    Vec2 ship{300, 600};

    /// Returns true while it needs pictures drawn.
    bool update(const Document& document, const Choice& choice, std::chrono::nanoseconds elapsed);
    void restart();
    void draw(const gfx::Canvas& field, const view::ViewOptions& options);

    std::optional<FileId> file() const { return asked_ ? std::optional{asked_->first.file} : std::nullopt; }
    /// It is null until the file has loaded, and lasts until the next update().
    const Content* content() const { return run_ ? run_->content.get() : nullptr; }
    const sim::World* world() const { return run_ ? &run_->world : nullptr; }
    /// This is the first error of the latest load, if it had one.
    const std::optional<load::Diagnostic>& fault() const { return fault_; }

private:
    struct Run {
        Run(std::shared_ptr<const Content> loaded, Choice chosen);
        const sim::Events& advance(Vec2 ship_place, sim::Workspace& workspace);
        bool is_over() const;

        std::shared_ptr<const Content> content;
        Choice choice;
        sim::World world;
        Ticks idle_ticks = 0;
        bool phase_passed = false;
    };

    void start_load(const Document& document, const Choice& choice);
    void take(Run run);

    std::shared_ptr<load::Loader> loader_;  ///< Only the other thread uses it.
    std::optional<std::pair<Choice, std::uint64_t>> asked_;
    std::optional<Run> run_;
    std::optional<load::Diagnostic> fault_;
    sim::Workspace workspace_;
    play::TickClock clock_;
    view::RunView view_;
    Background background_;
};

}  // namespace starwake::editor
