#include "run_display.hpp"

#include <starwake/ui/view_options.hpp>

#include <fmt/format.h>

#include <starwake/language/tr.hpp>

namespace starwake::ui {
namespace {

view::ControlNames control_names(const UiContext& context) {
    using input::Action;
    if (context.settings.mouse_flight && context.device == input::Device::mouse) {
        return {tr("the mouse"), tr("the left button"), tr("the middle button"), tr("the right button"),
                tr("the wheel")};
    }
    const bool pad = context.device == input::Device::pad;

    const auto name = [&](Action action) {
        const std::vector<input::Control>& controls = context.controls_for(action);
        return controls.empty() ? tr("(unbound)") : context.label(controls.front());
    };
    std::string move = fmt::format("{} {} {} {}", name(Action::up), name(Action::left), name(Action::down),
                                   name(Action::right));
    const auto is_on = [&](Action action, input::Scancode key) {
        const std::vector<input::Control>& controls = context.controls_for(action);
        return !controls.empty() && controls.front() == key;
    };
    if (is_on(Action::up, input::Scancode::up) && is_on(Action::left, input::Scancode::left) &&
        is_on(Action::down, input::Scancode::down) && is_on(Action::right, input::Scancode::right))
        move = tr("the arrows");
    return {pad ? tr("the stick") : move, name(Action::fire), name(Action::focus), name(Action::bomb),
            name(Action::burn)};
}

float share_of(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace

view::ViewOptions with_settings(view::ViewOptions options, const UiContext& context) {
    const Settings& settings = context.settings;
    options.background_brightness = share_of(settings.background);
    options.shake = share_of(settings.shake);
    options.flashes = share_of(settings.flashes);
    options.high_contrast = settings.high_contrast;
    options.always_show_core |= settings.show_core;
    options.controls = control_names(context);
    return options;
}

void RunDisplay::advance(play::Playback& playback, float volume) {
    show_tick(
        playback.timeline(), [&]() -> const sim::Events& { return playback.step(); }, volume);
}

void RunDisplay::linger(const replay::Timeline& timeline) {
    show(timeline.world(), timeline.content(), {});
}

void RunDisplay::show(const sim::World& world, const Content& content, const sim::Events& events) {
    view_.observe(world, content, events);
    sound(1);
}

void RunDisplay::rumble(const sim::Events& events, std::optional<int> own_player) {
    const auto shake = [&](int player, float strength, int milliseconds) {
        if (own_player.value_or(player) == player)
            context_.rumbles.push_back({own_player ? 0 : player, strength, milliseconds});
    };
    for (const sim::Event& event : events) {
        using enum sim::EventType;
        if (event.type == ship_hit) shake(event.player, 0.7f, 120);
        if (event.type == ship_destroyed) shake(event.player, 1, 450);
        if (event.type == bomb_used) shake(event.player, 0.55f, 600);
        if (event.type != phase_ended && event.type != stage_cleared) continue;
        for (int player = 0; player < context_.players; ++player)
            shake(own_player.value_or(player), 0.45f, 300);
    }
}

void RunDisplay::heed_hotkeys(const input::Controls& controls) {
    if (controls.pressed(input::Scancode::f3)) debugging_ = !debugging_;
}

void RunDisplay::start_timing(replay::Timeline& timeline) {
    if (!debugging_) return;
    timeline.workspace().after_pass = [this](sim::Pass pass) {
        const auto now = std::chrono::steady_clock::now();
        const float taken =
            std::chrono::duration<float, std::micro>(now - std::exchange(pass_start_, now)).count();
        // The time is smoothed, so that the digits can be read.
        float& shown = timings_.at(static_cast<std::size_t>(pass)).microseconds;
        shown = shown == 0 ? taken : shown + (taken - shown) / 16;
    };
    pass_start_ = std::chrono::steady_clock::now();
}

const sim::Events& RunDisplay::observe(replay::Timeline& timeline, const sim::Events& events, float volume) {
    timeline.workspace().after_pass = nullptr;
    view_.observe(timeline.world(), timeline.content(), events);
    sound(volume);
    return events;
}

void RunDisplay::sound(float volume) {
    if (volume == 0) return;
    for (gfx::SoundCue cue : view_.sounds()) {
        cue.volume *= volume;
        context_.sounds.push_back(std::move(cue));
    }
}

void RunDisplay::draw(const gfx::Canvas& window, const sim::World& world, const Content& content, float blend,
                      view::ViewOptions options) {
    if (std::exchange(sounded_content_, &content) != &content)
        context_.run_sounds = view::sounds_named_by(content);
    options = with_settings(std::move(options), context_);
    options.debug = debugging_;
    if (debugging_) options.timings = timings_;
    view_.draw(window, world, content, world.outcome == sim::Outcome::running ? blend : 1, options);
}

}  // namespace starwake::ui
