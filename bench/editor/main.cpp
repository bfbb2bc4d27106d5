// These time the editor, from an action to the finished picture.

#include <ctime>

#include "harness/harness.hpp"
#include "studio.hpp"

namespace starwake::bench {
namespace {

using Type = input::Event::Type;

/// Holds the times of one kind of action. The processor's is that of every thread together.
class Samples {
public:
    void time(const std::function<void()>& action) {
        const auto wall = std::chrono::steady_clock::now();
        const std::clock_t processor = std::clock();
        action();
        processor_.push_back(1e6 * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC);
        wall_.push_back(
            std::chrono::duration<double, std::micro>{std::chrono::steady_clock::now() - wall}.count());
    }

    Result result(std::string name) {
        std::ranges::sort(wall_);
        std::ranges::sort(processor_);
        return {.name = std::move(name),
                .ours_us = wall_[wall_.size() / 2],
                .facts = {{"processor_us", processor_[processor_.size() / 2]},
                          {"worst_processor_us", processor_.back()}}};
    }

private:
    std::vector<double> wall_, processor_;
};

/// Times each frame of some strokes, with their presses and releases.
Samples time_strokes(Studio& studio) {
    Samples samples;
    const editor::Placement strip = studio.state().placements.at(editor::StageView::strip);
    const float top = editor::field_top(*studio.state().stage(), studio.state().playhead.clock);
    constexpr int moves = 20;
    for (int stroke = 0; stroke < 8; ++stroke) {
        const std::uint64_t before = studio.state().document.revision();
        for (int move = 0; move <= moves; ++move) {
            const gfx::Point at{100 + 20 * static_cast<float>(move),
                                top + static_cast<float>(60 + 60 * stroke + 5 * move)};
            const Type type = move == 0 ? Type::button_down : move == moves ? Type::button_up : Type::move;
            samples.time([&] {
                studio.update({{.type = type, .position = strip.to_pixels(at)}});
                studio.draw();
            });
        }
        if (studio.state().document.revision() == before)
            throw std::runtime_error{"a stroke painted nothing"};
        studio.settle();
    }
    return samples;
}

/// Moves the first wave, so that the whole run is different.
Samples time_edits(Studio& studio) {
    Samples samples;
    editor::EditorState& state = studio.state();
    for (int round = 0; round < 15; ++round) {
        samples.time([&] {
            state.edit("Move", [&] {
                state.document.set(state.stage_file(), {"wave", 0, "x"}, 200 + round);
            });
            for (studio.update(); !state.is_current() && state.busy(); studio.update()) state.live.wait();
            studio.draw();
        });
        if (!state.is_current() || state.live.take()->moment != state.playhead)
            throw std::runtime_error{"an edit did not reach the preview"};
        studio.settle();
    }
    return samples;
}

void time_editor(const Session& session) {
    for (const bool tenfold : {false, true}) {
        const std::string stage = tenfold ? "/tenfold" : "/stage5";
        for (const auto& [name, time] :
             {std::pair{"editor/stroke", &time_strokes}, std::pair{"editor/edit", &time_edits}}) {
            if (!session.wants(name + stage)) continue;
            Studio studio{tenfold};
            session.report(time(studio).result(name + stage));
        }
    }
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::time_editor);
}
