#pragma once

#include <starwake/gfx/art.hpp>
#include <starwake/gfx/sound_cue.hpp>
#include <starwake/input/controls.hpp>
#include <starwake/ui/screen.hpp>
#include <starwake/ui/settings.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

class Services;

struct Rumble {
    int player = 0;
    float strength = 1;
    int milliseconds = 0;
};

/// A message that shows for a few seconds over whatever screen is up.
struct Toast {
    std::string text;
    bool is_error = false;
    float age = 0;
    bool is_reload = false;  ///< It tells of saved files, and gives way to the next that does.
};

/// This is text that is copied and pasted. With no window, it stays within the program.
class Clipboard {
public:
    std::function<std::string()> read_system;
    std::function<void(const std::string&)> write_system;

    std::string get() const { return read_system ? read_system() : text_; }
    void set(std::string text) {
        text_ = std::move(text);
        if (write_system) write_system(text_);
    }

private:
    std::string text_;
};

/// What all screens share. It outlives them. The loop fills in the device and the time before each frame,
/// and afterwards acts on whatever the screens changed or asked for.
struct UiContext {
    Services& services;
    gfx::Art& art;
    Settings settings;

    std::string given_language;  ///< The command line gave this, and it holds until another is chosen.
    std::vector<std::string> system_languages;       ///< The most wanted comes first.
    input::Device device = input::Device::keyboard;  ///< This is the device that was used last.

    const input::Labels* labels = nullptr;
    double time = 0;  ///< Animations run on these seconds.

    int players = 1;                      ///< The devices are shared out among this many.
    bool run_moving = false;              ///< A run or a replay is going on in view, and is not paused.
    std::vector<std::string> run_sounds;  ///< The latest run's content names these, so they are kept ready.
    std::vector<gfx::SoundCue> sounds;
    std::vector<Rumble> rumbles;
    std::vector<Toast> toasts;
    Clipboard clipboard;
    Wishes wishes;      ///< The loop fills these in from the screens.
    float density = 1;  ///< This many pixels make one of the desktop's units.

    void sound(std::string id) { sounds.push_back({std::move(id), 1, 0, gfx::SoundPriority::high}); }
    void say(std::string text) { toasts.push_back({std::move(text)}); }
    void complain(std::string text) { toasts.push_back({std::move(text), true}); }

    /// Returns the action's controls on the device in use. Prompts show the first.
    const std::vector<input::Control>& controls_for(input::Action action) const {
        return settings.bindings.of(
            device == input::Device::pad ? input::BindingSet::pad : input::BindingSet::keyboard, action);
    }
    /// Returns whichever suits the device in use.
    input::Control either(input::Scancode key, input::PadButton button) const {
        return device == input::Device::pad ? input::Control{button} : input::Control{key};
    }
    std::string label(input::Control control) const;
    /// Returns what a prompt's cap shows.
    std::string short_label(input::Control control) const;
};

}  // namespace starwake::ui
