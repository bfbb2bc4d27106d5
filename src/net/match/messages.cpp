#include <starwake/net/match/messages.hpp>

#include <starwake/base/utf8.hpp>
#include <starwake/net/link.hpp>
#include <starwake/net/rollback/pacing.hpp>
#include <starwake/replay/replay_file.hpp>

#include "wire.hpp"

namespace starwake::net::protocol {
namespace {

constexpr Frame last_frame = replay::length_limit + 2 * input_lead_limit;
constexpr std::size_t id_size_limit = 128;

constexpr std::uint16_t settled_guest_buttons = sim::Input{player_buttons}.hold(sim::Button::away).buttons;

/// Matches a message that is being written, which is const, as well as one that is being read.
template <typename Given, typename Wanted>
concept Is = std::same_as<std::remove_const_t<Given>, Wanted>;

void lay_out(auto& wire, Is<Hello> auto& hello) {
    wire.number(hello.protocol);
    wire.number(hello.rules);
    wire.text(hello.release, id_size_limit);
    if (hello.protocol != version) return wire.skip_rest();
    wire.text(hello.name, player_name_size_limit);
    wire.number(hello.spectates);
    wire.number(hello.token);
    wire.number(hello.run_number);
    wire.number(hello.frames, last_frame);
}

void lay_out(auto& wire, Is<Goodbye> auto& goodbye) {
    wire.number(goodbye.ending.cause, Ending::Cause::out_of_step);
    wire.text(goodbye.ending.detail, id_size_limit);
    wire.number(goodbye.ending.tick, last_frame);
}

void lay_out(auto& wire, Is<InputReport> auto& report) {
    wire.number(report.seating);
    wire.number(report.first, last_frame);
    wire.inputs(report.inputs, input_lead_limit, player_buttons);
    wire.number(report.acknowledged, last_frame);
    wire.number(report.frame, last_frame);
    wire.number(report.delay, delay_limit);
    wire.number(report.lead, 1600, -1600);
    wire.number(report.confirmed, last_frame);
    wire.number(report.check);
}

void lay_out(auto& wire, Is<Pulse> auto& pulse) {
    wire.number(pulse.number);
    wire.number(pulse.sent_at);
    wire.optional(pulse.echo, [&](auto& echo) { wire.number(echo); });
    wire.optional(pulse.report, [&](auto& report) { lay_out(wire, report); });
}

void lay_out(auto& wire, Is<GameChoice> auto& choice) {
    const auto id = [&](auto& text) { wire.text(text, id_size_limit); };
    wire.number(choice.mode, static_cast<play::Mode>(play::mode_names.size() - 1));
    wire.number(choice.difficulty, Difficulty::extreme);
    wire.list(choice.stages, 64, id);
    wire.list(choice.ships, 128, id);
    wire.list(choice.mods, 32, id);
    wire.list(choice.looks, 128, [&](auto& look) {
        id(look.name);
        id(look.picture);
    });
    id(choice.stage_name);
}

void lay_out(auto& wire, Is<Room> auto& room) {
    lay_out(wire, room.choice);
    wire.number(room.choice_number);
    for (auto& seat : room.seats) {
        wire.number(seat.presence, Presence::present);
        wire.text(seat.name, player_name_size_limit);
        wire.number(seat.ship);
        wire.require(seat.ship == 0 || seat.ship < room.choice.ships.size());
        wire.number(seat.ready);
    }
    wire.number(room.spectators, std::uint32_t{spectator_limit});
    wire.number(room.art_size, std::uint32_t{art_size_limit});
    wire.number(room.art_number);
    wire.number(room.run_number);
    wire.number(room.run_end.last_tick, replay::length_limit);
    wire.number(room.run_end.at_game_over);
    wire.optional(room.pause, [&](auto& pause) {
        wire.number(pause.player, guest_player);
        wire.number(pause.reason, PauseReason::pad_lost);
    });
    wire.optional(room.restart_asked_by, [&](auto& player) { wire.number(player, guest_player); });
    wire.number(room.host_flies_alone);
}

void lay_out(auto& wire, Is<Pick> auto& pick) {
    wire.number(pick.choice_number);
    wire.number(pick.ship);
    wire.number(pick.ready);
}

void lay_out(auto& wire, Is<Request> auto& request) {
    wire.number(request.run_number);
    wire.number(request.kind, Request::Kind::no_restart);
    wire.number(request.reason, PauseReason::pad_lost);
}

void lay_out(auto& wire, Is<WantArt> auto& want) {
    wire.number(want.art_number);
}

void lay_out(auto& wire, Is<Piece> auto& piece) {
    wire.number(piece.is_art);
    wire.number(piece.total,
                static_cast<std::uint32_t>(piece.is_art ? art_size_limit : replay::file_size_limit));
    wire.bytes(piece.bytes, piece_size_limit);
}

void lay_out(auto& wire, Is<History> auto& history) {
    wire.number(history.first, last_frame);
    wire.number(history.check);
    wire.packed(reliable_size_limit, [&](auto& plain) {
        plain.inputs(history.inputs[host_player], history_frames_limit, player_buttons);
        plain.inputs(history.inputs[guest_player], history_frames_limit, settled_guest_buttons);
    });
    wire.require(history.inputs[host_player].size() == history.inputs[guest_player].size());
}

void lay_out(auto& wire, Is<CaughtUp> auto& caught) {
    wire.number(caught.run_number);
    wire.number(caught.frames, last_frame);
}

void lay_out(auto& wire, Is<Seating> auto& seating) {
    wire.number(seating.number);
    wire.number(seating.first, last_frame);
    wire.inputs(seating.inputs, history_frames_limit, settled_guest_buttons);
}

void lay_out(auto& wire, Is<Difference> auto& difference) {
    wire.number(difference.first, last_frame);
    wire.list(difference.checks, compared_checks_limit, [&](auto& check) { wire.number(check); });
}

template <std::size_t... kinds>
Message blank_message(std::size_t kind, std::index_sequence<kinds...> /*all*/) {
    Message message;
    ((kind == kinds ? void(message.emplace<kinds>()) : void()), ...);
    return message;
}

}  // namespace

std::string encode(const Message& message) {
    Writer writer;
    writer.number(message.index());
    std::visit([&](const auto& content) { lay_out(writer, content); }, message);
    return std::move(writer.out);
}

std::optional<Message> decode(std::string_view bytes) {
    constexpr std::size_t kinds = std::variant_size_v<Message>;
    Reader reader{bytes};
    std::size_t kind = 0;
    reader.number(kind, kinds - 1);
    Message message = blank_message(kind, std::make_index_sequence<kinds>{});
    std::visit([&](auto& content) { lay_out(reader, content); }, message);
    if (!reader.ended_well()) return std::nullopt;
    return message;
}

std::string fit_name(std::string_view name) {
    std::string fitted = valid_utf8(name).substr(0, player_name_size_limit);
    while (!is_plain_text(fitted)) fitted.pop_back();
    return fitted;
}

}  // namespace starwake::net::protocol
