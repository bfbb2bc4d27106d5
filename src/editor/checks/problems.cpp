// The panel, the lane and the marks on the strip that show what checking has found.

#include <fmt/format.h>

#include "marks.hpp"
#include "parts.hpp"
#include "placing/piece.hpp"
#include "trials.hpp"

namespace starwake::editor {
namespace {

/// A Problem is one of the loader's diagnostics, with what it is about.
struct Problem {
    Mark mark;
    std::string where;
    bool is_placed = false;  ///< It is about a piece of the stage on show, so the mark has a place.
};

Problem problem_of(const load::Diagnostic& diagnostic, const EditorState& state) {
    Problem problem{
        {diagnostic.severity == load::Severity::error ? Mark::Kind::fault : Mark::Kind::warning},
        fmt::format("{}, line {}", to_utf8(path_from_utf8(diagnostic.path).filename()), diagnostic.line)};
    problem.mark.text = theme::capitalised(diagnostic.message);
    const std::optional<FileId> file = state.document.file_labelled(diagnostic.path);
    const TomlText* text = file ? state.document.text(*file) : nullptr;
    if (!file || text == nullptr) return problem;
    const KeyPath path = text->path_at(diagnostic.line);
    problem.mark.item = {*file, path};
    const std::optional<placing::PieceId> piece = placing::piece_at(path);
    if (!piece || *file != state.stage_file() || !state.stage()) return problem;
    const placing::Ground ground{state};
    const Value& value = *text->get(piece->path());
    const gfx::Point place = ground.place_of(piece->sort, value);
    problem.mark.place = {std::clamp<float>(place.x, 0, field_width),
                          std::max(place.y, extent_of(*state.stage()).y)};
    problem.mark.moment = {placing::ticks_in(ground.unpinned(value), "at")};
    problem.is_placed = true;
    return problem;
}

/// Shows a row with a mark, a title and words that wrap. Returns true when it is clicked.
bool finding_row(int id, Mark::Kind kind, const std::string& title, const std::string& words) {
    const gfx::Rect room = room_left();
    const float indent = px(26), margin = px(5), width = std::max(1.0f, room.width - indent - margin);
    const float height =
        ImGui::GetFontSize() + 2 * margin +
        (words.empty() ? 0 : ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y + px(2));
    ImGui::PushID(id);
    const bool clicked = ImGui::InvisibleButton("row", {room.width, height});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return clicked;
    fill(item_rect(), ImGui::IsItemHovered() ? theme::rule : shade::bar, px(3));
    const float y = room.y + margin + ImGui::GetFontSize() / 2;
    draw_here([=, style = gui_text(theme::text), radius = px(7)](const gfx::Canvas& canvas) {
        draw_mark(canvas, kind, {room.x + indent / 2, y}, radius);
        canvas.text(canvas.elide(title, width, style), {room.x + indent, y}, style);
    });
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {room.x + indent, y + ImGui::GetFontSize() / 2 + px(2)},
                                        ink(theme::muted), words.c_str(), nullptr, width);
    return clicked;
}

class ProblemsPanel final : public Panel {
public:
    explicit ProblemsPanel(Workbench& bench) : bench_{bench}, state_{bench.state}, trials_{bench.state} {}

    static constexpr const char* name = "Problems";
    std::string title() const override { return name; }
    Place place() const override { return Place::right; }

    bool update() {
        bool changed = trials_.update();
        // While a load is under way, the lines of the last one's diagnostics may no longer be the document's.
        const Version now{state_.document.revision(), state_.run.stage, state_.live.diagnostics().all()};
        if (!state_.busy() && std::exchange(version_, now) != now) {
            problems_.clear();
            for (const load::Diagnostic& diagnostic : state_.live.diagnostics().all())
                problems_.push_back(problem_of(diagnostic, state_));
            std::ranges::stable_sort(problems_, {}, [](const Problem& problem) { return problem.mark.kind; });
            changed = true;
        }
        if (!changed) return false;
        state_.marks = trials_.findings().marks;
        for (const Problem& problem : problems_) {
            if (problem.is_placed) state_.marks.push_back(problem.mark);
        }
        return true;
    }

    void show() override {
        heading("Faults and warnings");
        if (problem_count() == 0) paragraph("Nothing is wrong.", theme::pickup);
        int row = 0;
        for (const Mark& mark : trials_.findings().marks) {
            if (mark.kind == Mark::Kind::dead_end &&
                finding_row(++row, mark.kind, "Ships are trapped at " + time_text(mark.moment.clock),
                            mark.text))
                bench_.go_to(mark);
        }
        for (const Problem& problem : problems_) {
            if (finding_row(++row, problem.mark.kind, problem.where, problem.mark.text)) go_to(problem);
        }
        ImGui::Spacing();
        heading("The bots");
        show_bots(row);
    }

    void show_lane(const TimeAxis& axis, gfx::Rect area) {
        const float radius = px(5), y = area.centre().y;
        const Mark* pointed = nullptr;
        std::vector<std::pair<Mark::Kind, float>> shown;
        for (const Mark& mark : state_.marks) {
            shown.emplace_back(mark.kind, axis.x_of(mark.moment));
            if (std::abs(shown.back().second - ImGui::GetIO().MousePos.x) < radius + 1) pointed = &mark;
        }
        draw_here([=](const gfx::Canvas& canvas) {
            for (const auto& [kind, x] : shown) draw_mark(canvas, kind, {x, y}, radius);
        });
        show_summary(area);
        if (pointed == nullptr) return;
        ImGui::SetCursorScreenPos({axis.x_of(pointed->moment) - radius - 1, area.y});
        if (ImGui::InvisibleButton("mark", {2 * radius + 2, area.height})) bench_.go_to(*pointed);
        if (ImGui::IsItemHovered()) show_pointer(input::PointerShape::hand);
        tooltip(pointed->text);
    }

private:
    using Version = std::tuple<std::uint64_t, std::string, std::vector<load::Diagnostic>>;

