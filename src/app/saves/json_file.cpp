#include "json_file.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/platform/storage.hpp>

#include <algorithm>

namespace starwake::app {
namespace {

constexpr std::uintmax_t save_size_limit = std::uintmax_t{16} << 20U;
/// This is far more arrays and objects than a true file of the largest size has, and few enough to hold in
/// memory.
constexpr std::ptrdiff_t save_container_limit = 200'000;

enum class Reading : std::uint8_t { done, newer, damaged };

Reading read_saved(const std::filesystem::path& file, int version, const JsonReader& read) {
    if (!std::filesystem::exists(file)) return Reading::done;
    if (std::filesystem::file_size(file) > save_size_limit) return Reading::damaged;
    const std::string bytes = read_file(file, save_size_limit);
    if (std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') > save_container_limit)
        return Reading::damaged;
    try {
        // No callback is given, since with one, parsing an array takes quadratic time.
        const Json document = Json::parse(bytes);
        if (document.at("version").get<double>() > version) return Reading::newer;
        read(document);
        return Reading::done;
    } catch (const Json::exception&) {
        return Reading::damaged;
    }
}

/// The caller holds the lock. Returns true if the file may now be replaced.
bool read_or_set_aside(SaveFolder& folder, const std::filesystem::path& file, int version,
                       const JsonReader& read) {
    const Reading reading = read_saved(file, version, read);
    if (reading == Reading::damaged) folder.set_aside(file, tr("this file is damaged"));
    if (reading == Reading::newer) {
        folder.complain(file,
                        tr("a newer Starwake wrote this file, so this one will not read it or save to it"));
    }
    return reading != Reading::newer;
}

}  // namespace

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

bool read_json(SaveFolder& folder, JsonFile json, const JsonReader& read) {
    Reading reading = Reading::done;
    // Files are replaced whole, so a good one needs no lock, and can be read where nothing can be written.
    const bool readable = folder.attempt(json.name, [&](const std::filesystem::path& file) {
        reading = read_saved(file, json.version, read);
    });
    if (reading == Reading::done) return readable;
    folder.attempt_locked(json.name, [&](const std::filesystem::path& file) {
        read_or_set_aside(folder, file, json.version, read);
    });
    return false;
}

void peek_at_json(const std::filesystem::path& folder, JsonFile json, const JsonReader& read) {
    try {
        read_saved(folder / json.name, json.version, read);
    } catch (const std::runtime_error&) {
        return;  // The window tells of a file that cannot be read.
    }
}

bool update_json(SaveFolder& folder, JsonFile json, const JsonReader& read,
                 const std::function<Json()>& write) {
    bool saved = false;
    folder.attempt_locked(json.name, [&](const std::filesystem::path& file) {
        if (!read_or_set_aside(folder, file, json.version, read)) return;
        Json document = write();
        document["version"] = json.version;
        platform::write_atomically(file, json_text(document, 2) + "\n");
        saved = true;
    });
    return saved;
}

}  // namespace starwake::app
