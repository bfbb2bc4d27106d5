#include "studio.hpp"

#include <starwake/app/image_decoder.hpp>
#include <starwake/platform/storage.hpp>

#include <fmt/format.h>

#include <random>

#include "render/composite.hpp"

namespace starwake::bench {
namespace {

using editor::Value;

constexpr gfx::PixelSize window{1920, 1080};
constexpr int laps = 10;
/// Ten laps of walls are past the limit, so they are squeezed to the tallest that there can be.
constexpr int image_width = 300, image_height = 65'536;

/// Returns the list's items once for each lap, later each time. A boss holds the clock in each.
Value in_laps(const Value& list, double lap_seconds, double pace) {
    std::vector<Value> items;
    for (int lap = 0; lap < laps; ++lap) {
        for (Value item : list.items()) {
            if (item.child("at") == nullptr) continue;
            for (const char* key : {"at", "until"}) {
                if (const Value* time = item.child(key)) item.set({key}, time->number() + lap * lap_seconds);
            }
            if (const Value* speed = item.child("speed")) item.set({"speed"}, speed->number() * pace);
            items.push_back(std::move(item));
        }
    }
    return Value::list(std::move(items));
}

void make_tenfold(editor::Document& document, const editor::FileId& file) {
    const WallMask walls = document.walls(file)->mask();
    const double pace = 2.0 * image_height / (laps * walls.height());
    Value stage = *document.get(file);
    const double seconds = stage.child("seconds")->number();
    stage.insert(
        {"scroll"}, 0,
        Value::table({{"at", 0.1}, {"seconds", 0.1}, {"speed", stage.child("scroll_speed")->number()}}));
    for (const char* key : {"wave", "scroll", "notice", "landmark"})
        stage.set({key}, in_laps(*stage.child(key), seconds, pace));
    stage.set({"seconds"}, laps * seconds);

    editor::WallImage image{image_width, image_height, editor::WallImage::Use::stage};
    std::vector<editor::WallImage::Span> spans;
    for (int y = 0; y < image_height; ++y) {
        const int row =
            static_cast<int>(std::int64_t{y} * laps * walls.height() / image_height % walls.height());
        walls.for_each_run(row, 0, field_width, [&](int begin, int end, Wall wall) {
            spans.push_back({y, begin / 2, end / 2, wall});
        });
    }
    image.paint(spans);
    std::string text;
    for (std::size_t i = 0; i < stage.keys().size(); ++i)
        text += stage.keys()[i] + " = " + to_toml(stage.items()[i]) + "\n";
    platform::write_atomically(document.folder() / "stages/stage5.toml", text);
    platform::write_atomically(document.folder() / "stages/stage5.png", image.encode(app::decode_image_rows));
    document.poll();
}

}  // namespace

Studio::Studio(bool tenfold)
    : folder_{std::filesystem::temp_directory_path() /
              fmt::format("starwake-bench-{}", std::random_device{}())},
      state_{std::make_shared<editor::EditorState>(
          context_, app::editor_environment(content_service_, clock_), folder_, "stage5")},
      pixels_(std::size_t{window.width} * window.height) {
    if (tenfold) make_tenfold(state_->document, state_->stage_file());
    screens_.apply(ui::push(editor::editor_screen(state_)));
    settle();
    if (!state_->is_current()) throw std::runtime_error{state_->live.diagnostics().text()};
    state_->seek_by(std::min(180 * ticks_per_second, state_->times().ticks - ticks_per_second));
    settle();
    art_->stop_waiting();
}

Studio::~Studio() {
    screens_.close();
    state_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Studio::update(std::vector<input::Event> events) {
    const input::Controls controls{.events = std::move(events)};
    screens_.update({controls, std::chrono::milliseconds{16}});
}

void Studio::draw() {
    list_.reset(window);
    screens_.draw({list_, *art_});
    platform::composite(list_, *art_, {pixels_.data(), window.width, window.height, window.width});
    art_->end_frame(window);
}

void Studio::settle() {
    do {
        state_->live.wait();
        update();
        draw();
    } while (state_->busy() || !art_->settled());
}

}  // namespace starwake::bench
