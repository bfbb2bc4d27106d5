// The host's pages for letting people in.

#include "link_widgets.hpp"
#include "online_pages.hpp"

namespace starwake::ui {
namespace {

constexpr float code_height = 100, way_height = 76;

class InviteScreen final : public PageScreen {
public:
    InviteScreen(UiContext& context, OnlineGame& game)
        : PageScreen(context, {.title = tr("Invite"),
                               .width = page_width,
                               .header_height = code_height + 3 * way_height + 8,
                               .row = 36}),
          game_(game) {}

private:
    MenuItems items() override {
        MenuItems rows{{tr("Copy the code"),
                        game_.host_link()->status().invite_complete
                            ? tr("Anyone with the code can join or watch, and sees your addresses in it.")
                            : tr("The code is not complete yet. As it is, it may work only on this network."),
                        staying([this] { copy_invite(context_, game_); })}};
        if (game_.guest_presence() > net::Presence::dropped) {
            rows.push_back({tr("Send {0} away", game_.name_of(net::guest_player)),
                            tr("The code stays good. To have a new one, leave and host again."),
                            staying([this] { game_.host()->send_guest_away(); })});
        }
        return rows;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const net::HostStatus status = game_.host_link()->status();
        theme::panel(page, area);
        draw_invite_code(page, {area.x + 16, area.y + 6, area.width - 32, code_height - 12}, status.invite);
        float y = area.y + code_height;
        for (const WayIn& way : ways_in(status)) {
            theme::divider(page, {page_middle, y}, area.width - 32);
            draw_lamp(page, {area.x + 28, y + 18}, way.lamp, context_.time);
            draw_fitted(page, way.name, {area.x + 48, y + 18}, area.width - 64, theme::body);
            page.paragraph_within(
                way.sentence, {area.x + 48, y + 28, area.width - 64, 48},
                theme::in(theme::small, way.lamp == Lamp::failed ? theme::fire : theme::muted));
            y += way_height;
        }
    }

    OnlineGame& game_;
};

class ConsentScreen final : public PageScreen {
public:
    ConsentScreen(UiContext& context, OnlineGame& game, net::JoinRequest request)
        : PageScreen(context,
                     {.title = tr("Someone asks to join"), .trim = theme::gold, .header_height = 176}),
          link_(*game.host_link()),
          request_(std::move(request)) {
        context.sound("hint");
        guard_.raise();
    }

    Transition update(const FrameInput& frame) override {
        const std::vector<net::JoinRequest> requests = link_.status().requests;
        if (std::ranges::count(requests, request_.id, &net::JoinRequest::id) == 0) return pop();
        return guard_.is_up(frame) ? stay() : PageScreen::update(frame);
    }

private:
    Transition answer(bool admit) {
        link_.answer(request_.id, admit);
        return pop();
    }

    MenuItems items() override {
        return {{tr("Refuse"), tr("Refuse if you do not know them, or if they see another word."),
                 [this] { return answer(false); }},
                {tr("Admit"), tr("They can then play or watch, as anyone with the code can."),
                 [this] { return answer(true); }}};
    }

    std::vector<Prompt> prompts() override {
        return {{MenuAction::confirm, tr("Select")},
                {MenuAction::back, tr("Back"), [this] { return answer(false); }}};
    }

    void draw_header(const Canvas& page, Rect area) override {
        theme::panel(page, area, layout_.trim);
        const float width = area.width - 32;
        draw_fitted(page, request_.name, {page_middle, area.y + 28}, width, theme::centred(theme::item));
        draw_fitted(page, net::ip_text(request_.address.ip), {page_middle, area.y + 54}, width,
                    theme::centred(theme::in(theme::small, theme::muted)));
        draw_check_word(page, {area.x + 8, area.y + 76, area.width - 16, 52}, request_.check_word);
        draw_fitted(page, tr("Ask whether they see this same word."), {page_middle, area.y + 152}, width,
                    theme::centred(theme::small));
    }

    net::HostLink& link_;
    net::JoinRequest request_;
    InputGuard guard_;
};

}  // namespace

void copy_invite(UiContext& context, const OnlineGame& game) {
    const net::HostStatus status = game.host_link()->status();
    context.clipboard.set(status.invite);
    context.say(status.invite_complete
                    ? tr("The code is copied. Paste it into a message to your friend.")
                    : tr("The code is copied, but the router has yet to answer. Copy it again when it has."));
}

ScreenPtr invite_screen(UiContext& context, OnlineGame& game) {
    return std::make_unique<InviteScreen>(context, game);
}

ScreenPtr consent_screen(UiContext& context, OnlineGame& game, const net::JoinRequest& request) {
    return std::make_unique<ConsentScreen>(context, game, request);
}

}  // namespace starwake::ui
