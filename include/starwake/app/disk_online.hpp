#pragma once

#include <starwake/app/disk_content.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/platform/clock.hpp>
#include <starwake/ui/online.hpp>

namespace starwake::app {

/// Serves online play from the game's files and the player's.
class DiskOnline final : public ui::OnlineService {
public:
    /// Everything that it is given must outlive it.
    struct Parts {
        net::Network& network;
        platform::Clock& clock;
        DiskContent& content_service;
        PlayerSaves& saves;
        SaveFolder& save_folder;
    };

    explicit DiskOnline(Parts parts) : parts_(parts) {}

    net::Network& network() override { return parts_.network; }
    net::MatchTime now() override { return parts_.clock.now(); }
    play::RunPtr open_run(std::string_view replay_bytes) override { return open_hosted_run(replay_bytes); }
    std::string replay_path(const std::string& name) override;

    std::future<std::string> pack_art() override;
    std::future<std::function<ui::ArtLoan()>> unpack_art(std::string zip) override;
    bool has_picture(const std::string& id) override;

    std::optional<ui::GuestPass> kept_pass() override;
    void keep_pass(const ui::GuestPass& pass) override;
    void drop_pass() override;

private:
    Parts parts_;
};

}  // namespace starwake::app
