#include <starwake/app/disk_online.hpp>

#include <starwake/base/private_folder.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/load/mod_packing.hpp>
#include <starwake/platform/storage.hpp>

#include "saves/json_file.hpp"

#include <ctime>

namespace starwake::app {
namespace {

/// Nothing else passes between the players, in either direction.
constexpr std::array shared_kinds{load::Kind::sprite, load::Kind::sound, load::Kind::music};

constexpr JsonFile pass_json{"rejoin.json", 1};
constexpr std::int64_t pass_seconds = std::int64_t{12} * 60 * 60;

std::string zip_of_art(const load::Files& files) {
    load::FilesById art;
    for (const load::Kind kind : shared_kinds) {
        for (const auto& [id, file] : files.all(kind)) {
            if (file.from_mod) art.emplace(file.name, file);
        }
    }
    if (art.empty()) return {};
    for (const auto& [name, file] : files.sheet_data()) {
        if (file.from_mod) art.emplace(file.name, file);
    }
    const PrivateFolder folder;
    const std::filesystem::path zip = folder.path() / "art.zip";
    load::write_zip(art, zip);
    return read_file(zip, net::art_size_limit);
}

struct HostsArt {
    load::Files sent;  ///< Its files stay unpacked while it lives.
    load::Files in_use;
};

std::shared_ptr<const load::Files> with_art_of(const std::string& bytes, const load::Files& own) {
    const PrivateFolder folder;
    const Mods zip{folder.path() / "host.zip"};
    platform::write_atomically(zip.front(), bytes);
    load::Diagnostics diagnostics;
    const auto art =
        std::make_shared<HostsArt>(HostsArt{load::Files::from_folders(game_assets(), zip, diagnostics), own});
    refuse_errors(diagnostics);
    for (const load::Kind kind : shared_kinds) {
        for (const auto& [id, file] : art->sent.all(kind)) {
            if (file.from_mod) art->in_use.put(file);
        }
    }
    return {art, &art->in_use};
}

}  // namespace

std::string DiskOnline::replay_path(const std::string& name) {
    return to_utf8(parts_.saves.replay_file(name));
}

std::future<std::string> DiskOnline::pack_art() {
    return std::async(std::launch::async,
                      [files = parts_.content_service.own_files()] { return zip_of_art(*files); });
}

std::future<std::function<ui::ArtLoan()>> DiskOnline::unpack_art(std::string zip) {
    DiskContent& content_service = parts_.content_service;
    return std::async(
        std::launch::async, [&content_service, own = content_service.own_files(), zip = std::move(zip)] {
            return std::function<ui::ArtLoan()>{[&content_service, files = with_art_of(zip, *own)] {
                return content_service.borrow_art(files) ? files : nullptr;
            }};
        });
}

bool DiskOnline::has_picture(const std::string& id) {
    return parts_.content_service.files().find(load::Kind::sprite, id) != nullptr;
}

std::optional<ui::GuestPass> DiskOnline::kept_pass() {
    std::optional<ui::GuestPass> pass;
    read_json(parts_.save_folder, pass_json, [&](const Json& json) {
        const auto date = whole_member<std::int64_t>(json, "date", 0, 0, largest_saved_number);
        if (std::abs(std::time(nullptr) - date) > pass_seconds) return;
        pass = {json.at("invite"), json.at("address"), json.at("token"),
                net::protocol::fit_name(json.at("host").get<std::string>())};
    });
    return pass;
}

void DiskOnline::keep_pass(const ui::GuestPass& pass) {
    update_json(
        parts_.save_folder, pass_json, [](const Json& /*old*/) {},
        [&] {
            return Json{{"invite", pass.invite},
                        {"address", pass.address},
                        {"token", pass.token},
                        {"host", pass.host_name},
                        {"date", std::time(nullptr)}};
        });
}

void DiskOnline::drop_pass() {
    parts_.save_folder.attempt(pass_json.name,
                               [](const std::filesystem::path& file) { std::filesystem::remove(file); });
}

}  // namespace starwake::app
