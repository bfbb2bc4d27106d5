#include "input_devices.hpp"

#include <starwake/gfx/colour.hpp>

namespace starwake::platform {
namespace {

Uint32 pads_with_hints() {
    // Over Bluetooth, PlayStation pads rumble only in a mode that SDL must be allowed to put them in.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_INIT_GAMECONTROLLER;
}

float axis_travel(Sint16 value) {
    return static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
}

input::BindingSet binding_set_of(DeviceId device) {
    if (is_pad(device)) return input::BindingSet::pad;
    return device == first_keys ? input::BindingSet::keyboard : input::BindingSet::second_keyboard;
}

}  // namespace

InputDevices::InputDevices(Clock& clock) : clock_(&clock), pad_system_(pads_with_hints()) {
    controls_.labels = &labels_;
}

void InputDevices::begin() {
    controls_.menu.clear();
    controls_.presses.clear();
    controls_.events.clear();
    controls_.join = controls_.pad_lost = false;
    input::Pointer& pointer = controls_.pointer;
    pointer.moved = pointer.pressed = pointer.released = pointer.second_pressed = false;
    pointer.wheel = 0;
}

void InputDevices::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return on_key(event.key);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
            return on_pad_button(event.cbutton.which, static_cast<input::PadButton>(event.cbutton.button),
                                 event.type == SDL_CONTROLLERBUTTONDOWN);
        case SDL_CONTROLLERAXISMOTION:
            return on_pad_axis(event.caxis);
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            return on_joystick_button(event.jbutton);
        case SDL_JOYHATMOTION:
            return on_joystick_hat(event.jhat);
        case SDL_JOYAXISMOTION:
            if (!is_plain_joystick(event.jaxis.which)) return;
            return on_stick(event.jaxis.which, event.jaxis.axis, event.jaxis.value);
        case SDL_JOYDEVICEADDED:
            return on_pad_added(event.jdevice.which);
        case SDL_JOYDEVICEREMOVED:
            return on_pad_removed(event.jdevice.which);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return on_mouse_button(event.button);
        case SDL_TEXTINPUT:
            return controls_.events.push_back({.type = input::Event::Type::text, .text = event.text.text});
        case SDL_MOUSEMOTION:
            controls_.pointer.position = {static_cast<float>(event.motion.x),
                                          static_cast<float>(event.motion.y)};
            note_mouse({.type = input::Event::Type::move});
            // A window that opens or grows under a resting pointer gets a motion of no length.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) return;
            controls_.pointer.moved = true;
            controls_.device = input::Device::mouse;
            return;
        case SDL_MOUSEWHEEL:
            controls_.pointer.wheel += event.wheel.preciseY;
            return note_mouse(
                {.type = input::Event::Type::wheel, .wheel = {event.wheel.preciseX, event.wheel.preciseY}});
        default:
            return;
    }
}

const input::Controls& InputDevices::end() {
    menu_.repeat(clock_->now(), controls_.menu);
    controls_.held.clear();
    for (const HeldControl held : held_) controls_.held.push_back(held.control);
    for (int player = 0; player < 2; ++player) {
        controls_.players.at(player) = controls_of(player);
        controls_.binding_sets.at(player) = binding_set_of(assignment_.device_of(player));
    }
    controls_.pads = static_cast<int>(pads_.size());
    return controls_;
}

input::PlayerControls InputDevices::controls_of(int player) const {
    input::PlayerControls result;
    for (const auto* list : {&held_, &taps_}) {
        for (const HeldControl held : *list) {
            const auto use = bindings_.use_of(held.control);
            if (use && assignment_.controls_player(held.device, player)) result.hold(use->action);
        }
    }
    for (const auto& [device, pad] : pads_) {
        const bool unclaimed = result.stick == gfx::Point{};
        if (unclaimed && assignment_.controls_player(device, player)) result.stick = pad.steering(dead_zone_);
    }
    return result;
}

