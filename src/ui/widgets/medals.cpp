#include "medals.hpp"

#include "widgets.hpp"

namespace starwake::ui {

void draw_medal(const Canvas& canvas, std::size_t place, bool won, Point centre, float size) {
    constexpr std::array<std::string_view, medal_limit> sprites{"medal_bronze", "medal_silver", "medal_gold"};
    canvas.sprite(won ? sprites.at(place) : "medal_socket", centre, {size, size});
}

void draw_medal_goals(const Canvas& canvas, const StageDef& stage, const play::Medals& won, Rect area) {
    for (std::size_t i = 0; i < stage.medals.size(); ++i) {
        const float y = area.y + medal_row_height * (static_cast<float>(i) + 0.5f);
        draw_medal(canvas, i, won.at(i), {area.x + 16, y}, 30);
        draw_fitted(canvas, tr(stage.medals[i].text), {area.x + 44, y}, area.width - 44,
                    theme::in(theme::small, won.at(i) ? theme::gold : theme::text));
    }
}

MedalCount count_mission_medals(const Content& content, const play::Career& career) {
    MedalCount count;
    for (const StageId id : content.campaign.missions) {
        const StageDef& mission = content.stages[id];
        const play::Medals won = career.medals_of(mission.id);
        count.offered += static_cast<int>(mission.medals.size());
        count.won +=
            static_cast<int>(std::count(won.begin(), won.begin() + std::ssize(mission.medals), true));
    }
    return count;
}

}  // namespace starwake::ui
