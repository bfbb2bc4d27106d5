// ENet has no hook for encryption, so two of its other hooks serve.
//
// `intercept` sees each datagram before ENet does, and puts the opened bytes in its place. `checksum` is
// called last before each send, with the very buffers that are then sent, and puts the sealed bytes in their
// place. It is not told the peer, but finds the peer's connectID in the checksum's field; that ID is made to
// be the session's.

#include "streams.hpp"

#include <starwake/net/link.hpp>

#include <cstring>
#include <map>
#include <span>
#include <utility>

#include "enet.hpp"
#include "outbox.hpp"

namespace starwake::net::transport {
namespace {

constexpr enet_uint32 stream_mtu = 1200;
/// ENet's own limit on bytes in flight is 64 KiB, which is slow over a long way.
constexpr enet_uint32 stream_window = 192 << 10;
/// The throttle scales the window by 32nds, and takes jitter for congestion.
constexpr enet_uint32 least_throttle = 6;
constexpr enet_uint32 unacknowledged_ms_limit = 30'000;
constexpr std::size_t reads_per_poll = 2048;
constexpr std::size_t checksum_size = sizeof(enet_uint32);

template <class Plain>
Plain read_plain(std::string_view bytes) {
    Plain value{};
    std::memcpy(&value, bytes.data(), std::min(sizeof value, bytes.size()));
    return value;
}

enet_uint16 header_word(std::string_view datagram) {
    return ENET_NET_TO_HOST_16(read_plain<enet_uint16>(datagram));
}

std::size_t header_size(std::string_view datagram) {
    return ((header_word(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2) + checksum_size;
}

/// Makes a guest's request to connect one that we chose, if that is all which the datagram holds.
bool rewrite_connect(std::string& datagram, std::uint32_t session) {
    const std::size_t start = header_size(datagram);
    if (datagram.size() != start + sizeof(ENetProtocolConnect)) return false;
    auto command = read_plain<ENetProtocolConnect>(std::string_view{datagram}.substr(start));
    if ((command.header.command & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT) return false;
    command.connectID = ENET_HOST_TO_NET_32(session);
    command.outgoingPeerID = 0;
    command.mtu = ENET_HOST_TO_NET_32(stream_mtu);
    std::memcpy(&datagram[start], &command, sizeof command);
    return true;
}

/// ENet doubles its wait at each loss without end, which on a poor link stalls a stream for many seconds.
void limit_backoff(ENetPeer& peer) {
    const enet_uint32 longest = std::max(2 * peer.roundTripTime + 4 * peer.roundTripTimeVariance, 250U);
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent);
         node = enet_list_next(node)) {
        enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout;
        wait = std::min(wait, longest);
    }
    peer.nextTimeout = peer.host->serviceTime;
}

}  // namespace

bool has_only_stream_commands(std::string_view datagram) {
    if (datagram.size() < header_size(datagram)) return false;
    for (datagram.remove_prefix(header_size(datagram)); !datagram.empty();) {
        const auto command = read_plain<ENetProtocol>(datagram);
        std::size_t size = 0;
        switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
            case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
                size = ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
            case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
            case ENET_PROTOCOL_COMMAND_PING:
            case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
                break;
            default:
                return false;
        }
        size += enet_protocol_command_size(command.header.command);
        if (size > datagram.size()) return false;
        datagram.remove_prefix(size);
    }
    return true;
}

class Streams::Engine {
public:
    struct Stream {
        Outbox outbox;
        std::string partial;  ///< These are the pieces so far of the message that is arriving.
    };

    Engine(const Socket& socket, Envelope& envelope, Side side, std::size_t limit)
        : socket_{socket},
          envelope_{envelope},
          side_{side},
          host_{enet_host_create(nullptr, limit, 1, 0, 0)} {
        if (host_ == nullptr) throw Failure{"the system gives no more sockets"};
        enet_socket_destroy(std::exchange(host_->socket, static_cast<ENetSocket>(socket.handle())));
        host_->mtu = stream_mtu;
        host_->maximumPacketSize = stream_mtu;
        host_->maximumWaitingData = waiting_size_limit;
        host_->intercept = [](ENetHost*, ENetEvent*) noexcept { return running->open_received() ? 0 : 1; };
        host_->checksum = [](const ENetBuffer* buffers, std::size_t) noexcept -> enet_uint32 {
            if (buffers == running->host_->buffers) running->seal_outgoing();
            return 0;
        };
        for (ENetPeer& peer : peers()) enet_peer_reset(&peer);
    }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    ~Engine() {
        host_->socket = ENET_SOCKET_NULL;
        enet_host_destroy(host_);
    }

    void connect(std::uint32_t session) {
        const ENetAddress set_when_sealing{};
        if (ENetPeer* peer = enet_host_connect(host_, &set_when_sealing, 1, 0))
            peer->connectID = ENET_HOST_TO_NET_32(session);
    }

    void close(std::uint32_t session) {
        if (ENetPeer* peer = peer_of(session)) enet_peer_reset(peer);
        streams.erase(session);
    }

    ENetPeer* peer_of(std::uint32_t session) const {
        for (ENetPeer& peer : peers()) {
            if (peer.state != ENET_PEER_STATE_DISCONNECTED && session_of(peer) == session) return &peer;
        }
        return nullptr;
    }

