// The ways into an online game.

#include "link_widgets.hpp"
#include "menus/launch.hpp"
#include "online_pages.hpp"
#include "pages.hpp"
#include "play/result_page.hpp"
#include "widgets/ship_card.hpp"

namespace starwake::ui {
namespace {

constexpr std::size_t longest_typed_code = 120, longest_typed_name = 16, longest_typed_address = 90;

/// Returns the code in the text, or nothing.
std::optional<std::string> code_in(std::string_view text) {
    try {
        return net::invite_code(net::parse_invite(text));
    } catch (const net::NetworkError&) {
        return std::nullopt;
    }
}

/// A fault of the network's is thrown on in the player's language.
template <typename Work>
auto worded(const Work& work) {
    try {
        return work();
    } catch (const net::NetworkError& error) {
        throw UserError{describe(error.fault)};
    }
}

std::string trimmed(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

ScreenPtr code_screen(UiContext& context, net::GuestRole role) {
    return line_entry_screen(
        context,
        {.title = role == net::GuestRole::player ? tr("Join with a code") : tr("Watch a game"),
         .help = tr("Paste or type the code that the host has sent you. It starts with SWK."),
         .text = code_in(context.clipboard.get()).value_or(""),
         .limit = longest_typed_code,
         .whole_in = code_in,
         .accept = [&context, role](const std::string& code) {
             return replace(worded([&] { return join_screen(context, {.pass = {code}, .role = role}); }));
         }});
}

ScreenPtr name_screen(UiContext& context) {
    return line_entry_screen(context, {.title = tr("Your name"),
                                       .help = tr("The others see it. With none, they see your initials."),
                                       .text = context.settings.online_name,
                                       .limit = longest_typed_name,
                                       .accept = [&context](const std::string& name) {
                                           context.settings.online_name =
                                               net::protocol::fit_name(trimmed(name));
                                           return pop();
                                       }});
}

ScreenPtr relay_screen(UiContext& context) {
    return line_entry_screen(
        context, {.title = tr("Relay"),
                  .help = tr("Give an address and a port, such as relay.example.org:47626, or nothing."),
                  .text = context.settings.relay,
                  .limit = longest_typed_address,
                  .accept = [&context](const std::string& typed) {
                      const std::string address = trimmed(typed);
                      if (!address.empty()) worded([&] { return net::parse_named_address(address); });
                      context.settings.relay = address;
                      return pop();
                  }});
}

/// The local network is asked for its games only while this is open.
class LocalGamesScreen final : public PageScreen {
public:
    explicit LocalGamesScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Games on this network"), .header_height = 88, .least_rows = 6}),
          browser_(context.services.online->network().browse()) {}

    bool is_live() const override { return true; }

    Transition update(const FrameInput& frame) override {
        if (std::exchange(games_, browser_->poll()).empty() && !games_.empty()) menu_.select(1);
        seconds_ += frame.seconds();
        return PageScreen::update(frame);
    }

private:
    MenuItems items() override {
        MenuItems rows{choice_item(tr("Join as"),
                                   tr("The host is asked first, and you both see a check word."),
                                   {tr("Player"), tr("Spectator")}, static_cast<int>(role_),
                                   [this](int index) { role_ = static_cast<net::GuestRole>(index); })};
        for (const net::ListedGame& game : games_) {
            rows.push_back({.label = game.name,
                            .help = game.compatible ? "" : tr("Its host has another release of Starwake."),
                            .choose =
                                [this, game] {
                                    return replace(
                                        worded([&] { return ask_to_join_screen(context_, game, role_); }));
                                },
                            .value = net::ip_text(game.address.ip),
                            .enabled = game.compatible,
                            .verb = tr("Join")});
        }
        return rows;
    }

    void draw_header(const Canvas& page, Rect area) override {
        constexpr float seconds_before_advice = 3;
        const bool in_vain = games_.empty() && seconds_ > seconds_before_advice;
        theme::panel(page, area);
        draw_lamp(page, {area.x + 28, area.y + 22}, Lamp::working, context_.time);
        draw_fitted(page, tr("Looking for games"), {area.x + 48, area.y + 22}, area.width - 64, theme::body);
        page.paragraph_within(in_vain ? tr("None has answered. Check the host's firewall, or use the code: "
                                           "some networks hide games.")
                                      : tr("A game shows here while its host has it open."),
                              {area.x + 48, area.y + 34, area.width - 64, 48},
                              theme::in(theme::small, in_vain ? theme::fire : theme::muted));
    }

    std::unique_ptr<net::GameBrowser> browser_;
    std::vector<net::ListedGame> games_;
    net::GuestRole role_ = net::GuestRole::player;
    float seconds_ = 0;
};

class OnlineScreen final : public PageScreen {
public:
    explicit OnlineScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Online"), .header_height = 200, .row = 38}) {}

private:
    MenuItem valued(MenuItem row, std::string value) const {
        row.value = std::move(value);
        return row;
    }

    MenuItems items() override {
        Settings& settings = context_.settings;
        return {
            {tr("Host a game"),
             tr("You choose the run, and send a friend its code.\nYour router is asked for a port."),
             [this] {
                 return push(
                     worded([this] { return host_screen(context_, {.relay = context_.settings.relay}); }));
             }},
            {tr("Join with a code"),
             tr("Fly the second ship in a friend's game. You need none of their mods."),
             [this] { return push(code_screen(context_, net::GuestRole::player)); }},
            {tr("Watch a game"), tr("With its code, you can look in at any time."),
             [this] { return push(code_screen(context_, net::GuestRole::spectator)); }},
            {tr("Games on this network"), tr("Look for a game in the same house or office, with no code."),
             [this] {
                 return push(worded([this] { return std::make_unique<LocalGamesScreen>(context_); }));
             }},
            valued(link_item(tr("Your name"), tr("The others see it."), context_, name_screen),
                   own_name(settings)),
            {tr("Your initials"), tr("Your scores are entered under them."),
             [this, &settings] {
                 return push(text_entry_screen(
                     context_, {tr("Your initials"), tr("Your scores are entered under them."),
                                initials_alphabet, settings.initials,
                                [&settings](const std::string& text) { settings.initials = text; }}));
             },
             settings.initials},
            valued(
                link_item(tr("Relay"),
                          tr("When you host, it carries the game for friends who cannot reach you directly."),
                          context_, relay_screen),
                settings.relay.empty() ? tr_as("relay", "None") : settings.relay)};
    }

    /// Two ships fly side by side, with a signal passing between them.
    void draw_header(const Canvas& page, Rect area) override {
        constexpr int sparks = 9;
        constexpr float reach = 150, gap = 84;
        draw_cropped(page, "hangar_bay", 1.6f, area, gfx::rgb(0x8890B0));
        const Canvas inside = page.clipped(area);
        for (int i = 0; i < sparks; ++i) {
            const float along = static_cast<float>(i) / (sparks - 1);
            const float light = std::max(0.0f, 1 - 3 * std::abs(along - (wave(context_.time, 2.4) + 1) / 2));
            const Point at{page_middle + gap * 0.8f * (2 * along - 1), area.centre().y};
            const Colour colour = gfx::mix(theme::players[0], theme::players[1], along);
            inside.glow(at, 18, gfx::faded(colour, 0.8f * light));
            inside.disc(at, 2 + 1.5f * light, gfx::faded(colour, 0.5f + 0.5f * light));
        }
        for (int player = 0; player < sim::player_limit; ++player) {
            const Rect bay =
                Rect::around({page_middle + (player == 0 ? -reach : reach), area.centre().y}, {180, 180});
            draw_ship_portrait(inside, bay, catalogue(), catalogue().ships[chosen_ship(context_, player)],
                               context_.time + player);
        }
        page.outline(area, 1, theme::rule);
    }
};

}  // namespace

ScreenPtr online_screen(UiContext& context) {
    return std::make_unique<OnlineScreen>(context);
}

ScreenPtr rejoin_screen(UiContext& context, const GuestPass& pass) {
    return worded([&] { return join_screen(context, {pass}); });
}

}  // namespace starwake::ui
