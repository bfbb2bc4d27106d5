#include "launch.hpp"
#include "pages.hpp"
#include "widgets/mod_card.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

/// Each row is a file's name and line, and opens the whole of its warning.
ScreenPtr warnings_page(UiContext& context, const std::vector<std::string>& warnings) {
    return simple_page(
        context, {.title = "Warnings", .trim = theme::fire, .width = page_width}, [&context, warnings] {
            MenuItems rows;
            for (const std::string& warning : warnings) {
                const std::string location = warning.substr(0, warning.find(": warning: "));
                rows.push_back(
                    {location.substr(location.find_last_of("/\\") + 1), "Select it to read the warning.",
                     [&context, warning] { return push(message_screen(context, "Warning", warning)); }});
            }
            return rows;
        });
}

/// The card stands beside the list in a wide window, and above it in a narrow one.
struct ModsLayout {
    static constexpr float row = 36;
    Rect card{24, 68, page_width, 248}, list{24, 324, page_width, 7 * row + 16};

    static ModsLayout of(const Canvas& page) {
        if (page.bounds().width < 1040) return {};
        constexpr float height = 14 * row + 16;
        return {{page_middle - 28, 72, 528, height}, {page_middle - 500, 72, 456, height}};
    }
};

/// Returns a row that belongs to the mod above it.
MenuItem inner_item(const std::string& label, const std::string& value, std::string help,
                    std::function<Transition()> choose, Colour colour = theme::accent) {
    const auto paint = [label, value, colour](const Canvas& page, Rect row, bool selected) {
        const float y = row.centre().y;
        page.rect({row.x + 24, row.y, 2, row.height}, selected ? colour : theme::rule);
        const float width =
            page.text(value, {row.right() - 20, y},
                      theme::flush_right(theme::in(theme::small, selected ? colour : theme::muted)));
        draw_fitted(page, label, {row.x + 40, y}, row.width - width - 76,
                    theme::in(theme::body, selected ? gfx::white : theme::text));
    };
    return {.label = label, .help = std::move(help), .choose = std::move(choose), .paint = paint};
}

class ModsScreen final : public Screen {
public:
    explicit ModsScreen(UiContext& context)
        : context_(context), service_(context.services.content_service), menu_(context), bar_(context) {}

    void shown() override {
        service_.read_covers();
        refresh();
    }

    /// A mod has been dropped on the window, so that one key flies it.
    void content_changed() override {
        refresh();
        const std::vector<std::string> active = service_.active_mods();
        if (active.empty()) return;
        const auto is_theirs = [&](const Subject& each) { return mods_[each.mod].name == active.back(); };
        const int first = index_of(subjects_, true, is_theirs);
        const bool flies = !subjects_.empty() && !courses_of(mods_[subjects_[first].mod]).empty();
        menu_.select(first + (flies ? 1 : 0));
    }

    Transition update(const FrameInput& frame) override {
        if (service_.mod_progress().revision != revision_) refresh();
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        return menu_.update(rows_, frame);
    }

    bool at_rest() const override {
        return !service_.mod_progress().busy && service_.mod_progress().revision == revision_;
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const ModsLayout layout = ModsLayout::of(page);
        draw_veil(page, 0.72f);
        draw_footer(page, 648);
        draw_heading(page, "Mods", 32);
        theme::panel(page, layout.list);
        menu_.draw(rows_, page, layout.list.inset(8), ModsLayout::row);
        rows_.empty() ? draw_empty(page, layout) : draw_chosen(page, layout);
        bar_.draw(prompts(), page, prompts_position, page_width + 32);
    }

private:
    using Course = std::vector<std::string>;

    /// What the card shows while a row is selected.
    struct Subject {
        std::size_t mod = 0;
        const play::AuthorClear* clear = nullptr;
    };

    const Content& catalogue() const { return service_.catalogue(); }

    /// The selection keeps its place within its mod, though rows may have come or gone above it.
    void refresh() {
        const auto first_row_of = [this](const std::string& name) {
            return index_of(subjects_, name, [this](const Subject& each) { return mods_[each.mod].name; });
        };
        const int selected = rows_.empty() ? 0 : menu_.selected(rows_.size());
        const std::string name = rows_.empty() ? "" : mods_[subjects_[selected].mod].name;
        const int within = selected - first_row_of(name);
        revision_ = service_.mod_progress().revision;
        mods_ = service_.mods();
        rows_.clear();
        subjects_.clear();
        for (std::size_t mod = 0; mod < mods_.size(); ++mod) add_rows(mod);
        if (const int now = first_row_of(name) + within; now != selected) menu_.select(now);
    }

    std::vector<Course> courses_of(const ModEntry& mod) const {
        std::vector<Course> courses;
        if (mod.has_campaign && catalogue().campaign.stages.size() > 1) {
            Course& campaign = courses.emplace_back();
            for (const StageId stage : catalogue().campaign.stages)
                campaign.push_back(catalogue().stages[stage].id);
        }
        for (const std::string& stage : mod.stages) courses.push_back({stage});
        for (const play::AuthorClear& clear : mod.clears) {
            if (std::ranges::count(courses, clear.stages) == 0) courses.push_back(clear.stages);
        }
        return courses;
    }

