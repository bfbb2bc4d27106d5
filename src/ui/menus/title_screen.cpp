#include <starwake/ui/online.hpp>

#include "launch.hpp"
#include "pages.hpp"
#include "replay/run_labels.hpp"
#include "widgets/menu_backdrop.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

#include <cmath>

namespace starwake::ui {
namespace {

constexpr float seconds_before_demo = 12;

/// The menu stands at the left of the picture, which is smaller in a narrow window.
struct TitleLayout {
    float logo_x = page_middle, menu_x = 140;
    Point picture{430, 440};
    float zoom = 0.62f;

    static TitleLayout of(const Canvas& page) {
        const float half = std::min(page.bounds().width, 1320.0f) / 2;
        if (half < 480) return {};
        const float left = page_middle - half + 290;
        return {left, left, {page_middle + half - half * 0.56f, 310}, std::min(1.0f, half / 640)};
    }
};

/// No frame waits for the picture.
void draw_key_art(const Canvas& page, const TitleLayout& layout, float arriving, double time) {
    const Canvas art = page.moved(layout.picture).scaled(layout.zoom);
    art.scenery("title_sun", {130, -130}, {760, 760});
    const Point drift{3 * wave(time, 5.3) - 90 * arriving, 4 * wave(time, 3.7) + 120 * arriving};
    art.scenery("title_squadron", Point{-20, 40} + drift, {820, 660});
}

void draw_mod_picture(const Canvas& page, const TitleLayout& layout, const std::string& picture,
                      float arriving) {
    const Canvas art = page.moved(layout.picture).scaled(layout.zoom).faded(1 - arriving);
    const gfx::Size size = fitted_size(art, picture, {480, 480});
    theme::panel(art, Rect::around({}, size).inset(-6));
    art.scenery(picture, {}, size);
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(UiContext& context) : context_(context), menu_(context), bar_(context) {}

    void shown() override {
        const bool none_before = suspended_.empty();
        suspended_ = context_.services.saves.suspended();
        const bool had_pass = pass_.has_value();
        if (OnlineService* online = context_.services.online) pass_ = online->kept_pass();
        if (suspended_.empty() != none_before || pass_.has_value() != had_pass) menu_.select(0);
        idle_ = 0;
    }

    Transition update(const FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        age_ += frame.seconds();
        idle_ = controls.presses.empty() && controls.menu.empty() && !controls.pointer.moved
                    ? idle_ + frame.seconds()
                    : 0;
        if (idle_ > seconds_before_demo) {
            idle_ = 0;
            return push(demo_screen(context_));
        }
        if (Transition transition = bar_.update(prompts(), controls)) return transition;
        const MenuItems rows = items();
        if (controls.has(MenuAction::back)) menu_.select(static_cast<int>(rows.size()) - 1);
        return menu_.update(rows, frame);
    }

    BackdropKind backdrop() const override { return BackdropKind::moving; }
    void draw_backdrop(const Canvas& window) override { sky_.draw(window, context_.time); }
    void covered() override { sky_ = {}; }
    std::optional<gfx::MusicCue> music() const override { return gfx::MusicCue{"title"}; }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const float arriving = std::exp(-3 * age_);
        const TitleLayout layout = TitleLayout::of(page);
        // The program's first frame waits for all that it draws, so the picture fades in after it.
        if (std::exchange(drawn_, true)) {
            const ModCover* cover = context_.services.content_service.title_cover();
            cover != nullptr && !cover->picture.empty()
                ? draw_mod_picture(page, layout, cover->picture, arriving)
                : draw_key_art(page, layout, arriving, context_.time);
        }
        draw_logo(page.moved({layout.logo_x - page_middle, -16}), arriving);

        const MenuItems rows = items();
        const float row = std::min(36.0f, std::floor(366 / static_cast<float>(rows.size())));
        const float height = row * static_cast<float>(rows.size());
        const Rect list = Rect::around({layout.menu_x, 410}, {248, height});
        page.glow(list.inset(-70), gfx::faded(theme::space, 0.85f), gfx::Blend::alpha);
        menu_.draw(rows, page, list, row);
        page.fade_down({page.bounds().x, 560, page.bounds().width, 56}, gfx::faded(theme::space, 0),
                       gfx::faded(theme::space, 0.7f));
        page.fade_down({page.bounds().x, 616, page.bounds().width, page.bounds().bottom() - 616},
                       gfx::faded(theme::space, 0.7f), theme::space);
        draw_fitted(page, rows[menu_.selected(rows.size())].help, {layout.logo_x, 624}, page_width,
                    theme::shadowed(theme::centred(theme::small)));
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

private:
    void draw_logo(const Canvas& page, float arriving) const {
        const gfx::Size size = fitted_size(page, "logo", {520, 164});
        const Point centre{page_middle, std::min(128.0f, 193 - size.height / 2)};
        page.glow(Rect::around(centre, {900, 360}), gfx::faded(theme::space, 0.9f), gfx::Blend::alpha);
        page.glow(Rect::around(centre, {680, 240}),
                  gfx::faded(theme::accent, 0.16f + 0.04f * wave(context_.time, 4)));
        page.sprite("logo", centre, size, {.whiten = arriving});
        // A glint crosses the letters now and then.
        const float glint = static_cast<float>(std::fmod(context_.time, 6.0)) * 600 - 60;
        for (const float width : {72.0f, 40.0f, 16.0f}) {
            page.clipped(Rect::around({glint, centre.y}, {width, size.height}))
                .sprite("logo", centre, size,
                        {.tint = gfx::faded(gfx::white, 0.2f), .blend = gfx::Blend::add});
        }
        gfx::TextStyle motto = theme::centred(theme::label);
        motto.spacing = 5;
        const ModCover* cover = context_.services.content_service.title_cover();
        const std::string tagline =
            cover != nullptr ? theme::capitals(tr(cover->tagline)) : tr("FLY CLOSE. BURN BRIGHT.");

        draw_fitted(page.faded(1 - arriving), tagline, {page_middle, 206}, page_width, motto);
    }

    MenuItems items() {
        const Settings& settings = context_.settings;
        const Content& content = context_.services.content_service.catalogue();
        std::vector<std::string> choices{mode_title(play::Mode::arcade),
                                         name_of(content.ships[chosen_ship(context_, 0)]),
                                         difficulty_title(settings.difficulty)};
        if (settings.players > 1) choices.push_back(tr("Two players"));
        MenuItems rows{
            {tr("Play"), dotted(choices), [this] { return push(launch_arcade(context_)); }},
            link_item(tr("Ships and modes"), tr("Choose a mode, and then a ship and a difficulty."), context_,
                      modes_screen),
            link_item(tr("Practice"), tr("Any stage or boss that you have reached, with rewind."), context_,
                      practice_screen),
            link_item(tr("Career"), tr("Your clears, captures and medals, and the music room."), context_,
                      career_screen),
            link_item(tr("Scores"), tr("The best runs, each with its replay."), context_, scores_screen),
            link_item(tr("Replays"), tr("Watch any run, and take over at any moment."), context_,
                      replays_screen),
            link_item(tr("Mods"), tr("Other people's stages, ships and art, or your own."), context_,
                      mods_screen),
            link_item(tr("Options"), tr("Display, sound, controls and access."), context_, options_screen),
            {tr("Quit"), "", [] { return pop(); }}};
        if (const auto& make_editor = context_.services.make_editor) {
            rows.insert(rows.end() - 2, {tr("Make"), tr("Paint a stage, place its monsters, and fly it."),
                                         [this, &make_editor] { return push(make_editor(context_)); }});
        }
        if (context_.services.online != nullptr) {
            rows.insert(rows.begin() + 2,
                        link_item(tr("Online"), tr("Fly with a friend on another machine, or watch."),
                                  context_, online_screen));
        }
        if (!suspended_.empty()) rows.insert(rows.begin(), continue_item());
        if (pass_) {
            rows.insert(rows.begin(),
                        {tr("Rejoin"), tr("Take your seat again in {0}'s game.", pass_->host_name),
                         [this, pass = *pass_] { return push(rejoin_screen(context_, pass)); }});
        }
        return rows;
    }

    MenuItem continue_item() {
        if (suspended_.size() > 1)
            return link_item(tr("Continue"),
                             tr_count("{0} run is waiting.", "{0} runs are waiting.", suspended_.size()),
                             context_, continue_screen);
        const replay::Header& header = suspended_.front().header;
        return {tr("Continue"),
                tr("{0}  ·  {1} in  ·  {2} points",
                   run_title(suspended_.front(), context_.services.content_service.catalogue()),
                   clock_text(header.ticks), theme::grouped(header.score)),
                [this] { return push(resume_screen(context_, suspended_.front().name)); }};
    }

    /// A newcomer learns how to fly before the first key is pressed.
    std::vector<Prompt> prompts() const {
        std::vector<Prompt> list{{MenuAction::confirm, tr("Select")}};
        for (const input::Action action :
             {input::Action::fire, input::Action::focus, input::Action::bomb, input::Action::burn}) {
            const std::vector<input::Control>& controls = context_.controls_for(action);
            if (!controls.empty()) list.push_back({controls.front(), action_title(action)});
        }
        return list;
    }

    UiContext& context_;
    MenuBackdrop sky_;
    Menu menu_;
    PromptBar bar_;
    std::vector<play::ReplayEntry> suspended_;
    std::optional<GuestPass> pass_;
    float age_ = 0, idle_ = 0;
    bool drawn_ = false;
};

}  // namespace

ScreenPtr title_screen(UiContext& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace starwake::ui
