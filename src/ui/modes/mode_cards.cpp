#include "mode_cards.hpp"

#include <starwake/language/tr.hpp>

namespace starwake::ui {

std::vector<ModeCard> mode_cards(const Content& content) {
    using enum play::Mode;
    const Campaign& campaign = content.campaign;
    std::vector<ModeCard> cards{{arcade, "mode_arcade",
                                 tr("Fly the whole campaign, from the first stage to the last."),
                                 campaign.stages}};
    const auto add = [&](play::Mode mode, const char* picture, const std::string& help, StageId id) {
        if (id) cards.push_back({mode, picture, help, {id}});
    };
    if (!campaign.missions.empty())
        cards.push_back(
            {mission, "mode_missions", tr("Each short flight teaches one thing, and has medals to win.")});
    cards.push_back({stage, "mode_stage", tr("Fly any stage that you have reached, on its own, for score.")});
    add(boss_rush, "mode_boss_rush", tr("Fight the bosses one after another, with nothing in between."),
        campaign.boss_rush);
    add(caravan, "mode_caravan", tr("Score all that you can in three minutes."), campaign.caravan);
    add(daily, "mode_daily", tr("Everyone flies the same Endless run today. It changes at midnight UTC."),
        campaign.endless);
    add(endless, "mode_endless", tr("A seed builds ever harder waves and terrain."), campaign.endless);
    add(classic, "mode_classic", tr("You have one life and no bombs, and it never ends."), campaign.classic);
    return cards;
}

void draw_mode_card(const Canvas& page, Rect area, const ModeCard& card, std::string_view note,
                    bool selected) {
    if (selected) page.glow(area.inset(-56), gfx::faded(theme::accent, 0.55f));
    draw_cropped(page, card.picture, 4.0f / 3, area, selected ? gfx::white : gfx::rgb(0xA4ACC8));
    const float shade = std::min(72.0f, area.height / 2);
    page.fade_down({area.x, area.bottom() - shade, area.width, shade}, gfx::faded(theme::space, 0),
                   theme::space);
    const float y = area.bottom() - 18;
    const float used =
        page.text_within(mode_title(card.mode), {area.x + 12, y}, area.width - 24,
                         theme::shadowed(theme::in(theme::item, selected ? gfx::white : theme::text)));
    const gfx::TextStyle style = theme::shadowed(theme::flush_right(theme::in(theme::small, theme::gold)));
    const bool fits_beside = page.measure(note, style) < area.width - used - 32;
    page.text(note, {area.right() - 12, fits_beside ? y + 2 : area.y + 16}, style);
    page.outline(area, selected ? 3 : 1, selected ? theme::accent : theme::rule);
}

std::string secret_condition(const Content& content) {
    return content.campaign.secret_stages.empty() ? "" : tr(content.campaign.secret_condition);
}

bool is_in_secret_stage(const play::Run& run, const Content& catalogue) {
    const std::string& id = run.timeline.content().stages[run.timeline.world().stage.id].id;
    return std::ranges::count(catalogue.campaign.secret_stages, catalogue.stages.find(id)) > 0;
}

}  // namespace starwake::ui
