#include <starwake/play/boss_starts.hpp>

#include "menus/launch.hpp"
#include "pages.hpp"
#include "widgets/medals.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

/// Says where one phase of a boss is met.
struct PhasePlace {
    StageId stage;
    play::BossStart start;
    int phase = 0;
};

std::vector<PhasePlace> phase_places(const Content& content) {
    std::vector<StageId> stages = campaign_stages(content);
    for (const StageId id : {content.campaign.boss_rush, content.campaign.caravan}) {
        if (id) stages.push_back(id);
    }
    std::vector<PhasePlace> places;
    std::set<std::uint16_t> listed;
    for (const StageId stage : stages) {
        for (const play::BossStart& start : play::boss_starts_in(content, content.stages[stage])) {
            if (!listed.insert(start.boss.index).second) continue;
            for (int phase = 0; phase < std::ssize(content.monsters[start.boss].phases); ++phase)
                places.push_back({stage, start, phase});
        }
    }
    return places;
}

struct PhaseRow {
    std::string name, boss;
    play::PhaseRecord record;
    bool met = false;

    void operator()(const Canvas& page, Rect row, bool selected) const {
        const float y = row.centre().y;
        draw_medal(page, medal_limit - 1, record.captures > 0, {row.x + 28, y}, 24);
        draw_fitted(page, met ? name : "? ? ?", {row.x + 50, y}, 224,
                    theme::in(theme::body, selected ? gfx::white
                                           : met    ? theme::text
                                                    : theme::disabled));
        if (!met) return;
        draw_fitted(page, boss, {row.x + 284, y}, 148, theme::in(theme::small, theme::muted));
        page.text(
            fmt::format("{} / {}", record.captures, record.attempts), {row.right() - 16, y},
            theme::flush_right(theme::in(theme::small, record.captures > 0 ? theme::gold : theme::muted)));
    }
};

class PhasesScreen final : public PageScreen {
public:
    explicit PhasesScreen(UiContext& context)
        : PageScreen(context,
                     {.title = tr("Boss phases"), .trim = theme::gold, .width = page_width, .row = 36}) {}

    void shown() override {
        career_ = saves().career();
        reached_ = saves().unlocks();
    }

private:
    Transition practise(const PhasePlace& place) {
        sim::Setup setup = chosen_setup(context_, {place.stage});
        setup.start_clock = place.start.clock;
        setup.start_phase = place.phase;
        return push(launch_practice(context_, setup));
    }

    MenuItem phase_item(const PhasePlace& place) {
        const MonsterDef& boss = catalogue().monsters[place.start.boss];
        const auto found = career_.phases.find({boss.id, place.phase, context_.settings.difficulty});
        const play::PhaseRecord record = found == career_.phases.end() ? play::PhaseRecord{} : found->second;
        const bool met =
            record.attempts > 0 ||
            play::is_open(reached_, play::unlock_key(catalogue().stages[place.stage], boss, place.phase));
        const std::string& name = boss.phases[place.phase].name;
        return {
            .help = met ? tr("These are your captures and attempts. Beat a phase with no hit and no bomb to "
                             "capture it.")
                        : tr("You have not met this phase yet."),
            .choose = [this, place] { return practise(place); },
            .enabled = met,
            .verb = tr("Practise"),
            .paint = PhaseRow{name.empty() ? tr("Phase {0}", place.phase + 1) : tr(name), name_of(boss),
                              record, met}};
    }

    MenuItems items() override {
        MenuItems rows{difficulty_item(context_)};
        for (const PhasePlace& place : phase_places(catalogue())) rows.push_back(phase_item(place));
        return rows;
    }

    play::Career career_;
    play::Unlocks reached_;
};

}  // namespace

ScreenPtr phases_screen(UiContext& context) {
    return std::make_unique<PhasesScreen>(context);
}

}  // namespace starwake::ui
