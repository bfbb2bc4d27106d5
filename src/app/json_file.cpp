#include "json_file.hpp"

#include <starwake/platform/storage.hpp>

#include <algorithm>

namespace starwake::app {
namespace {

constexpr int save_version = 1;
constexpr std::uintmax_t save_size_limit = std::uintmax_t{16} << 20U;
/// Far more arrays and objects than a true file of the largest size has, and few enough to hold in memory.
constexpr std::ptrdiff_t save_container_limit = 200'000;

enum class Reading : std::uint8_t { done, newer, damaged };

Reading read_saved(const std::filesystem::path& file, const JsonReader& read) {
    if (!std::filesystem::exists(file)) return Reading::done;
    if (std::filesystem::file_size(file) > save_size_limit) return Reading::damaged;
    const std::string bytes = platform::read_file(file, save_size_limit);
    if (std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') > save_container_limit)
        return Reading::damaged;
    try {
        // Not with a callback, with which parsing an array takes quadratic time.
        const Json document = Json::parse(bytes);
        if (document.at("version").get<double>() > save_version) return Reading::newer;
        read(document);
        return Reading::done;
    } catch (const Json::exception&) {
        return Reading::damaged;
    }
}

std::filesystem::path lock_of(const std::filesystem::path& file) {
    return file.parent_path() / SaveFolder::lock_name;
}

/// With the lock held. True if the file may now be replaced.
bool read_or_set_aside(SaveFolder& folder, const std::filesystem::path& file, const JsonReader& read) {
    const Reading reading = read_saved(file, read);
    if (reading == Reading::damaged) folder.set_aside(file, "this file is damaged");
    if (reading == Reading::newer) {
        folder.complain(file, "a newer Starwake wrote this file, so this one will not read it or save to it");
    }
    return reading != Reading::newer;
}

}  // namespace

bool read_json(SaveFolder& folder, std::string_view name, const JsonReader& read) {
    Reading reading = Reading::damaged;
    folder.attempt(name, [&](const std::filesystem::path& file) {
        // Files are replaced whole, so a good one needs no lock, and can be read where nothing can be
        // written.
        reading = read_saved(file, read);
        if (reading == Reading::done) return;
        const platform::FileLock lock{lock_of(file)};
        read_or_set_aside(folder, file, read);
    });
    return reading == Reading::done;
}

bool update_json(SaveFolder& folder, std::string_view name, const JsonReader& read,
                 const std::function<Json()>& write) {
    bool saved = false;
    folder.attempt(name, [&](const std::filesystem::path& file) {
        const platform::FileLock lock{lock_of(file)};
        if (!read_or_set_aside(folder, file, read)) return;
        Json document = write();
        document["version"] = save_version;
        platform::write_atomically(file, document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
        saved = true;
    });
    return saved;
}

}  // namespace starwake::app
