#include "pages.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

std::string title_of(const MusicRoomTrack& track) {
    return tr(track.title.empty() ? titled(track.music) : track.title);
}

class MusicRoomScreen final : public PageScreen {
public:
    explicit MusicRoomScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Music room"),
                               .trim = theme::laser,
                               .width = page_width,
                               .header_height = 150,
                               .row = 36}) {}

    std::optional<gfx::MusicCue> music() const override {
        if (!playing_) return std::nullopt;
        return gfx::MusicCue{.id = playing_->music, .layer = layer_};
    }

private:
    MenuItems items() override {
        MenuItems rows;
        for (const MusicRoomTrack& track : catalogue().campaign.music_room) {
            const bool playing = playing_ && playing_->music == track.music;
            rows.push_back({.label = title_of(track),
                            .help = tr(track.note),
                            .choose = staying([this, track] { playing_ = track; }),
                            .value = playing ? tr("Playing") : fmt::format("{:02}", rows.size() + 1),
                            .verb = tr_as("music or a replay", "Play")});
        }
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list = row_prompts();
        list.insert(list.end() - 1,
                    {MenuAction::alternate, tr("Wake layer"), staying([this] { layer_ = !layer_; })});
        return list;
    }

    void draw_header(const Canvas& page, Rect area) override {
        draw_cropped(page, "music_room", 552.0f / 150, area);
        page.outline(area, 1, theme::rule);
        const float x = area.x + 20;
        page.text(playing_ ? tr("NOW PLAYING") : tr("CHOOSE A TRACK"), {x, area.y + 40},
                  theme::shadowed(theme::label));
        if (playing_)
            draw_fitted(page, title_of(*playing_), {x, area.y + 76}, 340,
                        theme::shadowed({.size = 32, .colour = theme::text}));
        if (layer_)
            page.text(tr("The wake's layer is on."), {x, area.y + 116},
                      theme::shadowed(theme::in(theme::small, theme::fire)));
    }

    std::optional<MusicRoomTrack> playing_;
    bool layer_ = false;
};

}  // namespace

ScreenPtr music_room_screen(UiContext& context) {
    return std::make_unique<MusicRoomScreen>(context);
}

}  // namespace starwake::ui
