#pragma once

#include <deque>
#include <memory>
#include <string_view>

#include "enet.hpp"
#include "wire.hpp"

namespace starwake::net::transport {

/// A message travels in pieces that each fit a datagram. The first byte of a piece is one of these.
enum class Piece : std::uint8_t { last, more };

/// ENet's receiver stops taking even the piece that it waits for once it holds this much, so a sender must
/// never run that far ahead of its oldest unacknowledged piece.
inline constexpr std::size_t waiting_size_limit = std::size_t{2} << 20U;

/// The reliable messages that one peer has yet to acknowledge.
class Outbox {
public:
    void add(std::string_view message) {
        do {
            const std::string_view part = message.substr(0, piece_size);
            message.remove_prefix(part.size());
            const std::string piece = pack(message.empty() ? Piece::last : Piece::more, part);
            ENetPacket* packet = enet_packet_create(piece.data(), piece.size(), ENET_PACKET_FLAG_RELIABLE);
            if (packet == nullptr) throw std::bad_alloc{};
            // While we hold a reference, its count tells whether ENet is done with the packet.
            ++packet->referenceCount;
            pieces_.emplace_back(packet);
            size_ += piece.size();
        } while (!message.empty());
    }

    /// Forgets what has been acknowledged, and hands ENet what may now be sent.
    void feed(ENetPeer& peer) {
        for (; handed_ > 0 && pieces_.front()->referenceCount == 1; --handed_) {
            size_ -= pieces_.front()->dataLength;
            pieces_.pop_front();
        }
        while (handed_ < std::min(pieces_.size(), lead_limit) &&
               enet_peer_send(&peer, 0, pieces_[handed_].get()) == 0) {
            ++handed_;
        }
    }

    std::size_t size() const { return size_; }

private:
    static constexpr std::size_t piece_size = 1100;
    static constexpr std::size_t lead_limit = 1024;
    static_assert(lead_limit * (piece_size + 1) < waiting_size_limit);

    struct Release {
        void operator()(ENetPacket* packet) const {
            if (--packet->referenceCount == 0) enet_packet_destroy(packet);
        }
    };

    std::deque<std::unique_ptr<ENetPacket, Release>> pieces_;
    std::size_t handed_ = 0;
    std::size_t size_ = 0;
};

}  // namespace starwake::net::transport
