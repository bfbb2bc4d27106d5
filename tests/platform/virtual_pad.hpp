#pragma once

#include <starwake/input/controls.hpp>

#include "support/catch.hpp"

#include <SDL.h>

namespace starwake::test {

/// A VirtualPad is one of SDL's virtual pads, plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() : VirtualPad(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_BUTTON_MAX) {
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }
    /// SDL knows the layout of no other type than a game controller.
    VirtualPad(SDL_JoystickType type, Uint16 buttons) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = static_cast<Uint16>(type),
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = buttons,
                                                  .nhats = 1,
                                                  .userdata = this,
                                                  .Rumble = [](void* self, Uint16 low, Uint16) {
                                                      return static_cast<VirtualPad*>(self)->shaking = low, 0;
                                                  }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        }
    }

    void set(input::PadButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(button), down);
    }
    void set(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
    void point_hat(Uint8 way) { SDL_JoystickSetVirtualHat(joystick_, 0, way); }
    void move(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    }

    int shaking = 0;

private:
    SDL_Joystick* joystick_;
};

}  // namespace starwake::test
