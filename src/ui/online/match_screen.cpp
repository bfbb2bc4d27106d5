// The screen that owns an online game. It shows the connecting and the ending, and opens the rest.

#include "link_widgets.hpp"
#include "online_pages.hpp"
#include "widgets/note.hpp"

namespace starwake::ui {
namespace {

using net::JoinStep;
using net::MatchPhase;

constexpr float longest_parting_seconds = 1.5f, step_height = 32, advice_height = 92;

/// The steps of joining, of which those before `current` are done.
struct JoinProgress {
    std::vector<std::string> steps;
    std::size_t current = 0;
    bool failed = false;
    std::string sentence;
    std::optional<float> share;

    void add(std::string step, bool reached) {
        if (reached) current = steps.size();
        steps.push_back(std::move(step));
    }
};

JoinProgress progress_of(const OnlineGame& game, bool listed) {
    const net::JoinStatus status = game.guest_link()->status();
    const net::GuestMatch& match = *game.guest();
    const bool called = !status.tried.empty() || match.is_connected();
    const bool admitted = game.room().seats[net::host_player].presence == net::Presence::present;
    const bool greeted = match.is_connected() || status.step == JoinStep::full || (called && match.ending());
    const bool arriving = match.phase() == MatchPhase::arriving;

    JoinProgress progress{.failed = status.step >= JoinStep::no_answer || match.ending(),
                          .sentence = game.ending().value_or(describe(status))};
    progress.add(listed ? tr("Ask to join") : tr("Read the code"), true);
    if (listed) progress.add(tr("Get the host's consent"), !status.check_word.empty());
    if (!game.pass().address.empty()) progress.add(tr("Look up the address"), true);
    progress.add(tr("Reach the host"), called);
    progress.add(tr("Take a place"), greeted);
    if (!admitted || game.room().run_number == 0) return progress;
    progress.add(tr("Receive the run"), arriving);
    progress.add(tr("Catch up"), arriving && match.run() != nullptr);
    if (const play::Run* run = arriving ? match.run() : nullptr) {
        const auto played = static_cast<float>(run->timeline.tick());
        progress.share = played / std::max(1.0f, played + static_cast<float>(match.frames_behind()));
    } else if (const net::Download download = match.run_download(); arriving && download.total > 0) {
        progress.share = static_cast<float>(download.received) / static_cast<float>(download.total);
    }
    return progress;
}

class MatchScreen final : public PageScreen {
public:
    MatchScreen(UiContext& context, Hosting hosting)
        : PageScreen(context, {.width = page_width}), game_(context, std::move(hosting)) {}
    MatchScreen(UiContext& context, std::unique_ptr<net::GuestLink> link, Joining joining)
        : PageScreen(context, {.width = page_width}), game_(context, std::move(link), std::move(joining)) {}

    bool is_live() const override { return true; }
    void closing() override { game_.leave(); }

    bool tend(const FrameInput& frame) override {
        game_.update(frame);
        return wanted() != open_;
    }

    Transition update(const FrameInput& frame) override {
        const View before = std::exchange(open_, wanted());
        if (open_.kind != View::Kind::own) {
            got_in_ = true;
            return push(open_.kind == View::Kind::lobby ? lobby_screen(context_, game_)
                                                        : flight_screen(context_, game_));
        }
        if (game_.has_left()) {
            parting_seconds_ += frame.seconds();
            return game_.is_parting() && parting_seconds_ < longest_parting_seconds ? stay() : pop();
        }
        if (before != open_) guard_.raise();
        if (game_.match().ending() && !std::exchange(ending_told_, true)) context_.sound("menu_refuse");
        return guard_.is_up(frame) ? stay() : PageScreen::update(frame);
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        if (game_.has_left()) {
            draw_veil(page, 0.72f);
            page.text(theme::capitals(tr("Leaving")), {page_middle, 330}, theme::centred(theme::label));
            return;
        }
        if (const std::optional<std::string> text = final_words()) {
            layout_.title = tr("The game has ended");
            layout_.trim = theme::hostile;
            layout_.header_height = Note{page, *text, 12}.height();
        } else if (game_.guest() != nullptr) {
            const JoinProgress progress = progress_of(game_, listed_);
            layout_.title = progress.failed ? tr("Not connected") : tr("Connecting");
            layout_.trim = progress.failed ? theme::fire : theme::accent;
            layout_.header_height = 24 + step_height * static_cast<float>(progress.steps.size()) +
                                    advice_height + (check_word().empty() ? 0 : 64);
        }
        PageScreen::draw(window);
    }

private:
    struct View {
        enum class Kind : std::uint8_t { own, lobby, flight };

