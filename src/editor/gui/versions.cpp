#include "versions.hpp"

#include <imgui_internal.h>

#if IMGUI_VERSION_NUM >= 19200
#error "Dear ImGui 1.92 has a new font system, which gui/lettering.cpp does not speak"
#endif

namespace starwake::editor {
namespace {

using input::Scancode;

constexpr std::pair<Scancode, ImGuiKey> editing_keys[] = {{Scancode::tab, ImGuiKey_Tab},
                                                          {Scancode::left, ImGuiKey_LeftArrow},
                                                          {Scancode::right, ImGuiKey_RightArrow},
                                                          {Scancode::up, ImGuiKey_UpArrow},
                                                          {Scancode::down, ImGuiKey_DownArrow},
                                                          {Scancode::page_up, ImGuiKey_PageUp},
                                                          {Scancode::page_down, ImGuiKey_PageDown},
                                                          {Scancode::home, ImGuiKey_Home},
                                                          {Scancode::end, ImGuiKey_End},
                                                          {Scancode::insert, ImGuiKey_Insert},
                                                          {Scancode::del, ImGuiKey_Delete},
                                                          {Scancode::backspace, ImGuiKey_Backspace},
                                                          {Scancode::space, ImGuiKey_Space},
                                                          {Scancode::enter, ImGuiKey_Enter},
                                                          {Scancode::keypad_enter, ImGuiKey_Enter},
                                                          {Scancode::escape, ImGuiKey_Escape}};
constexpr std::pair<char, ImGuiKey> editing_letters[] = {{'a', ImGuiKey_A}, {'c', ImGuiKey_C},
                                                         {'v', ImGuiKey_V}, {'x', ImGuiKey_X},
                                                         {'y', ImGuiKey_Y}, {'z', ImGuiKey_Z}};

void set_key(ImGuiKey key, bool down) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().KeysDown[key] = down;
#else
    ImGui::GetIO().AddKeyEvent(key, down);
#endif
}

void set_modifiers(const input::Press& key) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.KeyCtrl = key.ctrl;
    io.KeyShift = key.shift;
    io.KeyAlt = key.alt;
#elif IMGUI_VERSION_NUM < 18900
    io.AddKeyEvent(ImGuiKey_ModCtrl, key.ctrl);
    io.AddKeyEvent(ImGuiKey_ModShift, key.shift);
    io.AddKeyEvent(ImGuiKey_ModAlt, key.alt);
#else
    io.AddKeyEvent(ImGuiMod_Ctrl, key.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, key.shift);
    io.AddKeyEvent(ImGuiMod_Alt, key.alt);
#endif
}

const char* paste_from(void* clipboard) {
    static std::string text;
    text = static_cast<ui::Clipboard*>(clipboard)->get();
    return text.c_str();
}

void copy_to(void* clipboard, const char* text) {
    static_cast<ui::Clipboard*>(clipboard)->set(text);
}

}  // namespace

void connect_input(ui::Clipboard& clipboard) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM < 19110
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = paste_from;
    io.SetClipboardTextFn = copy_to;
#else
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return paste_from(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        copy_to(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
#endif
}

void send_key(const input::Press& key, bool down) {
    set_modifiers(key);
    for (const auto& [position, named] : editing_keys) {
        if (key.control == position) set_key(named, down);
    }
    for (const auto& [letter, named] : editing_letters) {
        if (input::letter_of(key) == letter) set_key(named, down);
    }
}

void release_keys() {
    set_modifiers({});
    for (const auto& [position, named] : editing_keys) set_key(named, false);
    for (const auto& [letter, named] : editing_letters) set_key(named, false);
}

void unwind_frame() {
#if IMGUI_VERSION_NUM < 19130
    ImGui::ErrorCheckEndFrameRecover(nullptr);
#else
    // EndFrame() does it.
    ImGui::GetIO().ConfigErrorRecoveryEnableAssert = false;
#endif
}

}  // namespace starwake::editor
