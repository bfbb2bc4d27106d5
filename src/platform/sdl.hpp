#pragma once
// These wrappers own SDL's resources and turn its errors into Failure.

#include <starwake/base/failure.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>
#include <string>
#include <string_view>

namespace starwake::platform {

template <auto destroy>
struct Deleter {
    void operator()(auto* resource) const { destroy(resource); }
};

/// Owns something from a C library, and gives it back through `destroy`.
template <class T, auto destroy>
using Owned = std::unique_ptr<T, Deleter<destroy>>;

using OwnedSurface = Owned<SDL_Surface, SDL_FreeSurface>;
using OwnedTexture = Owned<SDL_Texture, SDL_DestroyTexture>;

[[noreturn]] inline void fail_with_sdl_error(const std::string& what) {
    throw Failure{what + " (" + SDL_GetError() + ")"};
}

template <class T>
T* checked(T* result, const char* what) {
    if (!result) fail_with_sdl_error(what);
    return result;
}

/// Returns a stream for one of SDL's loaders to read and close.
inline SDL_RWops* stream_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// Keeps one of SDL's subsystems running. Each is started alone, since a joint start fails as a whole.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag) {
        // SDL would swallow Ctrl-C in commands that never poll; a window catches signals itself.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        running_ = SDL_InitSubSystem(flag) == 0;
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (running_) SDL_QuitSubSystem(flag_);
    }

    bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

}  // namespace starwake::platform
