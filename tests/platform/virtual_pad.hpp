#pragma once

#include <starwake/input/controls.hpp>

#include "support/catch.hpp"

#include <SDL.h>

namespace starwake::test {

/// A VirtualPad is one of SDL's virtual pads, plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .userdata = this,
                                                  .Rumble = [](void* self, Uint16 low, Uint16) {
                                                      return static_cast<VirtualPad*>(self)->shaking = low, 0;
                                                  }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_);
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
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
    void move(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    }

    int shaking = 0;

private:
    SDL_Joystick* joystick_;
};

}  // namespace starwake::test