    std::ptrdiff_t problem_count() const {
        return std::ssize(problems_) + trials_.findings().count(Mark::Kind::dead_end);
    }

    /// This stands beside the lane's name, so that it is seen whichever panel is on show.
    void show_summary(gfx::Rect lane) {
        const Findings& findings = trials_.findings();
        const std::ptrdiff_t count = problem_count();
        if (count == 0 && findings.novices_flown == 0) return;
        const std::string words = count > 0 ? fmt::format("{} {}", count, count == 1 ? "problem" : "problems")
                                            : fmt::format("Novice: {} of {} clear", findings.novices_cleared,
                                                          findings.novices_flown);
        const gfx::Colour colour = count > 0                      ? theme::hostile
                                   : findings.novices_cleared > 0 ? theme::pickup
                                                                  : theme::fire;
        const gfx::Rect box{ImGui::GetWindowPos().x + px(12), lane.y, px(160), lane.height};
        ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, false);
        ImGui::SetCursorScreenPos({box.x, box.y});
        if (ImGui::InvisibleButton("summary", {box.width, box.height})) bench_.wanted_tab = name;
        if (ImGui::IsItemHovered()) show_pointer(input::PointerShape::hand);
        draw_here([=, style = gui_text(colour, gfx::Align::left, 0.92f)](const gfx::Canvas& canvas) {
            canvas.text(words, {box.x, box.centre().y}, style);
        });
        ImGui::PopClipRect();
    }

    void go_to(const Problem& problem) {
        if (problem.is_placed) bench_.go_to(problem.mark);
        bench_.wanted_key = problem.mark.item;
    }

    void show_bots(int row) {
        const Findings& findings = trials_.findings();
        if (findings.novices_flown == 0) {
            return paragraph(state_.is_current() || state_.busy()
                                 ? "They fly the stage whenever you pause."
                                 : "They will fly once the stage's faults are mended.");
        }
        const std::ptrdiff_t lost = findings.count(Mark::Kind::novice_death);
        paragraph(
            fmt::format("The novice {} in {} of {} runs, and lost {} {}.",
                        findings.has_end ? "cleared it" : "lasted three minutes", findings.novices_cleared,
                        findings.novices_flown, lost, lost == 1 ? "ship" : "ships"),
            theme::text);
        const bool unhurt = findings.count(Mark::Kind::autopilot_death) == 0;
        if (!findings.autopilot) {
            paragraph("The autopilot is still to finish.");
        } else if (*findings.autopilot == sim::Outcome::cleared) {
            paragraph(unhurt ? "The autopilot got through unhurt."
                             : "The autopilot got through, but lost a ship or more.",
                      unhurt ? theme::pickup : theme::gold);
        } else {
            paragraph(*findings.autopilot == sim::Outcome::running
                          ? "The autopilot was held up for ten minutes."
                          : "The autopilot did not get through.",
                      theme::hostile);
        }
        show_deaths(row);
    }

    /// One bot's deaths in the same second share a row.
    void show_deaths(int row) {
        std::vector<Mark> deaths = trials_.findings().marks;
        std::erase_if(deaths, [](const Mark& mark) { return mark.kind == Mark::Kind::dead_end; });
        std::ranges::stable_sort(deaths, {}, &Mark::moment);
        for (auto death = deaths.begin(), next = death; death != deaths.end(); death = next) {
            const std::string time = time_text(death->moment.clock);
            next = std::find_if(death, deaths.end(), [&](const Mark& other) {
                return other.kind != death->kind ||
                       other.moment.held / ticks_per_second != death->moment.held / ticks_per_second ||
                       time_text(other.moment.clock) != time;
            });
            const char* who = death->kind == Mark::Kind::novice_death ? "novice" : "autopilot";
            const std::string times = next - death > 1 ? fmt::format(" ×{}", next - death) : "";
            if (finding_row(++row, death->kind, fmt::format("{}  The {} died{}", time, who, times), {}))
                bench_.go_to(*death);
            tooltip(death->text);
        }
    }

    Workbench& bench_;
    EditorState& state_;
    Trials trials_;
    std::vector<Problem> problems_;
    Version version_;
};

}  // namespace

void add_checks(Workbench& bench) {
    auto owned = std::make_unique<ProblemsPanel>(bench);
    ProblemsPanel& panel = *owned;
    bench.panels.push_back(std::move(owned));
    bench.updates.emplace_back([&panel](const ui::FrameInput&) { return panel.update(); });
    bench.lanes.push_back(
        {"Checks", 18, [&panel](const TimeAxis& axis, gfx::Rect area) { panel.show_lane(axis, area); }});
    bench.overlays.emplace_back([&state = bench.state](const gfx::Canvas& stage, StageView view) {
        if (view != StageView::strip) return;
        for (const Mark& mark : state.marks)
            draw_mark(stage, mark.kind, mark.place,
                      px(mark.kind >= Mark::Kind::novice_death ? 7 : 10) / stage.scale());
    });
    bench.commands.add(
        {"View", "Show the problems", {"F8"}, [&bench] { bench.wanted_tab = ProblemsPanel::name; }});
}

}  // namespace starwake::editor