        Kind kind = Kind::own;
        std::uint32_t run_number = 0;

        bool operator==(const View&) const = default;
    };

    View wanted() const {
        const net::Match& match = game_.match();
        const MatchPhase phase = match.phase();
        if (game_.has_left()) return {};
        if (phase == MatchPhase::lobby) return {View::Kind::lobby};
        if (match.run() == nullptr) return {};
        const View flight{View::Kind::flight, game_.room().run_number};
        if (phase == MatchPhase::ended) {
            // The host's leaving does not cut short the ending that both have earned.
            const bool earned = match.run()->timeline.world().outcome == sim::Outcome::cleared &&
                                match.ending().value().cause != net::Ending::Cause::out_of_step;
            return earned && open_ == flight ? flight : View{};
        }
        const bool on_the_way = phase == MatchPhase::connecting || phase == MatchPhase::arriving;
        return on_the_way && open_ != flight ? View{} : flight;
    }

    /// A game that never began shows the step that failed instead.
    std::optional<std::string> final_words() const { return got_in_ ? game_.ending() : std::nullopt; }

    std::string check_word() const {
        const net::JoinStatus status = game_.guest_link()->status();
        return status.step == JoinStep::awaiting_consent ? status.check_word : "";
    }

    Transition leave() {
        game_.leave();
        return game_.is_parting() ? stay() : pop();
    }

    MenuItems items() override {
        return {{game_.match().ending() ? tr("OK") : tr("Cancel"), "", [this] { return leave(); }}};
    }

    std::vector<Prompt> prompts() override {
        return {{MenuAction::confirm, tr("Select")},
                {MenuAction::back, tr("Back"), [this] { return leave(); }}};
    }

    void draw_header(const Canvas& page, Rect area) override {
        if (const std::optional<std::string> text = final_words())
            return Note{page, *text, 12}.draw(page, {page_middle, area.y}, layout_.trim);
        const JoinProgress progress = progress_of(game_, listed_);
        theme::panel(page, area, layout_.trim);
        float y = area.y + 12;
        for (std::size_t i = 0; i < progress.steps.size(); ++i, y += step_height) {
            const Lamp present = progress.failed ? Lamp::failed : Lamp::working;
            const Lamp lamp = i < progress.current   ? Lamp::good
                              : i > progress.current ? Lamp::unlit
                                                     : present;
            const float middle = y + step_height / 2;
            draw_lamp(page, {area.x + 36, middle}, lamp, context_.time);
            draw_fitted(page, progress.steps[i], {area.x + 60, middle}, 300,
                        theme::in(theme::body, lamp == Lamp::unlit ? theme::disabled : theme::text));
            if (i == progress.current && progress.share)
                theme::gauge(page, {area.right() - 176, middle - 3, 152, 6}, *progress.share, theme::accent);
        }
        if (!check_word().empty())
            draw_check_word(page, {area.x + 8, y + 10, area.width - 16, 52}, check_word());
        const Rect advice{area.x + 20, area.bottom() - advice_height + 8, area.width - 40,
                          advice_height - 16};
        theme::divider(page, {page_middle, advice.y - 6}, advice.width);
        page.paragraph_within(
            progress.sentence, advice,
            theme::centred(theme::in(theme::small, progress.failed ? theme::fire : theme::muted)));
    }

    OnlineGame game_;
    bool listed_ = game_.guest() != nullptr && game_.pass().invite.empty();
    View open_;
    InputGuard guard_;
    bool got_in_ = game_.host() != nullptr, ending_told_ = false;
    float parting_seconds_ = 0;
};

}  // namespace

ScreenPtr host_screen(UiContext& context, Hosting hosting) {
    return std::make_unique<MatchScreen>(context, std::move(hosting));
}

ScreenPtr join_screen(UiContext& context, Joining joining) {
    net::JoiningOptions options;
    if (!joining.pass.address.empty()) options.address = net::parse_named_address(joining.pass.address);
    auto link = context.services.online->network().join(net::parse_invite(joining.pass.invite), options);
    return std::make_unique<MatchScreen>(context, std::move(link), std::move(joining));
}

ScreenPtr ask_to_join_screen(UiContext& context, const net::ListedGame& listed, net::GuestRole role) {
    auto link = context.services.online->network().ask_to_join(listed, own_name(context.settings));
    return std::make_unique<MatchScreen>(context, std::move(link), Joining{.role = role});
}

}  // namespace starwake::ui
