#include <starwake/replay/replay_file.hpp>

#include "menus/launch.hpp"
#include "modes/mode_cards.hpp"
#include "online_pages.hpp"
#include "seat_cards.hpp"
#include "widgets/ship_card.hpp"

#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

constexpr float seats_height = 200, strip_height = 44, lobby_gap = 8;

ScreenPtr lobby_mods_page(UiContext& context) {
    PageLayout layout{.title = tr("Mods"),
                      .least_rows = 3,
                      .when_empty = tr("You have no mods"),
                      .empty_advice = tr("Drop one on this window.")};
    return simple_page(context, std::move(layout), [&service = context.services.content_service] {
        MenuItems rows;
        for (const ModEntry& mod : service.mods()) {
            rows.push_back({.label = mod.name,
                            .help = tr("Your guest needs none of them."),
                            .adjust = [&service, name = mod.name](int) { service.toggle_mod(name); },
                            .on = mod.active});
        }
        return rows;
    });
}

class LobbyScreen final : public PageScreen {
public:
    LobbyScreen(UiContext& context, OnlineGame& game)
        : PageScreen(context, {.title = tr("Lobby"),
                               .header_height = seats_height + lobby_gap + strip_height,
                               .row = 31,
                               .least_rows = 7}),
          game_(game),
          match_(game.match()) {}

    /// The others are told of each change, whatever page is open.
    bool tend(const FrameInput& /*frame*/) override {
        if (std::exchange(choice_number_, room().choice_number) != room().choice_number) {
            ready_ = false;
            told_.reset();
        }
        if (const std::pair pick{ship(), ready_}; std::exchange(told_, pick) != pick)
            match_.pick(pick.first, pick.second);
        return game_.host() != nullptr && !asking_ && new_request();
    }

    void shown() override { asking_ = false; }
    void interrupted() override { ready_ = false; }

    Transition update(const FrameInput& frame) override {
        if (net::HostMatch* host = game_.host()) {
            if (const std::optional<net::JoinRequest> request = new_request()) {
                asked_ = request->id;
                asking_ = true;
                return push(consent_screen(context_, game_, *request));
            }
            lead(*host);
        }
        if (game_.ready_on_arrival && is_settled()) {
            game_.ready_on_arrival = false;
            ready_ = game_.art_state() == ArtReceipt::State::none;
        }
        // A row that comes or goes must not move the selection off the last.
        const std::size_t count = items().size(), before = std::exchange(rows_, count);
        if (before != count && before > 0 && menu_.selected(before + 1) + 1 == static_cast<int>(before))
            menu_.select(static_cast<int>(count) - 1);
        if (before == 0 && game_.host() == nullptr) menu_.select(static_cast<int>(count) - 1);
        return PageScreen::update(frame);
    }

private:
    const net::Room& room() const { return game_.room(); }

    std::optional<net::JoinRequest> new_request() const {
        const std::vector<net::JoinRequest> requests = game_.host_link()->status().requests;
        if (requests.empty() || requests.front().id == asked_) return std::nullopt;
        return requests.front();
    }

    bool is_settled() const {
        return choice_number_ == room().choice_number && !room().choice.ships.empty() &&
               (game_.host() == nullptr || game_.art_offer().is_current());
    }

    /// Shows the plan to everyone, and starts it once both are ready.
    void lead(net::HostMatch& host) {
        if (const net::GameChoice choice = game_.plan().choice(); std::exchange(chosen_, choice) != choice)
            return host.choose(choice);
        if (!ready_ || !host.are_both_ready() || !is_settled() || room().choice != chosen_) return;
        ready_ = false;
        try {
            host.start(game_.plan().start(room()));
        } catch (const replay::BadReplay& fault) {
            throw UserError{tr("This run is too large to send: {0}", fault.what())};
        }
    }

    std::uint32_t ship() const {
        const std::vector<std::string>& ships = room().choice.ships;
        const std::string& id = context_.settings.ships[0];
        if (ships.empty()) return 0;
        return id.empty() ? wrapped(match_.player().value_or(0), ships.size()) : index_of(ships, id);
    }

    MenuItem ship_row() {
        const net::GameChoice& choice = room().choice;
        const ShipId known = catalogue().ships.find(choice.ships[ship()]);
        MenuItem row{
            .label = tr("Ship"),
            .help = known ? tr(catalogue().ships[known].description) : "",
            .value = ship() < choice.looks.size() ? tr(choice.looks[ship()].name) : choice.ships[ship()]};
        if (choice.ships.size() == 1) return row;
        row.adjust = [this, ships = choice.ships](int step) {
            context_.settings.ships[0] = ships[wrapped(static_cast<int>(ship()) + step, ships.size())];
            ready_ = false;
        };
        return row;
    }

    MenuItem mods_row() {
        const std::vector<std::string>& mods = room().choice.mods;
        MenuItem row{.label = tr("Mods"),
                     .help = tr("The host's game sends what the run needs, so a guest installs nothing."),
                     .value = mods.empty() ? tr_as("mods", "None") : fmt::to_string(fmt::join(mods, ", "))};
        if (game_.host() != nullptr) row.choose = [this] { return push(lobby_mods_page(context_)); };
        return row;
    }

