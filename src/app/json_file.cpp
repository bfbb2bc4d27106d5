#include "json_file.hpp"

#include <starwake/platform/storage.hpp>

namespace starwake::app {
namespace {

constexpr int save_version = 1;
constexpr std::uintmax_t save_size_limit = std::uintmax_t{16} << 20U;
constexpr int save_depth_limit = 8;

enum class Reading : std::uint8_t { done, newer, damaged };

Reading read_saved(const std::filesystem::path& file, const JsonReader& read) {
    if (!std::filesystem::exists(file)) return Reading::done;
    if (std::filesystem::file_size(file) > save_size_limit) return Reading::damaged;
    const std::string bytes = platform::read_file(file, save_size_limit);
    try {
        // Copying a value takes stack for each level, so what lies too deep is dropped as it is parsed.
        const Json document = Json::parse(
            bytes, [](int depth, Json::parse_event_t, Json&) { return depth <= save_depth_limit; });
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
