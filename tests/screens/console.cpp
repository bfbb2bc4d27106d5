#include "console.hpp"

namespace starwake::test {
namespace {

void send_to_sdl(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

}  // namespace

const platform::WindowEvents& WatchedDesktop::poll(std::chrono::milliseconds wait) {
    clock_.time += wait;
    events_ = real_.poll({});
    events_.redraw |= watcher != nullptr;
    return events_;
}

void WatchedDesktop::present(const gfx::DrawList& list) {
    phrases = art_.read(list);
    if (!watcher) return;
    std::exchange(watcher, nullptr)(list);
    real_.present(list);
}

Console::Console(const Home& home, gfx::PixelSize size, std::shared_ptr<FakeInternet> internet)
    : saves{home.saves},
      content_service{{home.mod}, home.saves / "mods"},
      network{std::move(internet), clock} {
    services.online = &online;
    loop.screens().apply(ui::push(ui::title_screen(context)));
    resize(size);
}

void Console::resize(gfx::PixelSize size) {
    Uint32 id = 1;
    while (SDL_GetWindowFromID(id) == nullptr) ++id;
    SDL_SetWindowSize(SDL_GetWindowFromID(id), size.width, size.height);
    send_to_sdl({.window = {.type = SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_RESIZED}});
    frames(2);
    REQUIRE(desktop.picture_size() == size);
}

void Console::frames(int count) {
    for (; count > 0 && open; --count) {
        open = loop.frame();
        if (after_frame) after_frame();
    }
}

void Console::type(const std::string& text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(event.text.text, sizeof event.text.text - 1);
    send_to_sdl(event);
    frames(1);
}

void Console::tap(input::Control control) {
    for (const bool down : {true, false}) {
        if (control.device == input::Device::pad) {
            pad.value().set(static_cast<input::PadButton>(control.code), down);
        } else {
            const auto code = static_cast<SDL_Scancode>(control.code);
            send_to_sdl({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                 .keysym = {code, SDL_GetKeyFromScancode(code)}}});
        }
        frames(1);
    }
}

SDL_Point Console::in_window(gfx::Point pixel) const {
    SDL_Point place{static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    gfx::PixelSize size = desktop.picture_size();
    for (int turn = 0; turn < context.settings.rotation; ++turn) {
        place = {size.height - 1 - place.y, place.x};
        std::swap(size.width, size.height);
    }
    return place;
}

void Console::point(gfx::Point pixel) {
    const SDL_Point place = in_window(pixel);
    send_to_sdl({.motion = {.type = SDL_MOUSEMOTION, .x = place.x, .y = place.y, .xrel = 1}});
    frames(1);
}

void Console::set_button(gfx::Point pixel, Uint8 button, bool down) {
    const SDL_Point place = in_window(pixel);
    send_to_sdl({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                            .button = button,
                            .x = place.x,
                            .y = place.y}});
    frames(1);
}

void Console::click(gfx::Point pixel, Uint8 button) {
    set_button(pixel, button, true);
    set_button(pixel, button, false);
}

void Console::drag(gfx::Point from, gfx::Point to) {
    set_button(from, SDL_BUTTON_LEFT, true);
    point(to);
    set_button(to, SDL_BUTTON_LEFT, false);
}

void Console::turn_wheel(int notches) {
    send_to_sdl({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
    frames(1);
}

}  // namespace starwake::test