    std::vector<Event> poll() {
        running = this;
        std::vector<Event> events;
        for (ENetPeer& peer : peers()) limit_backoff(peer);
        for (reads_ = 0; reads_ < reads_per_poll; ++reads_) {
            ENetEvent event;
            const bool had_event = enet_host_service(host_, &event, 0) > 0;
            for (bool more = had_event; more; more = enet_host_check_events(host_, &event) > 0)
                take(event, events);
            // An empty or oversized datagram ends ENet's reading, with others still behind it.
            if (!had_event && !socket_.wait()) break;
        }
        flush();
        return events;
    }

    void flush() {
        running = this;
        for (auto& [session, stream] : streams) {
            ENetPeer* peer = peer_of(session);
            if (peer == nullptr) continue;
            peer->windowSize = stream_window;
            peer->packetThrottle = std::max(peer->packetThrottle, least_throttle);
            stream.outbox.feed(*peer);
        }
        enet_host_flush(host_);
    }

    std::map<std::uint32_t, Stream> streams;

private:
    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    static std::uint32_t session_of(const ENetPeer& peer) { return ENET_NET_TO_HOST_32(peer.connectID); }

    void take(const ENetEvent& event, std::vector<Event>& events) {
        const std::uint32_t session = session_of(*event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_timeout(event.peer, 0, unacknowledged_ms_limit, unacknowledged_ms_limit);
            streams[session];
            events.push_back({session, std::nullopt});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{event.packet,
                                                                                     enet_packet_destroy};
            std::string_view piece{reinterpret_cast<const char*>(packet->data), packet->dataLength};
            std::string& partial = streams[session].partial;
            Piece kind{};
            if (!take_field(piece, kind) || partial.size() + piece.size() > reliable_size_limit)
                return enet_peer_reset(event.peer);
            partial += piece;
            if (kind == Piece::last) events.push_back({session, std::exchange(partial, {})});
        }
    }

    /// Says whether ENet may go on with the datagram, which then reaches no peer but its own session's.
    bool open_received() {
        ++reads_;
        auto contents =
            envelope_.open(from_enet(host_->receivedAddress),
                           {reinterpret_cast<const char*>(host_->receivedData), host_->receivedDataLength});
        if (!contents) return false;
        opened_ = std::move(contents->bytes);
        const unsigned named = header_word(opened_) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
        if (const ENetPeer* peer = peer_of(contents->session)) {
            if (named != peer->incomingPeerID || !has_only_stream_commands(opened_)) return false;
            host_->receivedAddress = peer->address;
        } else if (side_ != Side::host || named != ENET_PROTOCOL_MAXIMUM_PEER_ID ||
                   streams.contains(contents->session) || !rewrite_connect(opened_, contents->session)) {
            return false;
        }
        host_->receivedData = reinterpret_cast<enet_uint8*>(opened_.data());
        host_->receivedDataLength = opened_.size();
        return true;
    }

    void seal_outgoing() {
        std::string bytes;
        for (const ENetBuffer& buffer : std::span{host_->buffers, host_->bufferCount}) {
            bytes.append(static_cast<const char*>(buffer.data), buffer.dataLength);
        }
        const std::size_t field = header_size(bytes) - checksum_size;
        const std::uint32_t named =
            ENET_NET_TO_HOST_32(read_plain<enet_uint32>(std::string_view{bytes}.substr(field)));
        // A guest's field is empty until it has connected, but a guest has only one peer.
        const std::uint32_t session = side_ == Side::guest ? session_of(*host_->peers) : named;
        bytes.replace(field, checksum_size, checksum_size, '\0');

        sealed_.clear();
        if (ENetPeer* peer = peer_of(session)) {
            const Datagram datagram = envelope_.seal(session, bytes);
            peer->address = to_enet(datagram.route.address);
            sealed_ = wrap_for(datagram.route, datagram.bytes);
        }
        host_->buffers[0] = enet_buffer(sealed_.data(), sealed_.size());
        host_->bufferCount = 1;
    }

    /// ENet's hooks are given no context.
    static inline thread_local Engine* running = nullptr;

    const Socket& socket_;
    Envelope& envelope_;
    Side side_;
    ENetHost* host_;
    std::string opened_;
    std::string sealed_;
    std::size_t reads_ = 0;
};

Streams::Streams(const Socket& socket, Envelope& envelope, Side side, std::size_t limit)
    : engine_{std::make_unique<Engine>(socket, envelope, side, limit)} {}

Streams::~Streams() = default;

void Streams::connect(std::uint32_t session) {
    engine_->connect(session);
}

void Streams::close(std::uint32_t session) {
    engine_->close(session);
}

bool Streams::is_open(std::uint32_t session) const {
    return engine_->streams.contains(session) && engine_->peer_of(session) != nullptr;
}

std::vector<Streams::Event> Streams::poll() {
    return engine_->poll();
}

void Streams::send(std::uint32_t session, std::string_view message) {
    if (is_open(session)) engine_->streams[session].outbox.add(message);
}

void Streams::flush() {
    engine_->flush();
}

std::size_t Streams::backlog(std::uint32_t session) const {
    return is_open(session) ? engine_->streams[session].outbox.size() : 0;
}

}  // namespace starwake::net::transport