    void add(MenuItem row, Subject subject) {
        rows_.push_back(std::move(row));
        subjects_.push_back(subject);
    }

    void add_rows(std::size_t index) {
        const ModEntry& mod = mods_[index];
        // The rows are made again in the next update, since this one is still running.
        const auto toggle = [this, name = mod.name](int) {
            service_.toggle_mod(name);
            revision_.reset();
        };
        add({.label = title_of(mod),
             .help = mod.active ? "A mod that is switched on later lies over the others."
                                : "Switch it on to fly its stages.",
             .adjust = toggle,
             .on = mod.active},
            {index, mod.clears.empty() ? nullptr : &mod.clears.front()});
        for (const Course& course : courses_of(mod)) add_course(index, course);
        if (mod.warnings.empty()) return;
        add(inner_item(
                "Warnings", std::to_string(mod.warnings.size()), "What may be wrong with this mod.",
                [this, &mod] { return push(warnings_page(context_, mod.warnings)); }, theme::fire),
            {index});
    }

    void add_course(std::size_t index, const Course& course) {
        const std::vector<play::AuthorClear>& clears = mods_[index].clears;
        const auto first = std::ranges::find(clears, course, &play::AuthorClear::stages);
        const auto fly = [this, course] { return fly_course(course); };
        add(course.size() > 1 ? inner_item("Campaign", "Play", "Play its stages in order.", fly)
                              : inner_item(name_of(catalogue().stages, course.front()), "Play stage",
                                           "Play this stage alone.", fly),
            {index, first == clears.end() ? nullptr : &*first});
        for (const play::AuthorClear& clear : clears) {
            if (clear.stages != course) continue;
            add(inner_item(
                    "Beat the author", theme::grouped(clear.score),
                    "Fly it with the author's ship, difficulty and seed.",
                    [this, &clear] { return challenge(clear); }, theme::gold),
                {index, &clear});
            add(inner_item("Watch the clear", "Replay", "See how the author did it.",
                           [this, &clear] { return push(replay_screen(context_, clear.open)); }),
                {index, &clear});
        }
    }

    Transition fly_course(const Course& course) {
        service_.finish_loading();
        std::vector<StageId> stages;
        for (const std::string& id : course) stages.push_back(catalogue().stages.find(id));
        if (std::ranges::count(stages, StageId{}) > 0) return stay();
        return push(launch(context_, chosen_setup(context_, std::move(stages))));
    }

    Transition challenge(const play::AuthorClear& clear) {
        service_.finish_loading();
        sim::Setup setup = play::remap_ids(clear.setup, *clear.content, catalogue());
        setup.players = std::min(clear.players, context_.settings.players);
        play::RunPtr run = service_.start(setup);
        run->seed_chosen = true;
        return push(play_screen(context_, std::move(run)));
    }

    std::vector<Prompt> prompts() {
        if (rows_.empty()) return {back_prompt_for(context_, "Back")};
        // The mouse selects rows on its way to the prompts, which must keep still for it.
        const bool switches =
            context_.device != input::Device::mouse && rows_[menu_.selected(rows_.size())].on;
        return {{MenuAction::confirm, switches ? "Switch" : "Select"}, back_prompt_for(context_, "Back")};
    }

    std::string where_mods_go() const {
        const std::string folder = service_.mods_folder();
        return folder.empty() ? "Drop a mod's folder or zip on this window."
                              : fmt::format("Drop a mod on this window, or put it in {}", folder);
    }

    void draw_empty(const Canvas& page, const ModsLayout& layout) const {
        theme::panel(page, layout.card);
        const Rect words = layout.card.inset(24);
        const gfx::TextStyle style = theme::centred(theme::in(theme::small, theme::accent));
        const auto lines = static_cast<float>(page.wrap(where_mods_go(), words.width, style).size());
        page.clipped(words).paragraph(
            where_mods_go(),
            {words.x, words.centre().y - lines * style.line_height() / 2, words.width, words.height}, style);
        page.text("No mods yet", layout.list.centre() - Point{0, 18}, theme::centred(theme::item));
        page.text("To make one, run: starwake new-mod my-mod", layout.list.centre() + Point{0, 18},
                  theme::centred(theme::in(theme::small, theme::muted)));
    }

    void draw_chosen(const Canvas& page, const ModsLayout& layout) const {
        const int selected = menu_.selected(rows_.size());
        draw_mod_card(page, layout.card, mods_[subjects_[selected].mod], subjects_[selected].clear);
        const float width = layout.card.right() - layout.list.x;
        draw_fitted(page, rows_[selected].help, {page_middle, 610}, width, theme::centred(theme::small));
        draw_fitted(page, where_mods_go(), {page_middle, 634}, width,
                    theme::centred(theme::in(theme::small, theme::muted)));
    }

    UiContext& context_;
    ContentService& service_;
    Menu menu_;
    PromptBar bar_;
    std::optional<int> revision_;
    std::vector<ModEntry> mods_;
    MenuItems rows_;
    std::vector<Subject> subjects_;  ///< There is one for each row.
};

}  // namespace

ScreenPtr mods_screen(UiContext& context) {
    return std::make_unique<ModsScreen>(context);
}

}  // namespace starwake::ui
