#pragma once

#include <starwake/net/match/host_match.hpp>
#include <starwake/ui/online.hpp>

namespace starwake::ui {

/// Keeps the art and sound of the host's active mods on offer.
class ArtOffer {
public:
    explicit ArtOffer(UiContext& context) : context_(context) {}

    void update(net::HostMatch& match);
    /// Tells whether the offer is that of the mods as they are.
    bool is_current() const;

private:
    UiContext& context_;
    std::vector<std::string> mods_;
    std::future<std::string> packing_;
};

/// Takes the host's art and sound once the guest has agreed, and uses them until the offer changes.
class ArtReceipt {
public:
    enum class State : std::uint8_t { none, offered, coming, in_use, refused };

    explicit ArtReceipt(UiContext& context) : context_(context) {}

    void update(net::GuestMatch& match);
    State state() const { return state_; }

private:
    UiContext& context_;
    State state_ = State::none;
    std::optional<std::uint32_t> taken_;  ///< The offer of this number has come whole.
    std::future<std::function<ArtLoan()>> unpacking_;
    ArtLoan loan_;
};

/// Returns a size such as "640 kB" or "2.3 MB", rounded up.
std::string size_text(std::size_t bytes);

}  // namespace starwake::ui
