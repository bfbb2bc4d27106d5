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
        context, {.title = tr("Warnings"), .trim = theme::fire, .width = page_width}, [&context, warnings] {
            MenuItems rows;
            for (const std::string& warning : warnings) {
                const std::string location = warning.substr(0, warning.find(": warning: "));
                rows.push_back(
                    {location.substr(location.find_last_of("/\\") + 1), tr("Select it to read the warning."),
                     [&context, warning] { return push(message_screen(context, tr("Warning"), warning)); }});
            }
            return rows;
        });
}

/// The card stands beside the list in a wide window, and above it in a narrow one.
struct ModsLayout {
    static constexpr float row = 36;
    Rect card{24, 68, page_width, 268}, list{24, 344, page_width, 7 * row + 16};

    static ModsLayout of(const Canvas& page) {
        if (page.bounds().width < 1040) return {};
        constexpr float height = 14 * row + 36;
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
        : context_(context), service_(context.services.content_service), menu_(context), bar_(context) {
        refresh();
    }

    void shown() override {
        service_.read_covers();
        refresh();
    }

    /// A mod has been dropped on the window, so that one key flies it.
    void content_changed() override {
        refresh();
        const std::vector<std::string> active = service_.active_mods();
        if (active.empty()) return;
        const int first = first_row_of(active.back());
        const ModEntry* mod = subjects_[first].mod;
        menu_.select(mod != nullptr && !courses_of(*mod).empty() ? first + 1 : first);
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
        draw_heading(page, tr("Mods"), 32);
        theme::panel(page, layout.list);
        menu_.draw(rows_, page, layout.list.inset(8), ModsLayout::row);
        const int selected = menu_.selected(rows_.size());
        const Subject& subject = subjects_[selected];
        subject.mod != nullptr ? draw_mod_card(page, layout.card, *subject.mod, subject.clear)
                               : draw_advice(page, layout.card);
        draw_fitted(page, rows_[selected].help, {page_middle, 632}, page_width,
                    theme::centred(theme::in(theme::small, theme::muted)));
        bar_.draw(prompts(), page, prompts_position, page_width + 32);
    }

private:
    using Course = std::vector<std::string>;

    /// What the card shows while a row is selected.
    struct Subject {
        const ModEntry* mod = nullptr;  ///< The last row has none.
        const play::AuthorClear* clear = nullptr;

        std::string name() const { return mod != nullptr ? mod->name : ""; }
    };

    const Content& catalogue() const { return service_.catalogue(); }
    int first_row_of(const std::string& mod) const { return index_of(subjects_, mod, &Subject::name); }

    /// The selection keeps its place within its mod, though rows may have come or gone above it.
    void refresh() {
        const bool first_time = rows_.empty();
        const int selected = first_time ? 0 : menu_.selected(rows_.size());
        const std::string name = first_time ? "" : subjects_[selected].name();
        const int within = selected - first_row_of(name);
        revision_ = service_.mod_progress().revision;
        mods_ = service_.mods();
        rows_.clear();
        subjects_.clear();
        for (const ModEntry& mod : mods_) add_rows(mod);
        add({.label = tr("Add a mod"),
             .help = tr("A mod is a folder or a zip."),
             .choose = [this] { return push(message_screen(context_, tr("Add a mod"), where_mods_go())); }},
            {});
        if (const int now = first_row_of(name) + within; !first_time && now != selected) menu_.select(now);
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

    void add_rows(const ModEntry& mod) {
        // The rows are made again in the next update, since this one is still running.
        const auto toggle = [this, name = mod.name](int) {
            service_.toggle_mod(name);
            revision_.reset();
        };
        add({.label = title_of(mod),
             .help = mod.active ? tr("A mod that is switched on later lies over the others.")
                                : tr("Switch it on to fly its stages."),
             .adjust = toggle,
             .on = mod.active},
            {&mod, mod.clears.empty() ? nullptr : &mod.clears.front()});
        for (const Course& course : courses_of(mod)) add_course(mod, course);
        if (mod.warnings.empty()) return;
        add(inner_item(
                tr("Warnings"), std::to_string(mod.warnings.size()), tr("What may be wrong with this mod."),
                [this, &mod] { return push(warnings_page(context_, mod.warnings)); }, theme::fire),
            {&mod});
    }

    void add_course(const ModEntry& mod, const Course& course) {
        const std::vector<play::AuthorClear>& clears = mod.clears;
        const auto first = std::ranges::find(clears, course, &play::AuthorClear::stages);
        const auto fly = [this, course] { return fly_course(course); };
        add(course.size() > 1 ? inner_item(tr("Campaign"), tr("Play"), tr("Play its stages in order."), fly)
                              : inner_item(name_of(catalogue().stages, course.front()), tr("Play stage"),
                                           tr("Play this stage alone."), fly),
            {&mod, first == clears.end() ? nullptr : &*first});
        for (const play::AuthorClear& clear : clears) {
            if (clear.stages != course) continue;
            add(inner_item(
                    tr("Beat the author"), theme::grouped(clear.score),
                    tr("Fly it with the author's ship, difficulty and seed."),
                    [this, &clear] { return challenge(clear); }, theme::gold),
                {&mod, &clear});
            add(inner_item(tr("Watch the clear"), tr("Replay"), tr("See how the author did it."),
                           [this, &clear] { return push(replay_screen(context_, clear.open)); }),
                {&mod, &clear});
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
        // The mouse selects rows on its way to the prompts, which must keep still for it.
        const bool switches =
            context_.device != input::Device::mouse && rows_[menu_.selected(rows_.size())].on;
        return {{MenuAction::confirm, switches ? tr("Switch") : tr("Select")},
                back_prompt_for(context_, tr("Back"))};
    }

    std::string where_mods_go() const {
        const std::string folder = service_.mods_folder();
        return folder.empty() ? tr("Drop a mod's folder or zip on this window.")
                              : tr("Drop a mod's folder or zip on this window, or put it in:\n{0}", folder);
    }

    void draw_advice(const Canvas& page, Rect card) const {
        theme::panel(page, card);
        const Point centre = card.centre();
        page.text(mods_.empty() ? tr("No mods yet") : tr("More mods"), centre - Point{0, 92},
                  theme::centred(theme::item));
        const Rect words = Rect::around(centre, {card.width - 48, 120});
        page.paragraph_within(where_mods_go(), words, theme::centred(theme::in(theme::small, theme::accent)));
        page.text_within(tr("To make one, choose Make on the title screen."), centre + Point{0, 92},
                         card.width - 32, theme::centred(theme::in(theme::small, theme::muted)));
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
