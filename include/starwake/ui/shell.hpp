#pragma once

#include <starwake/ui/settings.hpp>
#include <starwake/view/art.hpp>
#include <starwake/view/controls.hpp>
#include <starwake/view/sound.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

class Host;

struct Rumble {
    int player = 0;
    float strength = 1;
    int milliseconds = 0;
};

/// A message that shows for a few seconds over whatever screen is up.
struct Toast {
    std::string text;
    bool trouble = false;
    float age = 0;
};

/// What all screens share. It outlives them. The loop fills in the device and the time before each frame,
/// and afterwards acts on whatever the screens changed or asked for.
struct Shell {
    Host& host;
    view::Art& art;
    Settings settings;

    view::Device device = view::Device::keyboard;  ///< the last one used

    const view::Labels* labels = nullptr;
    double time = 0;  ///< seconds, for animation

    int players = 1;  ///< among whom the devices are shared out
    std::vector<view::SoundCue> sounds;
    std::vector<Rumble> rumbles;
    std::vector<Toast> toasts;

    void sound(std::string id) { sounds.push_back({std::move(id), 1, 0, view::SoundPriority::high}); }
    void say(std::string text) { toasts.push_back({std::move(text)}); }
    void complain(std::string text) { toasts.push_back({std::move(text), true}); }

    /// What the device in use has for the action, the one to show first.
    const std::vector<view::Control>& controls_for(view::Action action) const {
        return settings.bindings.of(
            device == view::Device::pad ? view::BindingSet::pad : view::BindingSet::keyboard, action);
    }
    /// The one that suits the device in use.
    view::Control either(view::Key key, view::PadButton button) const {
        return device == view::Device::pad ? view::Control{button} : view::Control{key};
    }
    std::string label(view::Control control) const {
        return labels ? labels->label(control) : view::control_name(control);
    }
};

}  // namespace starwake::ui
