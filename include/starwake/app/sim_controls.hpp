#pragma once

#include <filesystem>
#include <optional>

#include <starwake/app/input_script.hpp>
#include <starwake/bots/bot_run.hpp>

namespace starwake::app {

/// Stands for what `sim --input` names: a bot, or a script, of which `idle` is an empty one.
class SimControls {
public:
    /// Throws BadInput.
    explicit SimControls(const std::string& source);

    /// The content must outlive what is returned.
    bots::InputSource for_run(const Content& content, std::uint64_t seed) const;
    /// A bot has none.
    const std::optional<InputScript>& script() const { return script_; }
    /// Returns the files that were read.
    const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    std::string name_;
    std::optional<InputScript> script_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace starwake::app
