#include "online_game.hpp"

#include <starwake/ui/services.hpp>

namespace starwake::ui {
namespace {

using net::MatchPhase;
using net::Presence;

std::uint64_t fresh_token(UiContext& context) {
    const std::uint64_t high = context.services.random();
    return high << 32U | context.services.random() | 1U;
}

std::string pause_sentence(net::PauseReason reason, const std::string& name) {
    if (reason == net::PauseReason::focus_lost) return tr("{0} has switched to another window.", name);
    if (reason == net::PauseReason::pad_lost) return tr("{0}'s pad was unplugged.", name);
    return tr("{0} has paused.", name);
}

}  // namespace

std::string own_name(const Settings& settings) {
    return settings.online_name.empty() ? settings.initials : settings.online_name;
}

OnlineGame::OnlineGame(UiContext& context, Hosting hosting)
    : ready_on_arrival(hosting.run != nullptr),
      context_(context),
      service_(*context.services.online),
      on_invite_(std::move(hosting.on_invite)) {
    context.services.content_service.finish_loading();
    plan_.emplace(context, std::move(hosting.run), hosting.keeps_ship);
    net::HostingOptions options{.listen = hosting.listen, .name = own_name(context.settings)};
    if (!hosting.relay.empty()) options.relay = net::parse_named_address(hosting.relay);
    host_link_ = service_.network().host(options);
    auto match = std::make_unique<net::HostMatch>(*host_link_, match_options(fresh_token(context)));
    host_ = match.get();
    match_ = std::move(match);
}

OnlineGame::OnlineGame(UiContext& context, std::unique_ptr<net::GuestLink> link, Joining joining)
    : ready_on_arrival(joining.ready),
      context_(context),
      service_(*context.services.online),
      guest_link_(std::move(link)),
      pass_(std::move(joining.pass)),
      pass_kept_(pass_.token != 0) {
    if (pass_.token == 0) pass_.token = fresh_token(context);
    auto match = std::make_unique<net::GuestMatch>(
        *guest_link_, match_options(pass_.token), [this](std::string_view bytes) { return load(bytes); },
        joining.role);
    guest_ = match.get();
    match_ = std::move(match);
}

net::MatchOptions OnlineGame::match_options(std::uint64_t token) const {
    return {.name = own_name(context_.settings),
            .initials = context_.settings.initials,
            .token = token,
            .store = &context_.services.saves};
}

play::RunPtr OnlineGame::load(std::string_view bytes) {
    play::RunPtr run = service_.open_run(bytes);
    if (art_state() == ArtReceipt::State::in_use) return run;
    const bool lacks_art = !context_.services.content_service.use_replay_art(*run).empty();
    if (lacks_art && room().art_size > 0)
        context_.complain(
            tr("This run lacks the art and sound of the host's mods. The pause menu has them."));
    return run;
}

void OnlineGame::update(const FrameInput& frame) {
    if (deferred_) std::exchange(deferred_, nullptr)();
    ticks = match_->update(service_.now(), hands ? hands(frame) : sim::Input{});
    if (const play::Run* run = match_->run()) {
        const auto& players = run->timeline.world().players;
        last_scores = {players[0].score, players[1].score};
    }
    if (match_->ending()) return;
    host_ != nullptr ? update_host() : update_guest();
    tell_news();
}

void OnlineGame::update_host() {
    art_offer_.update(*host_);
    const net::HostStatus status = host_link_->status();
    if (on_invite_ && status.invite_complete) std::exchange(on_invite_, nullptr)(status.invite);
    std::set<net::RequestId> requests;
    for (const net::JoinRequest& request : status.requests) {
        requests.insert(request.id);
        if (!told_requests_.contains(request.id) && match_->phase() != MatchPhase::lobby)
            context_.say(tr("{0} asks to join. Pause to answer.", request.name));
    }
    told_requests_ = std::move(requests);
}

void OnlineGame::update_guest() {
    art_receipt_.update(*guest_);
    const net::JoinStatus status = guest_link_->status();
    if (net::is_final(status.step) && !guest_->is_connected() && guest_->frames_behind() == 0) {
        link_failure_ = describe(status);
        guest_->leave();
    } else if (match_->player() && match_->phase() != MatchPhase::connecting &&
               !std::exchange(pass_current_, true)) {
        pass_.invite = status.invite;
        pass_.host_name = name_of(net::host_player);
        service_.keep_pass(pass_);
        pass_kept_ = true;
    }
}

void OnlineGame::tell_news() {
    if (host_ == nullptr) return;
    const Presence before = std::exchange(told_presence_, guest_presence());
    const std::string name = name_of(net::guest_player);
    if (before == Presence::absent && told_presence_ != before) {
        context_.say(tr("{0} has joined.", name));
        context_.sound("continue");
    } else if (before == Presence::dropped && told_presence_ == Presence::arriving) {
        context_.say(tr("{0} is back.", name));
    } else if (before != Presence::dropped && before != told_presence_ &&
               told_presence_ == Presence::absent) {
        context_.say(tr("{0} has left the game.", name));
    }
    if (std::exchange(told_spectators_, room().spectators) < room().spectators)
        context_.say(tr_count("{0} person is watching.", "{0} people are watching.", room().spectators));
}

void OnlineGame::leave() {
    if (std::exchange(left_, true)) return;
    // A host who could not be reached may yet come back.
    const bool host_lost = match_->ending() && match_->ending()->cause == net::Ending::Cause::host_lost;
    if (pass_kept_ && !host_lost) service_.drop_pass();
    match_->leave();
}

bool OnlineGame::is_parting() const {
    return host_ != nullptr ? host_->has_peers() : guest_->is_connected();
}

std::string OnlineGame::name_of(int player) const {
    const std::string& name = room().seats.at(player).name;
    return name.empty() ? tr("Player {0}", player + 1) : name;
}

bool OnlineGame::awaits_lost_guest() const {
    return match_->phase() == MatchPhase::waiting && guest_presence() <= Presence::dropped;
}

std::string OnlineGame::why_held() const {
    const MatchPhase phase = match_->phase();
    if (phase == MatchPhase::connecting) return describe(guest_link_->status());
    if (phase == MatchPhase::arriving) return tr("Catching up with the run.");
    const std::string guest_name = name_of(net::guest_player);
    if (awaits_lost_guest()) {
        return guest_presence() == Presence::absent ? tr("{0} has left the game.", guest_name)
                                                    : tr("The connection to {0} is lost.", guest_name);
    }
    if (phase == MatchPhase::waiting) return tr("Waiting for {0}", guest_name);
    const std::optional<net::Pause>& pause = room().pause;
    if (!pause) return "";
    if (pause->player != match_->player()) return pause_sentence(pause->reason, name_of(pause->player));
    return room().host_flies_alone ? "" : tr("The run is paused for {0} too.", name_of(partner()));
}

std::optional<std::string> OnlineGame::ending() const {
    const std::optional<net::Ending>& ending = match_->ending();
    if (!ending) return std::nullopt;
    std::string text = link_failure_.value_or(describe(*ending));
    play::Session* session = match_->session();
    if (session == nullptr || session->world().tick == 0) return text;
    text += '\n';
    if (ending->cause != net::Ending::Cause::out_of_step)
        return text + tr("The run is under Replays on the title screen.");
    return text + tr("Your replay is {0}", service_.replay_path(session->replay_name())) + '\n' +
           tr("The other is the newest under Replays on {0}'s machine. A report of this fault needs "
              "both.",
              name_of(partner()));
}

}  // namespace starwake::ui