input::PlayerControls InputDevices::take_tick(int player) {
    const input::PlayerControls result = controls_of(player);
    const Nanoseconds now = clock_->now();
    for (const HeldControl held : held_) assignment_.note_activity(held.device, now);
    for (const auto& [device, pad] : pads_) {
        if (pad.steering(dead_zone_) != gfx::Point{}) assignment_.note_activity(device, now);
    }
    std::erase_if(taps_,
                  [&](HeldControl tap) { return !assignment_.controls_player(tap.device, 1 - player); });
    return result;
}

void InputDevices::release_all() {
    held_.clear();
    taps_.clear();
    menu_.release_all();
    for (auto& [device, pad] : pads_) {
        pad.stick = {};
        pad.pointing.reset();
    }
    controls_.pointer = {.position = controls_.pointer.position};
}

void InputDevices::rumble(int player, float strength, std::chrono::milliseconds length) {
    const auto pad = pads_.find(assignment_.device_of(player));
    if (pad == pads_.end() || !assignment_.controls_player(pad->first, player)) return;
    const auto motor = static_cast<Uint16>(gfx::channel(strength * 255) * 257);
    SDL_JoystickRumble(pad->second.joystick.get(), motor, motor, static_cast<Uint32>(length.count()));
}

DeviceId InputDevices::device_of_key(input::Control key) const {
    const auto use = bindings_.use_of(key);
    return use && use->set == input::BindingSet::second_keyboard ? second_keys : first_keys;
}

void InputDevices::use_device(DeviceId device) {
    controls_.device = is_pad(device) ? input::Device::pad : input::Device::keyboard;
    if (!is_pad(device)) return;
    const Pad& pad = pads_.at(device);
    labels_.pad_type =
        pad.controller ? SDL_GameControllerGetType(pad.controller.get()) : SDL_CONTROLLER_TYPE_UNKNOWN;
    labels_.joystick = pad.controller ? std::nullopt : std::optional{pad.layout()};
}

void InputDevices::press(HeldControl pressed, const input::Press& details) {
    if (std::ranges::find(held_, pressed) != held_.end()) return;
    held_.push_back(pressed);
    if (std::ranges::find(taps_, pressed) == taps_.end()) taps_.push_back(pressed);
    controls_.presses.push_back(details);
    use_device(pressed.device);
    const auto use = bindings_.use_of(pressed.control);
    const auto action = use ? std::optional{use->action} : std::nullopt;
    menu_.press(pressed.device, pressed.control, action, clock_->now(), controls_.menu);
    if (assignment_.pressed(pressed.device, action == input::Action::fire, clock_->now()))
        controls_.join = true;
}

void InputDevices::release(HeldControl released) {
    // A key's device goes by its binding, which may have changed while it was down.
    std::erase_if(held_, [&](HeldControl held) {
        if (held.control != released.control || (is_pad(held.device) && held.device != released.device))
            return false;
        menu_.release(held.device, held.control);
        return true;
    });
}

void InputDevices::on_key(const SDL_KeyboardEvent& event) {
    if (event.keysym.scancode == SDL_SCANCODE_UNKNOWN) return;
    const input::Control key{static_cast<input::Scancode>(event.keysym.scancode)};
    const input::Press details{key,
                               character_of(event.keysym.sym),
                               event.repeat != 0,
                               (event.keysym.mod & KMOD_SHIFT) != 0,
                               (event.keysym.mod & KMOD_CTRL) != 0,
                               (event.keysym.mod & KMOD_ALT) != 0};
    using enum input::Event::Type;
    controls_.events.push_back({event.type == SDL_KEYUP ? key_up : key_down, details});
    if (event.type == SDL_KEYUP) return release({device_of_key(key), key});
    if (details.repeat) return controls_.presses.push_back(details);
    press({device_of_key(key), key}, details);
}

void InputDevices::on_pad_button(DeviceId pad, input::PadButton button, bool down) {
    if (!pads_.contains(pad)) return;
    if (down) return press({pad, button}, {button});
    release({pad, button});
}

