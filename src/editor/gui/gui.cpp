#include "gui.hpp"

#include <starwake/base/user_error.hpp>

#include <cmath>
#include <deque>

#include "painting.hpp"
#include "style.hpp"
#include "versions.hpp"

namespace starwake::editor {
namespace {

constexpr float plain_em = 14;
constexpr int editor_least_width = 1280;
/// A window that ImGui opens, or a field that it focuses, takes this many more frames to be ready.
constexpr int settling_frames = 3;
/// A drag gets a frame at least this often, in pixels, so that a quick curve keeps its shape.
constexpr float drag_step = 6;

/// A larger window gets more room as well as larger text.
int em_for(gfx::Size window, float density) {
    const float fit = std::min(window.width / 1280, window.height / 720);
    const float scale = std::max({std::min(density, fit), 0.6f + 0.4f * fit, 0.8f * fit, 0.85f});
    return static_cast<int>(std::lround(plain_em * scale));
}

input::PointerShape shape_of(ImGuiMouseCursor cursor) {
    using enum input::PointerShape;
    constexpr std::pair<ImGuiMouseCursor, input::PointerShape> shapes[] = {
        {ImGuiMouseCursor_TextInput, text},       {ImGuiMouseCursor_Hand, hand},
        {ImGuiMouseCursor_ResizeAll, move},       {ImGuiMouseCursor_ResizeEW, resize_across},
        {ImGuiMouseCursor_ResizeNS, resize_down}, {ImGuiMouseCursor_NotAllowed, forbidden}};
    for (const auto& [named, shape] : shapes) {
        if (named == cursor) return shape;
    }
    return arrow;
}

}  // namespace

struct Gui::State {
    State(ui::UiContext& shared, std::function<void()> widgets) : context{shared}, body{std::move(widgets)} {}

    ui::UiContext& context;
    std::function<void()> body;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui{[] {
                                                                     ImGuiContext* made =
                                                                         ImGui::CreateContext();
                                                                     ImGui::SetCurrentContext(made);
                                                                     return made;
                                                                 }(),
                                                                 ImGui::DestroyContext};
    Lettering lettering{context.art};
    std::deque<Drawing> drawings;
    std::optional<input::Press> pressed;
    std::optional<input::PointerShape> asked_shape;
    input::PointerShape shape = input::PointerShape::arrow;
    gfx::Point framed_pointer;  ///< The pointer was here in the last frame.
    float unspent_seconds = 0;
    bool held = false;

    ImGuiIO& io() const {
        ImGui::SetCurrentContext(imgui.get());
        return ImGui::GetIO();
    }

    void resize(gfx::Size window) {
        io().DisplaySize = {window.width, window.height};
        const int em = em_for(window, context.density);
        if (em != lettering.em()) ImGui::GetStyle() = style_at(static_cast<float>(em) / plain_em);
        lettering.set_size(em);
    }

    void run_frame() {
        io().DeltaTime = std::max(std::exchange(unspent_seconds, 0.0f), 1e-5f);
        framed_pointer = to_point(io().MousePos);
        drawings.clear();
        asked_shape.reset();
        ImGui::NewFrame();
        try {
            body();
        } catch (const UserError& error) {
            unwind_frame();
            context.complain(error.what());
        }
        ImGui::Render();
        shape = asked_shape.value_or(shape_of(ImGui::GetMouseCursor()));
        held = ImGui::IsAnyMouseDown();
        pressed.reset();
    }

    void settle() {
        for (int frame = 0; frame <= settling_frames; ++frame) run_frame();
    }

    void take_mouse(const input::Event& event) {
        using enum input::Event::Type;
        io().MousePos = to_vec(event.position);
        const gfx::Point way = event.position - framed_pointer;
        if (event.type == move) {
            if (held && std::hypot(way.x, way.y) >= drag_step) run_frame();
            return;
        }
        if (way != gfx::Point{}) run_frame();
        if (event.type == wheel) {
            io().MouseWheel = event.wheel.y;
            io().MouseWheelH = -event.wheel.x;
            return run_frame();
        }
        io().MouseDown[static_cast<int>(event.button)] = event.type == button_down;
        settle();
    }

    void take(const input::Event& event) {
        using enum input::Event::Type;
        if (event.type == text) {
            io().AddInputCharactersUTF8(event.text.c_str());
            return run_frame();
        }
        if (event.type != key_down && event.type != key_up) return take_mouse(event);
        send_key(event.key, event.type == key_down);
        if (event.type == key_up) return run_frame();
        pressed = event.key;
        settle();
    }
};

namespace {

Gui::State& current_gui() {
    return *static_cast<Gui::State*>(ImGui::GetIO().UserData);
}

}  // namespace

Gui::Gui(ui::UiContext& context, std::function<void()> body)
    : state_{std::make_unique<State>(context, std::move(body))} {
    ImGuiIO& io = state_->io();
    io.UserData = state_.get();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking caret would keep the loop awake.
    io.ConfigInputTextCursorBlink = false;
    io.ConfigDragClickToInputText = true;
    connect_input(context.clipboard);
}

Gui::~Gui() {
    ImGui::SetCurrentContext(state_->imgui.get());
}

void Gui::update(const ui::FrameInput& frame) {
    state_->unspent_seconds += frame.seconds();
    // Nothing has a place until it has been drawn once.
    if (state_->lettering.em() == 0) return;
    ImGui::SetCurrentContext(state_->imgui.get());
    for (const input::Event& event : frame.controls.events) state_->take(event);
    if (frame.focus_lost) release_input();
}

void Gui::release_input() {
    std::ranges::fill(state_->io().MouseDown, false);
    release_keys();
}

void Gui::draw(const gfx::Canvas& window) {
    const bool is_first = state_->lettering.em() == 0;
    state_->resize(window.bounds().size());
    state_->lettering.measure_new();
    is_first ? state_->settle() : state_->run_frame();
    paint_gui(*ImGui::GetDrawData(), window, state_->lettering);
}

bool Gui::at_rest() const {
    return !state_->held;
}

ui::Wishes Gui::wishes() const {
    // Typing stays on, or the letters that closely follow a click on a field would be lost.
    return {.typing = true, .pointer = state_->shape, .least_width = editor_least_width};
}

float px(float length) {
    return std::round(length * static_cast<float>(current_gui().lettering.em()) / plain_em);
}

const input::Press* key_pressed() {
    const std::optional<input::Press>& pressed = current_gui().pressed;
    return pressed ? &*pressed : nullptr;
}

void show_pointer(input::PointerShape shape) {
    current_gui().asked_shape = shape;
}

void draw_here(std::function<void(const gfx::Canvas&)> drawing) {
    ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                                            &current_gui().drawings.emplace_back(std::move(drawing)));
}

gfx::TextStyle gui_text(gfx::Colour colour, gfx::Align align, float scale) {
    return {px(plain_em * scale), colour, align};
}

}  // namespace starwake::editor
