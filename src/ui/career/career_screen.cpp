#include "menus/launch.hpp"
#include "modes/mode_cards.hpp"
#include "pages.hpp"
#include "widgets/medals.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

enum class Honour : std::uint8_t { none, cleared, one_credit, true_clear };

void draw_honour(const Canvas& page, Honour honour, Point centre, float size) {
    constexpr std::array sprites{"medal_socket", "honour_clear", "honour_one_credit", "honour_true"};
    page.sprite(sprites.at(static_cast<std::size_t>(honour)), centre, {size, size});
}

/// A clear with assists is a plain one.
Honour honour_of(const play::TableKey& table, const play::Clear& clear, const Content& content) {
    if (table.assisted) return Honour::cleared;
    const auto is_cleared = [&](StageId id) { return clear.last_stages.contains(content.stages[id].id); };
    if (std::ranges::any_of(content.campaign.secret_stages, is_cleared)) return Honour::true_clear;
    return clear.one_credit ? Honour::one_credit : Honour::cleared;
}

class CareerScreen final : public PageScreen {
public:
    explicit CareerScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Career"),
                               .trim = theme::gold,
                               .width = page_width,
                               .header_height = 300,
                               .row = 36}) {
        context.services.content_service.finish_loading();
    }

    void shown() override { career_ = saves().career(); }

private:
    static constexpr float names_width = 152, grid_height = 174;

    Honour honour_for(const ShipDef& ship, Difficulty difficulty, const std::string& mods) const {
        Honour best = Honour::none;
        for (const auto& [table, clear] : career_.clears) {
            if (table.ship == ship.id && table.difficulty == difficulty && table.mods == mods)
                best = std::max(best, honour_of(table, clear, catalogue()));
        }
        return best;
    }

    MenuItems items() override {
        MenuItems rows{
            link_item(tr("Boss phases"),
                      tr("See your captures and attempts, and practise any phase that you have met."),
                      context_, phases_screen),
            link_item(tr("Stage bests"), tr("See the most that you have scored in each stage."), context_,
                      bests_screen)};
        int captures = 0;
        for (const auto& [key, record] : career_.phases) captures += record.captures > 0 ? 1 : 0;
        rows.front().value = tr("Captured: {0}", captures);
        if (const MedalCount medals = count_mission_medals(catalogue(), career_); medals.offered > 0) {
            rows.push_back(
                link_item(tr("Missions"), tr("Each mission has medals to win."), context_, missions_screen));
            rows.back().value = tr("Medals: {0} of {1}", medals.won, medals.offered);
        }
        if (!catalogue().campaign.music_room.empty())
            rows.push_back(
                link_item(tr("Music room"), tr("Listen to any track."), context_, music_room_screen));
        return rows;
    }

    /// A campaign with more ships than fit shows the chosen one and those after it.
    void draw_clears(const Canvas& page, Rect area) const {
        constexpr std::size_t most_rows = 4;
        const Content& content = catalogue();
        const std::vector<ShipId>& ships = content.campaign.ships;
        const std::size_t rows = std::min(ships.size(), most_rows);
        const std::size_t first =
            std::min<std::size_t>(index_of(ships, chosen_ship(context_, 0)), ships.size() - rows);
        const std::string mods = chosen_table(context_, "", content.campaign.stages.front()).mods;
        const Point pitch{(area.width - names_width) / difficulty_names.size(),
                          grid_height / static_cast<float>(rows)};
        const auto x_of = [&](std::size_t level) {
            return area.x + names_width + pitch.x * (static_cast<float>(level) + 0.5f);
        };
        for (std::size_t level = 0; level < difficulty_names.size(); ++level) {
            page.text_within(difficulty_title(static_cast<Difficulty>(level)), {x_of(level), area.y + 12},
                             pitch.x - 4, theme::centred(theme::in(theme::small, theme::muted)));
        }
        for (std::size_t row = 0; row < rows; ++row) {
            const ShipDef& ship = content.ships[ships[first + row]];
            const float top = area.y + 28 + pitch.y * static_cast<float>(row), y = top + pitch.y / 2;
            page.rect({area.x, top, area.width, 1}, theme::rule);
            draw_ship(page.clipped({area.x, top, 56, pitch.y}).moved({area.x + 28, y - 3}).scaled(0.85f),
                      ship, {}, context_.time);
            draw_fitted(page, name_of(ship), {area.x + 60, y}, names_width - 56, theme::body);
            for (std::size_t level = 0; level < difficulty_names.size(); ++level)
                draw_honour(page, honour_for(ship, static_cast<Difficulty>(level), mods), {x_of(level), y},
                            std::min(50.0f, pitch.y - 4));
        }
    }

    void draw_header(const Canvas& page, Rect area) override {
        theme::panel(page, area, layout_.trim);
        const Rect inner = area.inset(12);
        draw_clears(page, inner);
        const float y = inner.y + grid_height + 48;
        page.rect({inner.x, y - 20, inner.width, 1}, theme::rule);
        float x = inner.x + 56;
        for (const auto& [honour, name] : {std::pair{Honour::cleared, tr_as("a run that was won", "Clear")},
                                           {Honour::one_credit, tr("One credit")},
                                           {Honour::true_clear, tr("True clear")}}) {
            draw_honour(page, honour, {x, y}, 26);
            page.text_within(name, {x + 20, y}, 116, theme::in(theme::small, theme::muted));
            x += 156;
        }
        const Rect words{inner.x, y + 18, inner.width, 48};
        page.paragraph_within(secret_condition(catalogue()), words,
                              theme::centred(theme::in(theme::small, theme::gold)));
    }

    play::Career career_;
};

}  // namespace

ScreenPtr career_screen(UiContext& context) {
    return std::make_unique<CareerScreen>(context);
}

}  // namespace starwake::ui