    Transition ask_about_art() {
        art_asked_about_ = room().art_number;
        const std::string help = tr("The run plays the same without them, but shows stand-ins.");
        return push(
            simple_page(context_, {.title = tr("The host's art and sound"), .width = 440}, [this, help] {
                return MenuItems{{tr("Get {0}", size_text(room().art_size)),
                                  tr("They come from the host's mods, and are removed when you leave."),
                                  [this] {
                                      game_.guest()->accept_art();
                                      return pop();
                                  }},
                                 {tr("Play without them"), help, [this] {
                                      ready_ = true;
                                      return pop();
                                  }}};
            }));
    }

    Transition toggle_ready() {
        if (!ready_ && game_.art_state() == ArtReceipt::State::offered &&
            art_asked_about_ != room().art_number)
            return ask_about_art();
        ready_ = !ready_;
        return stay();
    }

    MenuItem ready_row() {
        const std::string partner = game_.name_of(game_.partner());
        MenuItem row = launch_row(ready_ ? tr_as("being ready", "CANCEL") : tr("READY"));
        row.choose = [this] { return toggle_ready(); };
        row.enabled = ready_ || game_.art_state() != ArtReceipt::State::coming;
        if (!row.enabled) {
            row.help = tr("The art and sound are on their way.");
        } else if (game_.guest_presence() == net::Presence::absent) {
            row.help = tr("The run starts when a friend has joined, and you are both ready.");
        } else {
            row.help = room().seats.at(game_.partner()).ready ? tr("{0} is ready.", partner)
                       : ready_                               ? tr("Waiting for {0}", partner)
                                                              : tr("The run starts when you are both ready.");
        }
        return row;
    }

    MenuItems items() override {
        MenuItems rows = game_.host() != nullptr ? game_.plan().items() : choice_facts(room().choice);
        if (game_.host() != nullptr || !room().choice.mods.empty()) rows.push_back(mods_row());
        add_art_item(rows, game_);
        if (!match_.player()) {
            rows.push_back({tr("Leave"), tr("The run starts when both players are ready."),
                            [this] { return ask_to_leave(context_, game_); }});
            return rows;
        }
        if (game_.host() != nullptr) rows.push_back(invite_item(context_, game_));
        if (!room().choice.ships.empty()) rows.push_back(ship_row());
        rows.push_back(ready_row());
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list = row_prompts();
        list.back() = {MenuAction::back, tr("Leave"), [this] { return ask_to_leave(context_, game_); }};
        if (game_.host() != nullptr) {
            list.insert(list.end() - 1, {MenuAction::alternate, tr("Copy code"),
                                         staying([this] { copy_invite(context_, game_); })});
        }
        return list;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const float width = std::min(page.bounds().width - 24, 1060.0f), left = page_middle - width / 2;
        const float seat = (width - lobby_gap) / 2;
        draw_seat(page, {left, area.y, seat, seats_height}, context_, game_, net::host_player);
        draw_seat(page, {left + seat + lobby_gap, area.y, seat, seats_height}, context_, game_,
                  net::guest_player);
        draw_link_strip(page, {area.x, area.bottom() - strip_height, area.width, strip_height}, game_);

        const float beside = (width - area.width) / 2 - lobby_gap;
        if (beside < 200) return;
        const float height =
            strip_height + lobby_gap + layout_.row * static_cast<float>(layout_.least_rows) + 16;
        const Rect side{left, area.bottom() - strip_height, beside, height};
        draw_mode_card(page, side, mode_card(), difficulty_title(room().choice.difficulty), false);
        draw_ship_notes(page, {area.right() + lobby_gap, side.y, beside, height});
    }

    ModeCard mode_card() const {
        const std::vector<ModeCard> cards = mode_cards(catalogue());
        const play::Mode mode = room().choice.mode;
        const auto found = std::ranges::find(cards, mode, &ModeCard::mode);
        return found != cards.end() ? *found : ModeCard{mode, "mode_stage"};
    }

    /// A ship that only the host's mods have is known here by its name alone.
    void draw_ship_notes(const Canvas& page, Rect area) const {
        const net::GameChoice& choice = room().choice;
        const std::uint32_t index = match_.player() ? ship() : room().seats[net::host_player].ship;
        const ShipId known =
            index < choice.ships.size() ? catalogue().ships.find(choice.ships[index]) : ShipId{};
        theme::panel(page, area);
        if (known)
            return draw_ship_range(page, area.inset(8), catalogue(), catalogue().ships[known], context_.time);
        page.paragraph_within(tr("This ship comes from the host's mods."), area.inset(24),
                              theme::centred(theme::in(theme::small, theme::muted)));
    }

    OnlineGame& game_;
    net::Match& match_;
    bool ready_ = false;
    std::optional<std::uint32_t> choice_number_, art_asked_about_;
    std::optional<std::pair<std::uint32_t, bool>> told_;
    std::optional<net::GameChoice> chosen_;
    std::optional<net::RequestId> asked_;
    bool asking_ = false;
    std::size_t rows_ = 0;
};

}  // namespace

ScreenPtr lobby_screen(UiContext& context, OnlineGame& game) {
    return std::make_unique<LobbyScreen>(context, game);
}

}  // namespace starwake::ui