void InputDevices::on_pad_axis(const SDL_ControllerAxisEvent& event) {
    const bool left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (!left && event.axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        return on_stick(event.which, event.axis, event.value);
    const float travel = axis_travel(event.value);
    const auto trigger = left ? input::PadButton::left_trigger : input::PadButton::right_trigger;
    if (travel > 0.4f || travel < 0.25f) on_pad_button(event.which, trigger, travel > 0.4f);
}

/// A pad's left stick and a joystick's own have the same two axes.
void InputDevices::on_stick(DeviceId device, int axis, Sint16 value) {
    const auto found = pads_.find(device);
    if (found == pads_.end()) return;
    Pad& pad = found->second;
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) pad.stick.x = axis_travel(value);
    if (axis == SDL_CONTROLLER_AXIS_LEFTY) pad.stick.y = axis_travel(value);
    const std::optional<input::PadButton> pointing = pad.next_pointing();
    if (pointing == pad.pointing) return;
    if (pad.pointing) menu_.release(device, *pad.pointing);
    pad.pointing = pointing;
    if (!pointing) return;
    use_device(device);
    menu_.press(device, *pointing, std::nullopt, clock_->now(), controls_.menu);
    assignment_.pressed(device, false, clock_->now());
}

/// SDL reports a pad both as itself and as a joystick.
bool InputDevices::is_plain_joystick(DeviceId device) const {
    const auto found = pads_.find(device);
    return found != pads_.end() && !found->second.controller;
}

void InputDevices::on_joystick_button(const SDL_JoyButtonEvent& event) {
    if (!is_plain_joystick(event.which)) return;
    if (const auto button = pads_.at(event.which).layout().pad_button(event.button))
        on_pad_button(event.which, *button, event.type == SDL_JOYBUTTONDOWN);
}

void InputDevices::on_joystick_hat(const SDL_JoyHatEvent& event) {
    if (!is_plain_joystick(event.which)) return;
    using enum input::PadButton;
    constexpr std::pair<int, input::PadButton> ways[] = {
        {SDL_HAT_UP, up}, {SDL_HAT_DOWN, down}, {SDL_HAT_LEFT, left}, {SDL_HAT_RIGHT, right}};
    for (const auto& [bit, way] : ways) on_pad_button(event.which, way, (event.value & bit) != 0);
}

void InputDevices::on_pad_added(int device_index) {
    Pad pad;
    pad.joystick.reset(SDL_JoystickOpen(device_index));
    if (!pad.joystick) return;
    if (SDL_IsGameController(device_index)) pad.controller.reset(SDL_GameControllerOpen(device_index));
    const DeviceId device = SDL_JoystickInstanceID(pad.joystick.get());
    if (pads_.try_emplace(device, std::move(pad)).second) assignment_.pad_added(device);
}

void InputDevices::on_pad_removed(DeviceId pad) {
    if (pads_.erase(pad) == 0) return;
    std::erase_if(held_, [pad](HeldControl held) { return held.device == pad; });
    std::erase_if(taps_, [pad](HeldControl tap) { return tap.device == pad; });
    menu_.release_all();
    if (assignment_.pad_removed(pad)) controls_.pad_lost = true;
    if (pads_.empty() && controls_.device == input::Device::pad) controls_.device = input::Device::keyboard;
}

void InputDevices::on_mouse_button(const SDL_MouseButtonEvent& event) {
    input::Pointer& pointer = controls_.pointer;
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    pointer.position = {static_cast<float>(event.x), static_cast<float>(event.y)};
    controls_.device = input::Device::mouse;
    input::Event noted{.type = down ? input::Event::Type::button_down : input::Event::Type::button_up};
    if (event.button == SDL_BUTTON_LEFT) {
        pointer.held = down;
        (down ? pointer.pressed : pointer.released) = true;
    } else if (event.button == SDL_BUTTON_RIGHT) {
        pointer.second_held = down;
        pointer.second_pressed = pointer.second_pressed || down;
        noted.button = input::MouseButton::second;
    } else if (event.button == SDL_BUTTON_MIDDLE) {
        pointer.middle_held = down;
        noted.button = input::MouseButton::middle;
    } else {
        return;
    }
    note_mouse(std::move(noted));
}

void InputDevices::note_mouse(input::Event event) {
    event.position = controls_.pointer.position;
    controls_.events.push_back(std::move(event));
}

}  // namespace starwake::platform
