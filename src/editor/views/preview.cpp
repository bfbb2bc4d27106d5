#include "preview.hpp"

#include <starwake/ui/view_options.hpp>
#include <starwake/view/layout.hpp>

#include <fmt/format.h>

namespace starwake::editor {
namespace {

void choose_ship(std::string& chosen, const Content* content) {
    const auto title = [](const ShipDef& ship) { return ship.name.empty() ? ship.id : ship.name; };
    const ShipId ship = content != nullptr ? content->ships.find(chosen) : ShipId{};
    drop_down("##ship", ship ? title(content->ships[ship]) : "Usual ship", [&] {
        if (ImGui::Selectable("Usual ship", !ship)) chosen.clear();
        for (const ShipDef& each :
             content != nullptr ? std::span{content->ships.all} : std::span<const ShipDef>{}) {
            if (ImGui::Selectable((title(each) + "###" + each.id).c_str(), each.id == chosen))
                chosen = each.id;
        }
    });
    tooltip("Ship", {}, "For the preview, and for your flights.");
}

}  // namespace

void choose_difficulty(Difficulty& chosen) {
    const auto title = [](std::size_t index) { return theme::capitalised(difficulty_names.at(index)); };
    drop_down("##difficulty", title(static_cast<std::size_t>(chosen)), [&] {
        for (std::size_t i = 0; i < difficulty_names.size(); ++i) {
            if (ImGui::Selectable(title(i).c_str(), i == static_cast<std::size_t>(chosen)))
                chosen = static_cast<Difficulty>(i);
        }
    });
    tooltip("Difficulty", {}, "For the preview, and for your flights.");
}

void draw_fault(const load::Diagnostic& fault, bool is_stale, gfx::Rect area) {
    const std::string text =
        fmt::format("{}:{}: {}", to_utf8(path_from_utf8(fault.path).filename()), fault.line, fault.message);
    draw_here([=, style = gui_text(theme::text, gfx::Align::left, 0.92f)](const gfx::Canvas& canvas) {
        const float margin = style.size * 0.7f, width = area.width - 2 * margin, line = style.line_height();
        const float height = line * static_cast<float>(1 + canvas.wrap(text, width, style).size()) + margin;
        const gfx::Rect box{area.x, area.bottom() - height, area.width, height};
        canvas.rect(box, gfx::faded(theme::space, 0.94f));
        canvas.rect({box.x, box.y, box.width, 2}, theme::hostile);
        canvas.text(is_stale ? "This is the last version that loaded" : "The mod has a fault",
                    {box.x + margin, box.y + (margin + line) / 2}, theme::in(style, theme::hostile));
        canvas.paragraph(text, {box.x + margin, box.y + margin / 2 + line, width, height}, style);
    });
}

Preview::Preview(Workbench& bench) : bench_{bench}, state_{bench.state} {
    bench.commands.add({.menu = "View",
                        .name = "Hitboxes",
                        .keys = {"F3"},
                        .run = [this] { state_.hitboxes = !state_.hitboxes; },
                        .checked = [this] { return state_.hitboxes; },
                        .starts_group = true});
}

void Preview::update(const ui::FrameInput& frame) {
    if (state_.playing) {
        state_.seek_by(clock_.advance(frame.elapsed));
        const StageTimes times = state_.times();
        state_.playing = times.tick_of(state_.playhead) < times.ticks;
    }
    follow_playhead();
}

void Preview::follow_playhead() {
    LiveLoad& live = state_.live;
    const auto observe = [&](sim::Events events) {
        // The ghost is hit all the time, and nobody need hear of it.
        std::erase_if(events, [](const sim::Event& event) { return event.type == sim::EventType::ship_hit; });
        view_.observe(live.take()->world, *live.take_content(), events);
        if (state_.playing) std::ranges::copy(view_.sounds(), std::back_inserter(state_.context.sounds));
    };
    if (live.seek(state_.playhead, observe)) view_.reset();
}

const Content& Preview::with_present_walls() {
    const LiveLoad& live = state_.live;
    if (std::exchange(patched_from_, live.take_content()) != live.take_content()) patched_ = *patched_from_;
    patched_.stages[live.take()->world.stage.id].walls = state_.walls();
    return patched_;
}

void Preview::draw(const gfx::Canvas& field) {
    const Take* take = state_.live.take();
    if (take == nullptr) return;
    view::ViewOptions options =
        ui::with_settings({.results = false, .hitboxes = state_.hitboxes}, state_.context);
    // A stage's title would hide its first moments from someone who is working on them.
    constexpr Ticks title_ticks = 4 * ticks_per_second;
    options.notices = state_.playing || take->world.stage.ticks > title_ticks;
    if (!state_.playing) options.shake = options.flashes = 0;
    const float blend = state_.playing ? clock_.blend() : 1;
    if (state_.live.take_revision() == state_.document.revision())
        return view_.draw(field, take->world, *state_.live.take_content(), blend, options);
    sim::World world = take->world;
    world.live_walls.reset();
    view_.draw(field, world, with_present_walls(), blend, options);
}

void Preview::show_header(gfx::Rect area) {
    fill(area, shade::bar);
    fill({area.x, area.bottom(), area.width, 1}, shade::line);
    const float list = std::clamp((area.width - ImGui::GetFrameHeight() - px(32)) / 2, px(30), px(124));
    start_row(area, px(8));
    ImGui::SetNextItemWidth(list);
    choose_difficulty(state_.run.difficulty);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(list);
    choose_ship(state_.run.ship, state_.content());
    start_row(area, -ImGui::GetFrameHeight() - px(6));
    bench_.commands.show_button("Hitboxes", {icons::hitbox});
}

void Preview::show_fault(gfx::Rect area) const {
    const std::vector<load::Diagnostic>& faults = state_.live.diagnostics().all();
    const auto first = std::ranges::find(faults, load::Severity::error, &load::Diagnostic::severity);
    if (first == faults.end()) return;
    const bool is_stale = state_.stage() && state_.live.loaded_revision() != state_.document.revision();
    draw_fault(*first, is_stale, area);
}

void Preview::show(gfx::Rect area) {
    region("preview", area, shade::well, false, [&] {
        show_header({area.x, area.y, area.width, header_height()});
        const gfx::Rect below{area.x, area.y + header_height() + 1, area.width,
                              area.height - header_height() - 1};
        // The field gets whole pixels both ways, so that no sky shows beside it.
        const float sixth = std::floor(std::min(below.width / 6, below.height / 7));
        if (sixth < 1) return;
        const gfx::Rect field{std::floor(below.centre().x - 3 * sixth),
                              std::floor(below.centre().y - 3.5f * sixth), 6 * sixth, 7 * sixth};
        const float zoom = field.width / field_width;
        const float top = state_.stage() ? field_top(*state_.stage(), state_.playhead.clock) : 0;
        const gfx::Point origin{field.x, field.y - top * zoom};
        bench_.offer_pointer(StageView::preview, {field, origin, zoom});
        constexpr float ticks_a_notch = 15;
        const auto notched = static_cast<Ticks>(std::lround(ImGui::GetIO().MouseWheel * ticks_a_notch));
        if (ImGui::IsItemHovered() && notched != 0) state_.seek_by(notched);
        draw_here([this, field, origin, zoom](const gfx::Canvas& window) {
            follow_playhead();
            draw(window.clipped(field));
            bench_.draw_over(window.clipped(field).moved(origin).scaled(zoom), StageView::preview);
        });
        show_fault(below);
    });
}

}  // namespace starwake::editor
